// The accurate inverse trigonometric functions. Each is the angle of a point, within 2^9 u.
//
// The smaller coordinate over the larger is a / b <= 1, and j / 8 is nearest to that. Then
//   atan(a / b) = atan(j / 8) + atan(t),  t = (8a - j b) / (8b + j a),  |t| <= 1/16.
// The series has at most 33 terms, so atan(t) is within 140 u if j = 0. Otherwise it is within 13 u
// absolutely, and the angle is over 1/17. A coordinate from a square root adds 3 u.
#pragma once

#include "../../../arith/wide_constants.h"
#include "../../../arith/wide_format.h"
#include "../../../arith/wide_series.h"
#include "../tables/accurate.h"

typedef enum { LBI_WIDE_RADIANS, LBI_WIDE_HALF_TURNS } lbi_wide_unit;

// y becomes the angle of (x, y), which is not the origin. Both have the same count of limbs, and x
// is lost.
LBI_WIDE_CALLER void lbi_wide_angle(lbi_wide_out y, lbi_wide_out x, lbi_wide_unit unit) {
  const int scale = 32 - lbi_greater(x->exponent, y->exponent);
  const ulong rough_x = lbi_wide_floor(x, scale);
  const ulong rough_y = lbi_wide_floor(y, scale);
  const bool is_steep = rough_y > rough_x;
  const int j =
      (int)(16 * (is_steep ? rough_x : rough_y) / (is_steep ? rough_y : rough_x) + 1) >> 1;
  const uint is_left = x->is_negative, is_below = y->is_negative;
  x->is_negative = y->is_negative = 0;

  const lbi_wide_out a = is_steep ? x : y, b = is_steep ? y : x;
  lbi_wide numerator;
  b->exponent -= 3;
  lbi_wide_add_times(&numerator, a, -j, b);
  b->exponent += 6;
  lbi_wide_add_times(x, b, j, a);
  x->exponent -= 3;
  lbi_wide_divide(y, &numerator, x);
  lbi_wide_odd_series(y, LBI_ATANH_SERIES, 1);
  lbi_wide_constant(x, lbi_wide_atan_table, j, y->count);
  lbi_wide_add(y, x, y);
  // By octant: the angle itself, pi / 2 - it, pi / 2 + it, or pi - it.
  if (is_steep || is_left != 0) {
    lbi_wide_constant(x, lbi_wide_pi, 0, y->count);
    x->exponent -= (int)is_steep;
    y->is_negative = (uint)is_steep ^ is_left;
    lbi_wide_add(y, x, y);
  }
  if (unit == LBI_WIDE_HALF_TURNS) lbi_wide_times_constant(y, y, lbi_wide_1_over_pi);
  y->is_negative = is_below;
}

// pi / 2 is over 2^(-p - 2) from a midpoint in both types, so a negligible change leaves it alone.
LBI_INLINE ulong lbi_right_angle(lbi_wide_unit unit) {
  return unit == LBI_WIDE_RADIANS ? 0x3ff921fb54442d18ul : LBI_WIDE_ONE - LBI_WIDE_HIDDEN_BIT;
}

// Whether asin(x) and atan(x) round to x.
LBI_INLINE bool lbi_is_own_angle(lbi_format format, ulong x, lbi_wide_unit unit) {
  return unit == LBI_WIDE_RADIANS ? lbi_is_square_negligible(format, x) : lbi_bits_abs(x) == 0;
}

// The angle of a point on the axis of x, with the signs of these coordinates.
LBI_INLINE ulong lbi_level_angle(ulong y, ulong x, lbi_wide_unit unit) {
  const ulong straight = lbi_right_angle(unit) + LBI_WIDE_HIDDEN_BIT;
  return lbi_bits_sign(y) | (lbi_bits_sign(x) != 0 ? straight : 0);
}

// asin(x) is the angle of (sqrt(1 - x^2), x), and acos(x) that of the mirrored point.
LBI_WIDE_CALLER ulong lbi_arc_accurate(lbi_format format, ulong x, bool is_cosine,
                                       lbi_wide_unit unit) {
  if (lbi_bits_abs(x) > LBI_WIDE_ONE) return LBI_WIDE_NAN;
  if (lbi_bits_abs(x) == LBI_WIDE_ONE) {
    return is_cosine ? lbi_level_angle(0, x, unit) : lbi_bits_sign(x) | lbi_right_angle(unit);
  }
  if (is_cosine && lbi_is_negligible(format, x)) return lbi_right_angle(unit);
  if (!is_cosine && lbi_is_own_angle(format, x, unit)) return x;
  lbi_wide given, other;
  lbi_wide_argument(&given, format, x);
  lbi_wide_integer(&other, -1);
  lbi_wide_fma(&other, &given, &given, &other);
  other.is_negative = 0;
  lbi_wide_sqrt(&other);
  const lbi_wide_out angle = is_cosine ? &other : &given;
  lbi_wide_angle(angle, is_cosine ? &given : &other, unit);
  return lbi_wide_round(format, angle);
}

LBI_WIDE_CALLER ulong lbi_slope_accurate(lbi_format format, ulong x, lbi_wide_unit unit) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_bits_exponent(x) >= lbi_precision(format) + 3) {
    return lbi_bits_sign(x) | lbi_right_angle(unit);
  }
  if (lbi_is_own_angle(format, x, unit)) return x;
  lbi_wide rise, run;
  lbi_wide_argument(&rise, format, x);
  lbi_wide_argument(&run, format, LBI_WIDE_ONE);
  lbi_wide_angle(&rise, &run, unit);
  return lbi_wide_round(format, &rise);
}

// An angle under 2^-107 is below |y / x| by far less than a quotient of doubles can be from a
// midpoint, unless it is on one. So 61 bits of the quotient decide, and an exact one is lowered.
LBI_INLINE ulong lbi_tiny_angle(lbi_format format, lbi_wide_in y, lbi_wide_in x) {
  const ulong divisor = lbi_wide_floor(x, 53 - x->exponent);
  const ulong dividend = lbi_wide_floor(y, 53 - y->exponent);
  const int is_doubled = dividend < divisor;
  ulong rest = (dividend << is_doubled) - divisor;
  ulong quotient = 1;
  LBI_ROLLED
  for (int i = 0; i < 6; ++i) {
    quotient = quotient << 10 | (rest << 10) / divisor;
    rest = (rest << 10) % divisor;
  }
  const ulong top = rest != 0 ? 2 * quotient + 1 : 2 * quotient - 1;
  return lbi_encode_result(format, top, y->exponent - x->exponent - is_doubled);
}

LBI_WIDE_CALLER ulong lbi_point_accurate(lbi_format format, ulong y, ulong x, lbi_wide_unit unit) {
  if (lbi_bits_are_nan(x) || lbi_bits_are_nan(y)) return LBI_WIDE_NAN;
  if (lbi_bits_abs(y) == 0) return lbi_level_angle(y, x, unit);
  if (!lbi_bits_are_finite(x)) {
    if (lbi_bits_are_finite(y)) return lbi_level_angle(y, x, unit);
    const ulong three_eighths =
        unit == LBI_WIDE_RADIANS ? 0x4002d97c7f3321d2ul : lbi_bits_of(3, -2);
    const ulong eighth = lbi_right_angle(unit) - LBI_WIDE_HIDDEN_BIT;
    return lbi_bits_sign(y) | (lbi_bits_sign(x) != 0 ? three_eighths : eighth);
  }
  if (lbi_bits_abs(x) == 0 || !lbi_bits_are_finite(y)) {
    return lbi_bits_sign(y) | lbi_right_angle(unit);
  }
  LBI_ROLLED
  for (int count = lbi_limb_count(format);; count = lbi_limb_count(LBI_F64)) {
    lbi_wide rise, run;
    lbi_wide_from_bits(&rise, y, count);
    lbi_wide_from_bits(&run, x, count);
    if (unit == LBI_WIDE_RADIANS && run.is_negative == 0 && rise.exponent < run.exponent - 108) {
      return lbi_bits_sign(y) | lbi_tiny_angle(format, &rise, &run);
    }
    lbi_wide_angle(&rise, &run, unit);
    if (lbi_wide_is_final(&rise)) return lbi_wide_round(format, &rise);
  }
}
