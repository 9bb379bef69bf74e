// sinpi(x) and cospi(x), each computed exactly as it is alone.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_sincospi_rounded(float x, __private float* cosine, lbi_rounding rounding) {
  *cosine = lbi_cos_of_half_turns(x, rounding);
  return lbi_sin_of_half_turns(x, rounding);
}

LBI_EXPORT_PAIR(sincospi)
