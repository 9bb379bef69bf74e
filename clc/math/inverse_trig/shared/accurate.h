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

// For a point other than the origin, whose coordinates have the same count of limbs.
LBI_RARE lbi_wide lbi_wide_angle(lbi_wide y, lbi_wide x, lbi_wide_unit unit) {
  const int scale = 32 - lbi_greater(x.exponent, y.exponent);
  const ulong rough_x = lbi_wide_floor(x, scale);
  const ulong rough_y = lbi_wide_floor(y, scale);
  const bool is_steep = rough_y > rough_x;
  const lbi_wide a = lbi_wide_with_sign(is_steep ? x : y, 0);
  const lbi_wide b = lbi_wide_with_sign(is_steep ? y : x, 0);
  const int j = (int)((is_steep ? 16 * rough_x / rough_y : 16 * rough_y / rough_x) + 1) >> 1;
  const lbi_wide t = lbi_wide_divide(lbi_wide_fma(lbi_wide_integer(-j), b, lbi_wide_scale(a, 3)),
                                     lbi_wide_fma(lbi_wide_integer(j), a, lbi_wide_scale(b, 3)));
  lbi_wide angle = lbi_wide_add(lbi_wide_constant(lbi_wide_atan_table, j, x.count),
                                lbi_wide_odd_series(LBI_ATANH_SERIES, t, 1));
  // By octant: the angle itself, pi / 2 - it, pi / 2 + it, or pi - it.
  if (is_steep || x.is_negative != 0) {
    const lbi_wide pi = lbi_wide_constant(lbi_wide_pi, 0, x.count);
    angle = lbi_wide_add(lbi_wide_scale(pi, -(int)is_steep),
                         lbi_wide_with_sign(angle, (uint)is_steep ^ x.is_negative));
  }
  if (unit == LBI_WIDE_HALF_TURNS) angle = lbi_wide_times_constant(angle, lbi_wide_1_over_pi);
  return lbi_wide_with_sign(angle, y.is_negative);
}

// pi / 2 is over 2^(-p - 2) from a midpoint in both types, so a negligible change leaves it alone.
LBI_INLINE ulong lbi_right_angle(lbi_wide_unit unit) {
  return unit == LBI_WIDE_RADIANS ? 0x3ff921fb54442d18ul : LBI_WIDE_ONE - LBI_WIDE_HIDDEN_BIT;
}

// asin(x) is the angle of (sqrt(1 - x^2), x), and acos(x) that of the mirrored point.
LBI_RARE ulong lbi_arc_accurate(lbi_format format, ulong x, bool is_cosine, lbi_wide_unit unit) {
  if (lbi_bits_abs(x) > LBI_WIDE_ONE) return LBI_WIDE_NAN;
  if (is_cosine && lbi_is_negligible(format, x)) return lbi_right_angle(unit);
  if (!is_cosine && unit == LBI_WIDE_RADIANS && lbi_is_square_negligible(format, x)) return x;
  const lbi_wide given = lbi_wide_argument(format, x);
  const lbi_wide square = lbi_wide_fma(given, given, lbi_wide_integer(-1));
  const lbi_wide other = lbi_wide_sqrt(lbi_wide_with_sign(square, 0));
  return lbi_wide_round(format,
                        lbi_wide_angle(is_cosine ? other : given, is_cosine ? given : other, unit));
}

LBI_RARE ulong lbi_slope_accurate(lbi_format format, ulong x, lbi_wide_unit unit) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_bits_exponent(x) >= lbi_precision(format) + 3) {
    return lbi_bits_sign(x) | lbi_right_angle(unit);
  }
  if (unit == LBI_WIDE_RADIANS && lbi_is_square_negligible(format, x)) return x;
  return lbi_wide_round(format, lbi_wide_angle(lbi_wide_argument(format, x),
                                               lbi_wide_argument(format, LBI_WIDE_ONE), unit));
}

LBI_RARE ulong lbi_point_accurate(lbi_format format, ulong y, ulong x, lbi_wide_unit unit) {
  if (lbi_bits_are_nan(x) || lbi_bits_are_nan(y)) return LBI_WIDE_NAN;
  const bool is_level = lbi_bits_abs(y) == 0 || (lbi_bits_are_finite(y) && !lbi_bits_are_finite(x));
  if (is_level) {
    return lbi_bits_sign(y) |
           (lbi_bits_sign(x) != 0 ? lbi_right_angle(unit) + LBI_WIDE_HIDDEN_BIT : 0);
  }
  for (int count = lbi_limb_count(format);; count = lbi_limb_count(LBI_F64)) {
    const lbi_wide rise = lbi_wide_from_bits(y, count);
    const lbi_wide run = lbi_wide_from_bits(x, count);
    if (unit == LBI_WIDE_RADIANS && run.is_negative == 0 && rise.exponent < run.exponent - 108) {
      // y / x may be a subnormal midpoint, and is otherwise 2^-107 from any, relatively. The angle
      // is below it by too little for the limbs, so a larger step of the same sign stands in.
      const lbi_wide slope = lbi_wide_divide(lbi_wide_from_bits(y, lbi_limb_count(LBI_F64)), run);
      return lbi_wide_round(format, lbi_wide_subtract(slope, lbi_wide_scale(slope, -216)));
    }
    const lbi_wide angle = lbi_wide_angle(rise, run, unit);
    if (lbi_wide_is_final(angle)) return lbi_wide_round(format, angle);
  }
}

LBI_INLINE ulong lbi_asin_accurate(lbi_format format, ulong x) {
  return lbi_arc_accurate(format, x, false, LBI_WIDE_RADIANS);
}
LBI_INLINE ulong lbi_asinpi_accurate(lbi_format format, ulong x) {
  return lbi_arc_accurate(format, x, false, LBI_WIDE_HALF_TURNS);
}
LBI_INLINE ulong lbi_acos_accurate(lbi_format format, ulong x) {
  return lbi_arc_accurate(format, x, true, LBI_WIDE_RADIANS);
}
LBI_INLINE ulong lbi_acospi_accurate(lbi_format format, ulong x) {
  return lbi_arc_accurate(format, x, true, LBI_WIDE_HALF_TURNS);
}
LBI_INLINE ulong lbi_atan_accurate(lbi_format format, ulong x) {
  return lbi_slope_accurate(format, x, LBI_WIDE_RADIANS);
}
LBI_INLINE ulong lbi_atanpi_accurate(lbi_format format, ulong x) {
  return lbi_slope_accurate(format, x, LBI_WIDE_HALF_TURNS);
}
LBI_INLINE ulong lbi_atan2_accurate(lbi_format format, ulong y, ulong x) {
  return lbi_point_accurate(format, y, x, LBI_WIDE_RADIANS);
}
LBI_INLINE ulong lbi_atan2pi_accurate(lbi_format format, ulong y, ulong x) {
  return lbi_point_accurate(format, y, x, LBI_WIDE_HALF_TURNS);
}
