// rootn(x, n) = x^(1/n): NaN for n = 0 and for an even root of x < 0. power_f32.h has the method
// and the error analysis; near a midpoint m it compares m^n with x, so 1 / n is not rounded there.
#include "../../arith/rounding.h"
#include "lanes_f32.h"
#include "power_f32.h"

LBI_INLINE float lbi_rootn_f32(float x, int n, lbi_rounding rounding) {
  const bool is_negative = as_uint(x) > LBI_SIGN_BIT;
  if ((n == 0) | (is_negative & ((n & 1) == 0))) return LBI_NAN;
  return lbi_signed_power(lbi_magnitude_bits(x), n, lbi_sign_of_power(x, n), LBI_ROOT, rounding);
}

// Only an odd root sheds the sign bit of x.
LBI_INLINE lbi_float_trial lbi_rootn_f32_lanes(float x, int n) {
  const uint sign = lbi_sign_of_power(x, n);
  const bool is_real = as_int(as_uint(x) ^ sign) >= 0;
  return lbi_unless(n == 0, LBI_NAN,
                    lbi_try_power(lbi_abs(x), lbi_divide(1.0, (double)n), is_real, sign));
}
