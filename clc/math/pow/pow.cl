#if LBI_FORM_F32
// pow(x, y). power_f32.h has the method and the error analysis; this file adds the rules of
// C's Annex F for negative x and for the results that are 1 whatever the other argument is.
#include "shared/lanes_f32.h"
#include "shared/power_f32.h"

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
#endif

#if LBI_FORM_NOFP64
// x^y without double. power_nofp64.h has the method and the error.
#include "shared/power_nofp64.h"

// Every y from 2^24 up is an even integer.
LBI_INLINE float lbi_ff_sign_of_pow(float x, float y) {
  const float capped = lbi_abs(y) < 0x1p24f ? lbi_abs(y) : 0x1p24f;
  const int whole = (int)capped;
  const bool is_integer = (as_uint((float)whole) == as_uint(capped));
  return ((as_int(x) >= 0) | is_integer) ? lbi_ff_sign_of_power(x, whole) : LBI_NAN;
}

LBI_INLINE lbi_ff_estimate lbi_pow_nofp64_quick(float x, float y) {
  return lbi_ff_power(x, (lbi_ff){y, -0.0f}, lbi_ff_sign_of_pow(x, y));
}

LBI_INLINE float lbi_pow_nofp64_middle(float x, float y) {
  return lbi_ff_far_power(x, (lbi_ff){y, -0.0f}, lbi_ff_sign_of_pow(x, y));
}
#endif

#if LB_FP64
// x^y in double. reduction_f64.h has the quick path's method and error. It takes a negative x with
// an integer y below 2^51.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_pow_f64_quick(double x, double y) {
  const double shifted = y + LBI_SHIFTER;
  const bool is_integer = (shifted - LBI_SHIFTER == y) & (lbi_abs(y) < 0x1p51);
  return lbi_valid_if(as_long(x) >= 0 || is_integer, lbi_estimate_power(x, y, as_ulong(shifted)));
}

LBI_INLINE double lbi_pow_f64_middle(double x, double y) {
  const bool is_integer = lbi_floor(y) == y;
  if (as_long(x) < 0 && !is_integer) return (double)LBI_NAN;
  const bool is_odd = is_integer && 2 * lbi_floor(0.5 * y) != y;
  return lbi_far_power_from(lbi_log_of_power(lbi_far_log_of_base(x), y), x, is_odd);
}
#endif

// lbi_pow_accurate, which other functions use too.
#include "shared/accurate.h"
