// cos(x) in double. reduction_f64.h has the quick path's method and error. The middle path differs
// in its reduction alone.
// accurate.h settles the other inputs.
#pragma once

#include "accurate.h"
#include "far_f64.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_cos_f64_estimate(double x) {
  return lbi_estimate_cosine(lbi_steps_of_radians(x));
}

LBI_INLINE lbi_double_trial lbi_cos_f64_quick(double x) {
  return lbi_try_to_round(lbi_cos_f64_estimate(x));
}

LBI_INLINE lbi_estimate lbi_cos_f64_far(double x) {
  return lbi_estimate_cosine(lbi_steps_of_far_radians(x));
}

LBI_INLINE double lbi_cos_f64_middle(double x) { return lbi_round_if_sure(lbi_cos_f64_far(x)); }

LBI_INLINE double lbi_cos_f64(double x) { return LBI_ACCURATE_F64(cos, x); }
