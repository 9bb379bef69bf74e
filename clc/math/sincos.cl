// sin(x) and cos(x), each computed exactly as it is alone.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_sincos_rounded(float x, __private float* cosine, lbi_rounding rounding) {
  *cosine = lbi_cos_of_radians(x, rounding);
  return lbi_sin_of_radians(x, rounding);
}

LBI_EXPORT_PAIR(sincos)
