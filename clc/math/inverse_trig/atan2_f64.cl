// atan2(y, x) in double. arctangent_f64.h has the quick path's method and error.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "arctangent_f64.h"

LBI_INLINE lbi_estimate lbi_atan2_f64_estimate(double y, double x) {
  return lbi_estimate_atan2(y, x);
}

LBI_INLINE lbi_double_trial lbi_atan2_f64_quick(double y, double x) {
  return lbi_try_to_round(lbi_atan2_f64_estimate(y, x));
}

LBI_INLINE double lbi_atan2_f64(double y, double x) { return LBI_ACCURATE2_F64(atan2, y, x); }
