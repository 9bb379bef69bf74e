// rootn(x, n) = x^(1/n): NaN for n = 0 and for an even root of x < 0. kernels/pow.h has the method
// and the error analysis; near a midpoint m it compares m^n with x, so 1 / n is not rounded there.
#include "../core/export.h"
#include "kernels/pow.h"

LBI_INLINE float lbi_rootn_rounded(float x, int n, lbi_rounding rounding) {
  // n = 0 goes through as 1, to keep the estimate finite.
  const float root = lbi_power_of_magnitude(x, n == 0 ? 1 : n, LBI_ROOT, rounding);
  const bool is_undefined = (n == 0) | ((x < 0) & ((n & 1) == 0));
  return is_undefined ? LBI_NAN : lbi_with_sign_of_power(root, x, n);
}

LBI_EXPORT_WITH_INT(rootn)
