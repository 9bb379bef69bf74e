#if LBI_FORM_F32
// sqrt(x) in float lanes, which is several times faster than the square root of double.
//
// The device's square root s may be 3 ulp off. A Newton step with 1 / (2 s) known to 6% leaves
// under 0.2 ulp. The step is lowered by 2^-25 s, so that it rounds to a float g such that the
// answer is g or the next float g'. The square of their midpoint exceeds g g' by a quarter of the
// product's last place, so the answer is g' exactly when x > g g' (Tuckerman's test), which one fma
// decides.
//
// f16 and bf16 can round the result again, since 24 >= 2 * 11 + 2.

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
#endif

#if LBI_FORM_NOFP64
// sqrt(x) without double.
//
// x = m 4^k with m in [1, 4). From y, 1 / sqrt(m) to 17 bits, one Newton step on m y gives sqrt(m)
// to 2^-32. Lowered by half an ulp and rounded, that is a float g such that the answer is g or the
// next float g'. The midpoint's square is g g' + 2^-48, and m and g g' are multiples of 2^-46, so
// the answer is g' exactly when m > g g' (Tuckerman's test), which one fma decides.
//
// f16 and bf16 can round the result again: a square root is never close enough to one of their
// midpoints, as 24 >= 2 * 11 + 2. Every input of each type has been swept.
#include "shared/reduction_nofp64.h"

LBI_INLINE float lbi_sqrt_nofp64(float x, lbi_rounding rounding) {
  (void)rounding;
#ifdef LBI_EXACT_FLOAT_SQRT
  return LBI_EXACT_FLOAT_SQRT(x);
#endif
  const lbi_ff_root root = lbi_ff_start_root(x);
  const float m = root.reduced;
  const float rough = lbi_term(m, root.inverse_root);
  const float step =
      lbi_near_fma(lbi_near_fma(-rough, rough, m), 0.5f * root.inverse_root, -0x1p-24f);
  const float below = rough + step;
  const float above = as_float(as_uint(below) + 1u);
  const float nearest = lbi_near_fma(below, above, -m) < 0.0f ? above : below;

  const float special = lbi_ff_has_no_root(x) ? LBI_NAN : x;
  const float result = as_float(as_uint(nearest) + root.scale);
  return lbi_ff_is_positive_finite(as_uint(x)) ? result : special;
}
#endif

#if LB_FP64
// sqrt for double, which every device rounds correctly.

LBI_INLINE double lbi_sqrt_f64(double x) { return lbi_sqrt(x); }
#endif
