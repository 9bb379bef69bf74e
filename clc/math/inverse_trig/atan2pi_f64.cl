// atan2(y, x) / pi in double. The quick path is atan2's times a constant, for which its error has
// room.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "arctangent_f64.h"

LBI_INLINE lbi_estimate lbi_atan2pi_f64_estimate(double y, double x) {
  return lbi_multiply(lbi_estimate_atan2(y, x), lbi_half_turns_per_radian);
}

LBI_INLINE lbi_double_trial lbi_atan2pi_f64_quick(double y, double x) {
  return lbi_try_to_round(lbi_atan2pi_f64_estimate(y, x));
}

LBI_INLINE double lbi_atan2pi_f64(double y, double x) { return LBI_ACCURATE2_F64(atan2pi, y, x); }
