// atan2(y, x) without double. angle_nofp64.h has the method and the error.
#include "accurate.h"
#include "angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_atan2_nofp64_estimate(float y, float x) {
  return lbi_ff_atan2(y, x);
}

LBI_INLINE lbi_float_trial lbi_atan2_nofp64_quick(float y, float x) {
  return lbi_try_to_round(lbi_atan2_nofp64_estimate(y, x));
}

LBI_INLINE float lbi_atan2_nofp64_middle(float y, float x) { return lbi_ff_far_atan2(y, x, false); }

LBI_INLINE float lbi_atan2_nofp64(float y, float x, lbi_rounding rounding) {
  return LBI_ACCURATE2_F32(atan2, rounding, y, x);
}
