// atan(x) without double. angle_nofp64.h has the method and the error.
#include "accurate.h"
#include "angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_atan_nofp64_estimate(float x) { return lbi_ff_atan2(x, 1.0f); }

LBI_INLINE lbi_float_trial lbi_atan_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_atan_nofp64_estimate(x));
}

LBI_INLINE float lbi_atan_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(atan, rounding, x);
}
