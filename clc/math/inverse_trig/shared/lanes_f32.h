// atan2 and atan2pi where lanes run together, and so can share a branch to polar_angle_f32.h.
//
// The reduction is the same, and t = n / d is within 2^-53. The polynomial is within 2^-40.3 of
// atan(t), which is at most the angle. With the roundings, the relative error is under 2^-40.
#pragma once

#include "polar_angle_f32.h"

// The angle, up to its sign. Two zeros give NaN, and so does an infinity.
LBI_INLINE double lbi_estimate_lane_angle(float y, float x, lbi_angle_unit unit) {
  const float height = lbi_abs(y), width = lbi_abs(x);
  const bool is_steep = height > width;
  const float shorter = is_steep ? width : height;
  const float longer = is_steep ? height : width;
  // The fma has the sign of the exact difference, even if it underflows.
  const float turn = as_int(lbi_fma(longer, (float)LBI_TAN_PI_8, -shorter)) < 0 ? 1.0f : 0.0f;
  const double base = lbi_fma(turn, 0.25f, lbi_nearer_axis(x, is_steep));
  const double a = shorter, b = longer, c = turn;
  const double t = lbi_divide(lbi_fma(-c, b, a), lbi_fma(c, a, b));
  LBI_CONSTANT double* terms = unit == LBI_RADIANS ? lbi_atan2_lanes : lbi_atan2pi_lanes;
  return lbi_fma(t, lbi_estrin(t * t, terms, LBI_COUNT(lbi_atan2_lanes)),
                 base * lbi_straight_angle(unit));
}

LBI_INLINE lbi_float_trial lbi_try_polar_angle(float y, float x, lbi_angle_unit unit) {
  const double estimate = lbi_estimate_lane_angle(y, x, unit);
  const float angle = lbi_abs((float)estimate);
  // A zero y gives its result exactly. Any other result must be normal.
  const bool is_normal = angle >= (y == 0 ? 0 : 0x1p-125f);
  // Nearer the origin, an fma that flushes could choose the wrong turn.
  const bool is_in_range = is_normal & (lbi_abs(x) + lbi_abs(y) > 0x1p-120f);
  return (lbi_float_trial){lbi_times_sign_of(angle, y),
                           (bool)(is_in_range & !lbi_is_near_midpoint(estimate, 40))};
}
