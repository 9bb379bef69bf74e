// tan(x) = tan(pi r), where |x| / pi = k + r. The reduction is that of sin. A rational function
// with exact poles at r = +-1/2 follows, and the double is good to about 2^-50.
// Every input has been tried, and none needs an exception.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_tan_rounded(float x, lbi_rounding rounding) {
  return lbi_times_sign_of(lbi_tangent(lbi_reduce_radians(x), rounding), x);
}

LBI_EXPORT_UNARY(tan)
