// sin(x) = (-1)^k sin(pi r), where |x| / pi = k + r. The reduction is the same few operations up to
// the largest float. An odd polynomial of degree 15 follows, and the double is good to about 2^-51.
// Every input has been tried, and none needs an exception.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_sin_rounded(float x, lbi_rounding rounding) {
  return lbi_times_sign_of(lbi_sine(lbi_reduce_radians(x), rounding), x);
}

LBI_EXPORT_UNARY(sin)
