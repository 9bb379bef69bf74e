// cos(x) = (-1)^k sin(pi (1/2 - |r|)), where |x| / pi = k + r. The reduction and the polynomial are
// those of sin, and the double is good to about 2^-51.
// Every input has been tried, and none needs an exception.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_cos_rounded(float x, lbi_rounding rounding) {
  return lbi_cosine(lbi_reduce_radians(x), rounding);
}

LBI_EXPORT_UNARY(cos)
