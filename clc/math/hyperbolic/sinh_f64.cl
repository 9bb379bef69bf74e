// sinh(x) in double. reduction_f64.h has the quick path's method and error.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_sinh_f64_estimate(double x) {
  return lbi_times_sign_of(lbi_estimate_hyperbolic(lbi_abs(x), -1), x);
}

LBI_INLINE lbi_double_trial lbi_sinh_f64_quick(double x) {
  return lbi_try_to_round(lbi_sinh_f64_estimate(x));
}

LBI_INLINE double lbi_sinh_f64(double x) { return LBI_ACCURATE_F64(sinh, x); }
