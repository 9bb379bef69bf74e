// powr(x, y) = exp(y log(x)): NaN for x < 0, 0^0, infinity^0 and 1^infinity. kernels/pow.h has the
// method and the error analysis.
#include "../core/export.h"
#include "kernels/pow.h"

LBI_INLINE float lbi_powr_rounded(float x, float y, lbi_rounding rounding) {
  if (!lbi_is_moderate_exponent(y)) {
    const bool is_one = x == 1 && lbi_magnitude_bits(y) < LBI_INFINITY_BITS;
    const float limit = as_uint(x) > LBI_SIGN_BIT ? LBI_NAN : lbi_limit_of_power(x, y);
    return is_one ? 1 : limit;
  }
  uint magnitude = as_uint(x);
  if (!lbi_is_positive_normal(magnitude)) {
    if (magnitude > LBI_SIGN_BIT) return LBI_NAN;
    magnitude = lbi_magnitude_bits(x);
  }
  return lbi_signed_power(magnitude, y, 0, LBI_POWER, rounding);
}

LBI_INLINE float lbi_powr_quick(float x, float y) { return lbi_quick_power(as_uint(x), y, 0); }

LBI_EXPORT_WITH_QUICK(BINARY, powr)
