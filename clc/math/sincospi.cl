// sinpi(x) and cospi(x) from one reduction, each computed exactly as it is alone.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_sincospi_rounded(float x, __private float* cosine, lbi_rounding rounding) {
  const lbi_half_turns angle = lbi_reduce_half_turns(x);
  *cosine = lbi_cosine(angle, rounding) + 0.0f;
  return lbi_times_sign_of(lbi_sine(angle, rounding) + 0.0f, x);
}

LBI_EXPORT_PAIR(sincospi)
