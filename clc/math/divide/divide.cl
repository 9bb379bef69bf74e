#if LBI_FORM_F32
// x / y, through the correctly rounded division of double.
//
// Rounding twice is harmless here. A midpoint m has at most 25 bits, so x - m y is zero or a
// multiple of the last place of a 49-bit product, and x / y is m or at least 2^-49 m away from it.

LBI_INLINE float lbi_divide_f32(float x, float y, lbi_rounding rounding) {
#ifdef LBI_EXACT_FLOAT_DIVIDE
  if (rounding == LBI_TO_NEAREST) return LBI_EXACT_FLOAT_DIVIDE(x, y);
#endif
  // Doubling both sides is exact. Without it an optimiser narrows this to a float division, which
  // a device may get 2.5 ulp wrong.
  return lbi_round(lbi_divide(2.0 * x, 2.0 * y), rounding);
}
#endif

#if LBI_FORM_NOFP64
// x / y without double, on a device whose own division may be 2.5 ulp off.
//
// The significands are scaled to b in [1, 2) and a in [b, 2b), so q = a / b is in [1, 2 - u], where
// u = 2^-23 is its ulp. The proof holds for every pair:
//  1. The device gives v = (1 + d) / b with |d| < 2^-21, far from both ends of float's range.
//  2. q0 = RN(a v) is within 2^-19 of q. The correction RN(a - q0 b) v is q - q0 with a relative
//     error under 2^-20, so q1 is the rounding of a number within 2^-39 of q. Hence q1 is one of
//     the floats around q, and is q itself if that is a float.
//  3. r = a - q1 b is a multiple of u^2 and |r| < u b < 2^24 u^2, so the fma gives it exactly.
//  4. The other float around q is nearer exactly when |r| > b u / 2. There is no tie: a midpoint
//     has 25 significant bits, so its product with b has more than a's 24.
//  5. The nearest float and the sign of its remainder settle the rounding to any coarser grid,
//     which covers subnormal results, f16 and bf16.
#include "../../arith/scaling.h"

// The float nearest to a / b, and a remainder with the sign of what was lost.
LBI_INLINE lbi_ff lbi_ff_divide_significands(float a, float b) {
  const float v = 1.0f / b;
  const float q0 = a * v;
  const float q1 = lbi_near_fma(lbi_near_fma(-q0, b, a), v, q0);
  const float r = lbi_near_fma(-q1, b, a);
  const float other = q1 + lbi_times_sign_of(0x1p-23f, r);
  const bool is_other_nearer = lbi_abs(r) > b * 0x1p-24f;
  return (lbi_ff){is_other_nearer ? other : q1, is_other_nearer ? -r : r};
}

LBI_INLINE float lbi_divide_nofp64(float x, float y, lbi_rounding rounding) {
#ifdef LBI_EXACT_FLOAT_DIVIDE
  if (rounding == LBI_TO_NEAREST) return LBI_EXACT_FLOAT_DIVIDE(x, y);
#endif
  const uint top = lbi_magnitude_bits(x);
  const uint bottom = lbi_magnitude_bits(y);
  const lbi_ff_parts b = lbi_ff_split(bottom, 1.0f);
  const lbi_ff_parts a = lbi_ff_split(top, b.significand);
  const lbi_ff quotient = lbi_ff_divide_significands(a.significand, b.significand);
  const float result = lbi_ff_round_scaled(quotient, a.exponent - b.exponent, rounding);

  // With a zero or an infinity on either side, the larger operand wins, and equals give NaN.
  const bool is_nan = (top == bottom) | (top > LBI_INFINITY_BITS) | (bottom > LBI_INFINITY_BITS);
  const float limit = top > bottom ? LBI_INFINITY : 0.0f;
  const float special = is_nan ? LBI_NAN : limit;
  const bool is_top_ordinary = lbi_ff_is_positive_finite(top);
  const bool is_bottom_ordinary = lbi_ff_is_positive_finite(bottom);
  const float magnitude = (is_top_ordinary & is_bottom_ordinary) ? result : special;
  return lbi_times_sign_of(magnitude, lbi_times_sign_of(x, y));
}
#endif

#if LB_FP64
// x / y for double, which every device rounds correctly.

LBI_INLINE double lbi_divide_f64(double x, double y) { return lbi_divide(x, y); }
#endif
