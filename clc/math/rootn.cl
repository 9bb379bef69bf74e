// rootn(x, n) = x^(1/n): NaN for n = 0 and for an even root of x < 0. kernels/pow.h has the method
// and the error analysis; near a midpoint m it compares m^n with x, so 1 / n is not rounded there.
#include "../core/export.h"
#include "kernels/pow.h"

LBI_INLINE float lbi_rootn_rounded(float x, int n, lbi_rounding rounding) {
  const bool is_negative = as_uint(x) > LBI_SIGN_BIT;
  if ((n == 0) | (is_negative & ((n & 1) == 0))) return LBI_NAN;
  return lbi_signed_power(lbi_magnitude_bits(x), n, lbi_sign_of_power(x, n), LBI_ROOT, rounding);
}

// Only an odd root sheds the sign bit of x, so an even root of x < 0 is NaN.
LBI_INLINE float lbi_rootn_quick(float x, int n) {
  const uint sign = lbi_sign_of_power(x, n);
  return lbi_quick_power(as_uint(x) ^ sign, 1.0 / n, sign);
}

LBI_EXPORT_WITH_QUICK(WITH_INT, rootn)
