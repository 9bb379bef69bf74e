// pow(x, y). power_f32.h has the method and the error analysis; this file adds the rules of
// C's Annex F for negative x and for the results that are 1 whatever the other argument is.
#include "../../arith/rounding.h"
#include "lanes_f32.h"
#include "power_f32.h"

LBI_INLINE float lbi_pow_f32(float x, float y, lbi_rounding rounding) {
  if (!lbi_is_moderate_exponent(y)) {
    const bool is_one = x == 1 || (x == -1 && y == y);
    return is_one ? 1 : lbi_limit_of_power(x, y);
  }
  uint magnitude = as_uint(x);
  uint sign = 0;
  if (!lbi_is_positive_normal(magnitude)) {
    if (y == 0) return 1;
    // Every y from 2^24 up is an even integer.
    const float capped = lbi_abs(y) < 0x1p24f ? lbi_abs(y) : 0x1p24f;
    const int whole = (int)capped;
    if ((float)whole == capped) {
      sign = lbi_sign_of_power(x, whole);
    } else if (as_uint(x) > LBI_SIGN_BIT && as_uint(x) < as_uint(-LBI_INFINITY)) {
      return LBI_NAN;
    }
    magnitude = lbi_magnitude_bits(x);
  }
  return lbi_signed_power(magnitude, y, sign, LBI_POWER, rounding);
}

LBI_INLINE lbi_float_trial lbi_pow_f32_lanes(float x, float y) {
  const float shifted = y + 0x1.8p23f;
  const bool is_integer = (shifted - 0x1.8p23f == y) & (lbi_abs(y) < 0x1p22f);
  return lbi_try_power(lbi_abs(x), y, (x > 0) | is_integer, lbi_sign_of_power(x, as_int(shifted)));
}
