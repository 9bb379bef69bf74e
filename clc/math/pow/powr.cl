#if LBI_FORM_F32
// powr(x, y) = exp(y log(x)): NaN for x < 0, 0^0, infinity^0 and 1^infinity. power_f32.h has the
// method and the error analysis.
#include "shared/lanes_f32.h"
#include "shared/power_f32.h"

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
#endif

#if LBI_FORM_NOFP64
// exp(y log(x)) without double. power_nofp64.h has the method and the error.
#include "shared/power_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_powr_nofp64_quick(float x, float y) {
  return lbi_ff_power(x, (lbi_ff){y, -0.0f}, as_int(x) >= 0 ? 1.0f : LBI_NAN);
}

LBI_INLINE float lbi_powr_nofp64_middle(float x, float y) {
  return lbi_ff_far_power(x, (lbi_ff){y, -0.0f}, as_int(x) >= 0 ? 1.0f : LBI_NAN);
}
#endif

#if LB_FP64
// x^y for x >= 0 in double. reduction_f64.h has the quick path's method and error.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_powr_f64_quick(double x, double y) {
  return lbi_valid_if(x >= 0, lbi_estimate_power(x, y, 0));
}

LBI_INLINE double lbi_powr_f64_middle(double x, double y) {
  if (as_long(x) < 0) return (double)LBI_NAN;
  return lbi_far_power_from(lbi_log_of_power(lbi_far_log_of_base(x), y), x, false);
}
#endif

#include "shared/accurate.h"

// exp(y log(x)), so NaN for x < 0 and where that product is 0 times infinity.
LBI_INLINE ulong lbi_powr_accurate(lbi_format format, ulong x, ulong y) {
  const ulong base = lbi_bits_abs(x);
  const bool is_undefined = (!lbi_bits_are_regular(x) && lbi_bits_abs(y) == 0) ||
                            (x == LBI_WIDE_ONE && !lbi_bits_are_finite(y));
  return x > LBI_WIDE_SIGN || is_undefined ? LBI_WIDE_NAN : lbi_pow_accurate(format, base, y);
}
