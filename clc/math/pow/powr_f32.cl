// powr(x, y) = exp(y log(x)): NaN for x < 0, 0^0, infinity^0 and 1^infinity. power_f32.h has the
// method and the error analysis.
#include "../../arith/rounding.h"
#include "lanes_f32.h"
#include "power_f32.h"

LBI_INLINE float lbi_powr_f32(float x, float y, lbi_rounding rounding) {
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

LBI_INLINE lbi_float_trial lbi_powr_f32_lanes(float x, float y) {
  return lbi_try_power(x, y, x > 0, 0);
}
