// The reduction and approximation behind asin, acos and their *pi forms.
//
// Above 1/2, asin(a) = pi/2 - 2 asin(t) with t = sqrt((1 - a) / 2); otherwise t = a. Either way t^2
// is exact and at most 1/4, and asin(t) / t is a polynomial of degree 11 in it. Beyond 1 the square
// root gives the NaN.
#pragma once

#include "../../../arith/polynomial.h"
#include "../../../arith/rounding.h"
#include "../tables/arcsine_f32.h"
#include "angle_unit.h"

// asin|x| = factor * series, plus a right angle if is_folded.
typedef struct {
  bool is_folded;
  double factor;
  double series;
} lbi_arcsine_parts;

LBI_INLINE lbi_arcsine_parts lbi_split_arcsine(float x, lbi_angle_unit unit) {
  const double magnitude = lbi_abs(x);
  const double plain_square = magnitude * magnitude;
  const double folded_square = lbi_fma(magnitude, -0.5, 0.5);
  const bool is_folded = folded_square < plain_square;
  const double folded_factor = -2.0 * lbi_sqrt(folded_square);
  const double square = is_folded ? folded_square : plain_square;
  const double radians = LBI_ESTRIN(square, lbi_asin_terms);
  const double half_turns = LBI_ESTRIN(square, lbi_asinpi_terms);
  const lbi_arcsine_parts parts = {is_folded, is_folded ? folded_factor : magnitude,
                                   unit == LBI_RADIANS ? radians : half_turns};
  return parts;
}

LBI_INLINE float lbi_arcsine(float x, lbi_angle_unit unit, lbi_rounding rounding) {
  const lbi_arcsine_parts parts = lbi_split_arcsine(x, unit);
  const double right_angle = 0.5 * lbi_straight_angle(unit);
  const double angle = lbi_fma(parts.factor, parts.series, parts.is_folded ? right_angle : 0.0);
  return lbi_times_sign_of(lbi_round(angle, rounding), x);
}

// acos(x) = pi/2 - asin(x), with the right angles added up beforehand so that nothing cancels. For
// a negative x this finds -acos(x), which spares the factor a change of sign.
LBI_INLINE float lbi_arccosine(float x, lbi_angle_unit unit, lbi_rounding rounding) {
  const lbi_arcsine_parts parts = lbi_split_arcsine(x, unit);
  const double straight = lbi_straight_angle(unit);
  const double minus_straight = -straight;
  const double minus_right = -0.5 * straight;
  // With pi/2 rounded down, as the nearest double is, two results would land on a float midpoint.
  const double right = unit == LBI_RADIANS ? LBI_RIGHT_ANGLE_UP : 0.5;
  const double plain_base = x < 0.0f ? minus_right : right;
  const double folded_base = x < 0.0f ? minus_straight : 0.0;
  const double base = parts.is_folded ? folded_base : plain_base;
  return lbi_abs(lbi_round(lbi_fma(-parts.factor, parts.series, base), rounding));
}
