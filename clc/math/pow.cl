// pow(x, y). kernels/pow.h has the method and the error analysis; this file adds the rules of
// C's Annex F for negative x and for the results that are 1 whatever the other argument is.
#include "../core/export.h"
#include "kernels/pow.h"

LBI_INLINE float lbi_pow_rounded(float x, float y, lbi_rounding rounding) {
  const float power = lbi_power_of_magnitude(x, y, LBI_POWER, rounding);
  if ((as_int(x) >= 0) & (power == power)) return power;

  // From 2^24 up every float is an even integer.
  const float capped = lbi_abs(y) < 0x1p24f ? lbi_abs(y) : 0x1p24f;
  const int whole = (int)capped;
  const bool is_integer = (float)whole == capped;
  const float signed_power = lbi_with_sign_of_power(power, x, is_integer ? whole : 0);

  const bool is_x_finite_and_negative = as_uint(x) - LBI_SIGN_BIT - 1 < LBI_INFINITY_BITS - 1;
  const float unless_one = (is_x_finite_and_negative & !is_integer) ? LBI_NAN : signed_power;
  const bool is_one = (y == 0) | (x == 1) | ((x == -1) & (lbi_abs(y) == LBI_INFINITY));
  return is_one ? 1 : unless_one;
}

LBI_EXPORT_BINARY(pow)
