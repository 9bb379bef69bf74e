// cospi(x) = (-1)^k sin(pi (1/2 - |r|)), where |x| = k + r exactly. The polynomial is that of
// sinpi, and the double is good to about 2^-51.
// Every input has been tried, and none needs an exception.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_cospi_rounded(float x, lbi_rounding rounding) {
  // Adding 0 turns -0 into +0, the value at every half-integer.
  return lbi_cosine(lbi_reduce_half_turns(x), rounding) + 0.0f;
}

LBI_EXPORT_UNARY(cospi)
