// The reduction and approximation behind atan and atanpi.
//
// atan(a) = k pi/4 + atan(t), where t is a, (a - 1) / (a + 1) or -1 / a for k = 0, 1 or 2. The k
// nearest the result makes |t| <= tan(pi/8), and atan(t) / t is a polynomial of degree 9 in t^2.
#pragma once

#include "../../../arith/polynomial.h"
#include "../../../arith/rounding.h"
#include "../tables/arctangent_f32.h"
#include "angle_unit.h"

LBI_INLINE float lbi_arctangent(float x, lbi_angle_unit unit, lbi_rounding rounding) {
  const double a = lbi_abs(x);
  const bool is_flat = !lbi_reaches(a, (float)LBI_TAN_PI_8);
  // Just above that float, for the reason that lbi_reaches gives.
  const bool is_steep = a > (float)(LBI_TAN_PI_8 + 2.0) + 0x1p-30;
  const double rise = is_steep ? 0.0 : a;
  const double run = is_steep ? 0.0 : 1.0;
  const double turned_rise = rise - 1.0, turned_run = run + a;
  const double t = lbi_divide(is_flat ? rise : turned_rise, is_flat ? run : turned_run);
  const double right = 0.5 * lbi_straight_angle(unit);
  const double diagonal = 0.5 * right;
  const double base = is_steep ? right : is_flat ? 0.0 : diagonal;
  const double radians = LBI_ESTRIN(t * t, lbi_atan_terms);
  const double half_turns = LBI_ESTRIN(t * t, lbi_atanpi_terms);
  const double angle = lbi_fma(t, unit == LBI_RADIANS ? radians : half_turns, base);
  return lbi_times_sign_of(lbi_round(angle, rounding), x);
}
