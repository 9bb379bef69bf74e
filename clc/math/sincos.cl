// sin(x) and cos(x) from one reduction, each computed exactly as it is alone.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_sincos_rounded(float x, __private float* cosine, lbi_rounding rounding) {
  const lbi_half_turns angle = lbi_reduce_radians(x);
  *cosine = lbi_cosine(angle, rounding);
  return lbi_times_sign_of(lbi_sine(angle, rounding), x);
}

LBI_EXPORT_PAIR(sincos)
