// sin(pi x) in double. reduction_f64.h has the quick path's method and error. At an integer its
// value and error are 0, and adding 0 leaves +0, which takes the sign of x.
// accurate.h settles the other inputs.
#pragma once

#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_sinpi_f64_estimate(double x) {
  return lbi_times_sign_of(lbi_estimate_sine(lbi_steps_of_half_turns(x)), x);
}

LBI_INLINE lbi_double_trial lbi_sinpi_f64_quick(double x) {
  const lbi_double_trial tried = lbi_try_to_round(lbi_sinpi_f64_estimate(lbi_abs(x)));
  return (lbi_double_trial){lbi_times_sign_of(tried.value + 0.0, x), tried.is_sure};
}

LBI_INLINE double lbi_sinpi_f64(double x) { return LBI_ACCURATE_F64(sinpi, x); }
