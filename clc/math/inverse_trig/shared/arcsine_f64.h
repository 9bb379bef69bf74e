// The quick arcsine and arccosine in double.
//
// asin(sqrt(t)) = sqrt(t) F(t). Up to |x| = 0.55 that serves with t = x^2, and beyond it
// acos|x| = 2 asin(sqrt(t)) with t = (1 - |x|) / 2, so either angle is s F(t). F is a polynomial of
// degree 7 in the distance d from the nearest multiple of 1/128, and does not wait for the root.
//
// F's terms from d^2 up are under 0.2 d^2 and summed in one word. They meet 13 roundings or omitted
// low words: 4 in F (d^2, two in Estrin's scheme, and the sum), 3 in the product with s, 2 for the
// right angles and the test, and 3 for a constant factor, with one to spare. That is 2.6 u d^2 s.
// F's fit, and its slope at x^2's low word, bring under 2^-71.2 s; the right angles' low word,
// 2^-102 each.
#pragma once

#include "../../../arith/far_estimate.h"
#include "../../../arith/polynomial.h"
#include "../tables/f64.h"

// 0 where the angle is asin|x|, and 1 where it is acos|x|. Compilers turn several selects on one
// condition into a branch, which everyday inputs would mispredict; so this is a factor.
LBI_INLINE double lbi_arcsine_is_folded(double x) { return lbi_abs(x) > 0.55 ? 1 : 0; }

// |that angle + a number of right angles|. The angle is under 1, and any sum with a right angle is
// above 1/2, so lbi_fma_with_error's difference is exact. Past 1 the root is NaN.
LBI_INLINE lbi_estimate lbi_estimate_arc(double x, double right_angles) {
  // One of `kept` and `folded` is 0.
  const double kept = lbi_fma(-lbi_arcsine_is_folded(x), lbi_abs(x), lbi_abs(x));
  const double folded = lbi_term(lbi_arcsine_is_folded(x), lbi_fma(-0.5, lbi_abs(x), 0.5));
  const lbi_dd t = lbi_fma_with_error(kept, kept, folded);
  const lbi_dd root = lbi_square_root((lbi_dd){4 * folded, -0.0});
  const lbi_dd s = {root.high + kept, root.low};

  const double shifted = t.high + LBI_SHIFTER / 128;
  const double d = t.high - (shifted - LBI_SHIFTER / 128);
  const uint j = (uint)as_ulong(shifted);
  LBI_CONSTANT double* row = lbi_arcsine_pieces + 10 * (j < 39u ? j : 39u);
  const lbi_dd line = lbi_fma_with_error(row[2], d, row[0]);
  const double moved = lbi_fma(t.low, lbi_fma(row[4], d + d, row[2]), lbi_fma(row[3], d, row[1]));
  const double f_low = lbi_fma(d * d, lbi_estrin(d, row + 4, 6), line.low + moved);

  const lbi_dd angle =
      lbi_fma_with_error(s.high, line.high, lbi_term(right_angles, lbi_quarter_turn[0]));
  const double lows =
      lbi_fma(s.low, line.high, lbi_fma(right_angles, lbi_quarter_turn[1], angle.low));
  const double error =
      lbi_fma(s.high, lbi_fma(d * d, 0x1.8p-52, 0x1p-71), lbi_abs(angle.high) * 0x1p-96);
  return (lbi_estimate){
      {angle.high, lbi_fma(s.high, f_low, lows)}, error, lbi_times_sign_of(1.0, angle.high), true};
}

LBI_INLINE lbi_estimate lbi_estimate_asin(double x) {
  return lbi_times_sign_of(lbi_estimate_arc(x, -lbi_arcsine_is_folded(x)), x);
}

// The right angles are -1, or 0 if folded; for a negative x, 1 or -2.
LBI_INLINE lbi_estimate lbi_estimate_acos(double x) {
  const double right = lbi_times_sign_of(1.0, x);
  return lbi_estimate_arc(x, lbi_fma(lbi_arcsine_is_folded(x), lbi_fma(2.0, right, -1.0), -right));
}
