// cos(pi x) in double. reduction_f64.h has the quick path's method and error. At a half-integer its
// value and error are 0, and adding 0 leaves +0.
// accurate.h settles the other inputs.
#pragma once

#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_cospi_f64_estimate(double x) {
  return lbi_estimate_cosine(lbi_steps_of_half_turns(x));
}

LBI_INLINE lbi_double_trial lbi_cospi_f64_quick(double x) {
  const lbi_double_trial tried = lbi_try_to_round(lbi_cospi_f64_estimate(x));
  return (lbi_double_trial){tried.value + 0.0, tried.is_sure};
}

LBI_INLINE double lbi_cospi_f64(double x) { return LBI_ACCURATE_F64(cospi, x); }
