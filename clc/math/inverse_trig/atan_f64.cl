// atan(x) in double. The quick path is the angle of (1, x); see arctangent_f64.h.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "arctangent_f64.h"

LBI_INLINE lbi_estimate lbi_atan_f64_estimate(double x) { return lbi_estimate_angle(x, 1); }

LBI_INLINE lbi_double_trial lbi_atan_f64_quick(double x) {
  return lbi_try_to_round(lbi_atan_f64_estimate(x));
}

LBI_INLINE double lbi_atan_f64(double x) { return LBI_ACCURATE_F64(atan, x); }
