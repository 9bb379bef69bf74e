// sin(x) and cos(x), from one reduction, without double. sine_nofp64.h has the method and the
// error.
#include "accurate.h"
#include "sine_nofp64.h"

LBI_INLINE lbi_float_trial lbi_sincos_nofp64_quick(float x, LBI_PRIVATE float* cosine) {
  return lbi_ff_sincos(lbi_ff_reduce_radians(x), x, cosine);
}

LBI_INLINE float lbi_sincos_nofp64_middle(float x, LBI_PRIVATE float* cosine) {
  if (!lbi_ff_is_far_in_radians(x)) return LBI_NAN;
  return lbi_nan_if_unsure(lbi_ff_sincos(lbi_ff_reduce_far_radians(x), x, cosine));
}

LBI_INLINE float lbi_sincos_nofp64(float x, LBI_PRIVATE float* cosine, lbi_rounding rounding) {
  *cosine = LBI_ACCURATE_F32(cos, rounding, x);
  return LBI_ACCURATE_F32(sin, rounding, x);
}
