// asin(x) without double. angle_nofp64.h has the method and the error.
#include "accurate.h"
#include "angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_asin_nofp64_estimate(float x) { return lbi_ff_asin(x); }

LBI_INLINE lbi_float_trial lbi_asin_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_asin_nofp64_estimate(x));
}

LBI_INLINE float lbi_asin_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(asin, rounding, x);
}
