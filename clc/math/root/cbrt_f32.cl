// cbrt(x) = x y^2 (1 - h)^(-2/3), for any y and h = 1 - x y^3. No division is needed. With y from
// inverse_cbrt.h, two terms of the binomial series, in double, are enough.
//
// Its measured relative error is under 2^-50, worst at 0x1.6f7464p+10. Correct rounding is known by
// trying every input.
#include "../../arith/rounding.h"
#include "inverse_cbrt.h"

LBI_INLINE float lbi_cbrt_f32(float x, lbi_rounding rounding) {
  const float magnitude = lbi_abs(x);
  const double y = lbi_inverse_cbrt_estimate(magnitude);
  const double estimate = (magnitude * y) * y;
  const double h = lbi_fma(-estimate, y, 1.0);
  const double root = lbi_fma(estimate * h, lbi_fma(h, 5.0 / 9.0, 2.0 / 3.0), estimate);
  const float rounded = lbi_times_sign_of(lbi_round(root, rounding), x);
  // Only zeros and infinities are their own doubles, and a flushed x, whose root is then the zero.
  const float twice = x + x;
  return twice == x ? twice : rounded;
}
