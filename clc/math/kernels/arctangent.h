// The reduction and approximation behind atan and atanpi.
//
// atan(a) = k pi/4 + atan(t), where t is a, (a - 1) / (a + 1) or -1 / a for k = 0, 1 or 2. The k
// nearest the result makes |t| <= tan(pi/8), and atan(t) / t is a polynomial of degree 10 in t^2.
#ifndef LASTBIT_MATH_KERNELS_ARCTANGENT_H
#define LASTBIT_MATH_KERNELS_ARCTANGENT_H

#include "../../core/polynomial.h"
#include "../../core/rounding.h"
#include "../coefficients/arctangent.h"
#include "angle_unit.h"

LBI_INLINE float lbi_arctangent(float x, lbi_angle_unit unit, lbi_rounding rounding) {
  const bool is_flat = lbi_abs(x) < (float)LBI_TAN_PI_8;
  const bool is_steep = lbi_abs(x) > (float)(LBI_TAN_PI_8 + 2.0);
  const double a = lbi_abs(x);
  const double below = a - 1.0;
  const double above = a + 1.0;
  const double numerator = is_steep ? -1.0 : is_flat ? a : below;
  const double denominator = is_steep ? a : is_flat ? 1.0 : above;
  const double right = 0.5 * lbi_straight_angle(unit);
  // With exactly 1/4, one result would land on a float midpoint from below.
  const double diagonal = unit == LBI_RADIANS ? 0.5 * right : 0.25 - 0x1p-55;
  const double base = is_steep ? right : is_flat ? 0.0 : diagonal;
  const double t = numerator / denominator;
  const double radians = LBI_ESTRIN(t * t, lbi_atan_terms);
  const double half_turns = LBI_ESTRIN(t * t, lbi_atanpi_terms);
  const double angle = lbi_fma(t, unit == LBI_RADIANS ? radians : half_turns, base);
  return lbi_times_sign_of(lbi_round(angle, rounding), x);
}

#endif
