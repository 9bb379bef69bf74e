// The quick arcsine and arccosine in double.
//
// asin(sqrt(t)) = sqrt(t) F(t). Up to |x| = 0.55 that serves with t = x^2, and beyond it
// acos|x| = 2 asin(sqrt(t)) with t = (1 - |x|) / 2, so either angle is s F(t). F is a polynomial of
// degree 5 in the distance d from the nearest multiple of 1/512, and does not wait for the root.
//
// F's fit errs by under 2^-67.8. Its terms from d^2 up are under 0.2 d^2 and summed in one word.
// They meet 14 roundings or omitted low words: 6 in F (d twice, d^2, two in Estrin's scheme, and
// the sum), 3 in the product with s, 2 for the right angles and the test, and 3 for a constant
// factor. That is 2^-71.5. The right angles' low word brings 2^-102 for each.
#pragma once

#include "../../../arith/far_estimate.h"
#include "../../../arith/polynomial.h"
#include "../tables/f64.h"

// 0 where the angle is asin|x|, and 1 where it is acos|x|. Compilers turn several selects on one
// condition into a branch, which everyday inputs would mispredict; so this is a factor.
LBI_INLINE double lbi_arcsine_is_folded(double x) { return lbi_abs(x) > 0.55 ? 1.0 : 0.0; }

// |that angle + a number of right angles|. The angle is under 1, and any sum with a right angle is
// above 1/2, so lbi_fma_with_error's difference is exact. Past 1 the root is NaN.
LBI_INLINE lbi_estimate lbi_estimate_arc(double x, double right_angles) {
  // One of `kept` and `folded` is 0.
  const double kept = lbi_fma(-lbi_arcsine_is_folded(x), lbi_abs(x), lbi_abs(x));
  const double folded = lbi_term(lbi_arcsine_is_folded(x), lbi_fma(-0.5, lbi_abs(x), 0.5));
  const lbi_dd t = lbi_fma_with_error(kept, kept, folded);
  const lbi_dd root = lbi_square_root((lbi_dd){4 * folded, -0.0});
  const lbi_dd s = {root.high + kept, root.low};

  const double shifted = t.high + LBI_SHIFTER / 512;
  const double d = t.high - (shifted - LBI_SHIFTER / 512);
  const ulong row = 8 * lbi_steps_up_to(155, shifted, LBI_SHIFTER / 512);
  LBI_ROW(curve, 4, lbi_arcsine_pieces, row + 4);
  LBI_ROW(slope, 4, lbi_arcsine_pieces, row);  // F and its derivative, in two words each.
  const lbi_dd line =
      lbi_line((lbi_dd){slope[0], slope[1]}, (lbi_dd){slope[2], slope[3]}, (lbi_dd){d, t.low}, d);
  const double rounded_d = d + t.low;
  const double square = rounded_d * rounded_d;
  const double f_low = lbi_fma(square, LBI_CUBIC(rounded_d, curve), line.low);

  const lbi_dd angle =
      lbi_fma_with_error(s.high, line.high, lbi_term(right_angles, lbi_quarter_turn[0]));
  const double lows =
      lbi_fma(s.low, line.high, lbi_fma(right_angles, lbi_quarter_turn[1], angle.low));
  const double error = lbi_fma(s.high, 0x1.6p-68, lbi_abs(angle.high) * 0x1p-96);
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
