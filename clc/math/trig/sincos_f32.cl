// sin(x) and cos(x), each computed exactly as it is alone.
#include "../../arith/rounding.h"
#include "reduction_f32.h"

LBI_INLINE float lbi_sincos_f32(float x, LBI_PRIVATE float* cosine, lbi_rounding rounding) {
  *cosine = lbi_cos_of_radians(lbi_prepare_radians(x), rounding);
  return lbi_sin_of_radians(lbi_prepare_radians(x), x, rounding);
}

LBI_INLINE lbi_float_trial lbi_sincos_f32_lanes(float x, LBI_PRIVATE float* cosine) {
  *cosine = lbi_cos_of_radians(lbi_near_radians(x), LBI_TO_NEAREST);
  return lbi_sure_if_near(x, lbi_sin_of_radians(lbi_near_radians(x), x, LBI_TO_NEAREST));
}
