// tan(x) in double. reduction_f64.h has the quick path's method and error.
// The middle path differs in its reduction alone.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "far_f64.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_tan_f64_estimate(double x) {
  return lbi_times_sign_of(lbi_estimate_tangent(lbi_steps_of_radians(x)), x);
}

LBI_INLINE lbi_double_trial lbi_tan_f64_quick(double x) {
  return lbi_try_to_round(lbi_tan_f64_estimate(x));
}

LBI_INLINE lbi_estimate lbi_tan_f64_far(double x) {
  return lbi_times_sign_of(lbi_estimate_tangent(lbi_steps_of_far_radians(x)), x);
}

LBI_INLINE double lbi_tan_f64_middle(double x) { return lbi_round_if_sure(lbi_tan_f64_far(x)); }

LBI_INLINE double lbi_tan_f64(double x) { return LBI_ACCURATE_F64(tan, x); }
