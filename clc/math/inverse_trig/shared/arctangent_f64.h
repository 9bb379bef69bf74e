// The quick arctangent in double: the angle of a point.
//
// With the point's coordinates n <= d, and c = j / 128 nearest to n / d, atan(n / d) is
// atan(c) + z + z^3 P(z^2), where z = (n - c d) / (d + c n) and |z| <= 2^-8. The numerator is
// exact: it is under 2^53 times a unit of which both its terms are multiples. The high words of
// atan(c) and pi / 2 are multiples of 2^-50, so they and z sum exactly.
//
// Errors, in u |z|^3: z's low word, 3; the cube, 0.67; P's fit, 0.2; its evaluation, 0.26; the last
// sum and the test, 0.67; a constant factor, 1. That is 5.8. The other low words bring under 2^-91
// of the value.
#pragma once

#include "../../../arith/far_estimate.h"
#include "../../../arith/polynomial.h"
#include "../tables/f64.h"

// The angle of (x, y). Two zeros give NaN, and so does a y that is not finite.
LBI_INLINE lbi_estimate lbi_estimate_angle(double y, double x) {
  const double flatness = lbi_abs(x) - lbi_abs(y);
  const double n = lbi_abs(x) < lbi_abs(y) ? lbi_abs(x) : lbi_abs(y);
  const double d = lbi_abs(y) < lbi_abs(x) ? lbi_abs(x) : lbi_abs(y);
  const double shifted = lbi_divide(n, d) + LBI_SHIFTER / 128;
  const double c = shifted - LBI_SHIFTER / 128;
  LBI_ROW(step, 2, lbi_arctangents, 2 * lbi_steps_up_to(128, shifted, LBI_SHIFTER / 128));
  const lbi_dd z = lbi_quotient((lbi_dd){lbi_fma(LBI_SHIFTER / 128 - shifted, d, n), -0.0},
                                lbi_fma_with_error(c, n, d));
  const double square = z.high * z.high;
  const double cube = square * z.high;

  // The angle is sign * (atan(n / d) + right angles). Those are 0, or -1 if it is steep; on the
  // left, -2 or 1.
  const double sign = lbi_times_sign_of(lbi_times_sign_of(1.0, x), flatness);
  const double right_angles = sign - (0.5 + lbi_times_sign_of(0.5, flatness));
  const lbi_dd base = {lbi_fma(right_angles, lbi_quarter_turn[0], step[0]),
                       lbi_fma(right_angles, lbi_quarter_turn[1], step[1])};
  const lbi_dd angle = lbi_fast_add(base, z);
  const double low = lbi_fma(cube, LBI_HORNER(square, lbi_arctangent_tail), angle.low);
  const double error = lbi_fma(lbi_abs(cube), 0x1.cp-51, lbi_abs(angle.high) * 0x1p-88);
  return (lbi_estimate){{angle.high, low}, error, lbi_times_sign_of(sign, y), true};
}

LBI_INLINE lbi_estimate lbi_estimate_atan2(double y, double x) {
  const bool is_moderate = lbi_is_between(lbi_abs(x) + lbi_abs(y), 0x1p-400, 0x1p400);
  const bool is_clear_of_underflow = lbi_magnitude_bits(y) - 1 >= as_ulong(0x1p-500);
  return lbi_valid_if(is_moderate && is_clear_of_underflow, lbi_estimate_angle(y, x));
}

// atan2 of any finite y and x but zeros, in radians or half turns, or NaN. Their significands are
// put at most 2^200 apart; beyond that the angle is constant or linear, within 2^-199.
LBI_INLINE double lbi_far_atan2(double y, double x, bool in_half_turns) {
  if (!lbi_is_regular(y) || !lbi_is_regular(x)) return (double)LBI_NAN;
  const lbi_parts rise = lbi_split(y), run = lbi_split(x);
  const int gap = rise.exponent - run.exponent;
  const int near_gap = gap < -200 ? -200 : gap > 200 ? 200 : gap;
  const double near_y = as_double(as_ulong(rise.significand) + ((ulong)(uint)near_gap << 52));
  lbi_estimate angle =
      lbi_estimate_angle(lbi_times_sign_of(near_y, y), lbi_times_sign_of(run.significand, x));
  if (in_half_turns) angle = lbi_multiply(angle, lbi_half_turns_per_radian);
  return lbi_round_scaled_if_sure(angle, as_long(x) > 0 && gap < near_gap ? gap - near_gap : 0);
}
