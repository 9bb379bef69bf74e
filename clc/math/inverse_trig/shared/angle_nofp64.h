// The polar angle of a point, which serves all eight functions: a number of right angles, plus or
// minus atan(q), where q <= 1 is the shorter coordinate over the longer.
//
// The angle's low word is nearly the terms from t^2 on. Their coefficient, six roundings, and the
// slope that the low word of t misses cost 9 times 2^-24 of it. The coordinates, the quotient and
// the piece's remainder add under 2^-36 atan(q).
#pragma once

#include "../../../arith/pieces_nofp64.h"
#include "../tables/nofp64.h"

// The angle of (run, rise), or of (-run, rise) if `is_left`. Both are positive.
LBI_INLINE lbi_ff_estimate lbi_ff_polar_angle(lbi_ff rise, lbi_ff run, bool is_left) {
  const bool is_steep = rise.high > run.high;
  const lbi_ff shorter = lbi_select(is_steep, run, rise), longer = lbi_select(is_steep, rise, run);
  const lbi_ff q = lbi_quotient(shorter, longer);
  lbi_ff_place place =
      lbi_ff_find_piece(q.high, lbi_ff_atan_pieces, LBI_FF_LAST_ROW(lbi_ff_atan_pieces));
  const lbi_ff t = lbi_fast_sum(place.t, q.low);
  place.t = t.high;
  lbi_ff angle = lbi_ff_piece(place);
  angle.low = lbi_loose_fma(t.low, place.row[2], angle.low);

  const float right_angles = is_steep ? 1.0f : is_left ? 2.0f : 0.0f;
  const lbi_ff value = lbi_fast_add(lbi_ff_scale(lbi_words(lbi_ff_right_angle), right_angles),
                                    lbi_ff_scale(angle, is_steep == is_left ? 1.0f : -1.0f));
  const float rest = lbi_loose_fma(angle.high, 0x1p-36f, right_angles * 0x1p-44f);
  const float error = lbi_loose_fma(lbi_abs(angle.low), 0x1.2p-21f, rest);

  // Neither the reciprocal nor a low word may underflow.
  const bool has_room =
      (shorter.high > lbi_loose_fma(longer.high, 0x1p-80f, 0x1p-80f)) & (longer.high < 0x1p120f);
  return lbi_valid_if(has_room, (lbi_ff_estimate){value, error, 1.0f});
}

LBI_INLINE lbi_ff lbi_ff_magnitude(float x) { return (lbi_ff){lbi_abs(x), -0.0f}; }

// sqrt(1 - x^2)
LBI_INLINE lbi_ff lbi_ff_other_leg(float x) {
  return lbi_square_root(lbi_ff_scale(lbi_ff_square_plus(x, -1.0f), -1.0f));
}

LBI_INLINE lbi_ff_estimate lbi_ff_asin(float x) {
  return lbi_times_sign_of(lbi_ff_polar_angle(lbi_ff_magnitude(x), lbi_ff_other_leg(x), false), x);
}

LBI_INLINE lbi_ff_estimate lbi_ff_acos(float x) {
  return lbi_ff_polar_angle(lbi_ff_other_leg(x), lbi_ff_magnitude(x), x < 0.0f);
}

LBI_INLINE lbi_ff_estimate lbi_ff_atan2(float y, float x) {
  return lbi_times_sign_of(lbi_ff_polar_angle(lbi_ff_magnitude(y), lbi_ff_magnitude(x), x < 0.0f),
                           y);
}

// atan2 of any finite y and x but zeros, in radians or half turns. Their significands are put at
// most 2^60 apart; beyond that the angle is constant or linear, within 2^-60.
LBI_INLINE float lbi_ff_far_atan2(float y, float x, bool in_half_turns) {
  const uint height = lbi_magnitude_bits(y), width = lbi_magnitude_bits(x);
  if (!lbi_ff_is_positive_finite(height) || !lbi_ff_is_positive_finite(width)) return LBI_NAN;
  const lbi_ff_parts rise = lbi_ff_split(height, 1.0f), run = lbi_ff_split(width, 1.0f);
  const int gap = rise.exponent - run.exponent;
  const int near_gap = gap < -60 ? -60 : gap > 60 ? 60 : gap;
  const float near_y = as_float(as_uint(rise.significand) + ((uint)near_gap << 23));
  lbi_ff_estimate angle =
      lbi_ff_atan2(lbi_times_sign_of(near_y, y), lbi_times_sign_of(run.significand, x));
  if (in_half_turns) angle = lbi_multiply(angle, lbi_ff_inverse_pi);
  return lbi_round_scaled_if_sure(angle, as_int(x) > 0 && gap < near_gap ? gap - near_gap : 0);
}
