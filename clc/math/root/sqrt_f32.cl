// sqrt(x) in float lanes, which is several times faster than the square root of double.
//
// The device's square root s may be 3 ulp off. A Newton step with 1 / (2 s) known to 6% leaves
// under 0.2 ulp. The step is lowered by 2^-25 s, so that it rounds to a float g such that the
// answer is g or the next float g'. The square of their midpoint exceeds g g' by a quarter of the
// product's last place, so the answer is g' exactly when x > g g' (Tuckerman's test), which one fma
// decides.
//
// f16 and bf16 can round the result again, since 24 >= 2 * 11 + 2.
#include "../../arith/rounding.h"

LBI_INLINE float lbi_sqrt_f32(float x, lbi_rounding rounding) {
  (void)rounding;
#ifdef LBI_EXACT_FLOAT_SQRT
  return LBI_EXACT_FLOAT_SQRT(x);
#endif
  // Scaling keeps the residuals out of the subnormal range.
  const bool is_tiny = x < 0x1p-64f;
  const float enlarged = x * 0x1p80f;
  const float square = is_tiny ? enlarged : x;

  const float estimate = lbi_approximate_sqrt(square);
  // Negating a bit pattern negates the logarithm that it approximates.
  const float half_inverse = as_float(0x7e730000u - as_uint(estimate));
  const float residual = lbi_fma(square, -0x1p-24f, lbi_fma(-estimate, estimate, square));
  const float below = lbi_fma(residual, half_inverse, estimate);
  const float above = as_float(as_uint(below) + 1u);
  const float nearest = lbi_fma(below, above, -square) < 0.0f ? above : below;

  const float shrunk = nearest * 0x1p-40f;
  const float root = is_tiny ? shrunk : nearest;
  // Only zeros and infinities are their own doubles.
  return estimate + estimate == estimate ? estimate : root;
}
