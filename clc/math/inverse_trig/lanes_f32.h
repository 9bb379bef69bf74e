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
  const double a = is_steep ? width : height;
  const double b = is_steep ? height : width;
  // Decided in double, so that it sees a subnormal as the quotient does, flushed or not.
  const double turn = a > b * (float)LBI_TAN_PI_8 ? 1 : 0;
  const double base = lbi_fma(turn, 0.25, (double)lbi_nearer_axis(x, is_steep));
  const double t = lbi_divide(lbi_fma(-turn, b, a), lbi_fma(turn, a, b));
  LBI_CONSTANT double* terms = unit == LBI_RADIANS ? lbi_atan2_lanes : lbi_atan2pi_lanes;
  return lbi_fma(t, lbi_estrin(t * t, terms, LBI_COUNT(lbi_atan2_lanes)),
                 base * lbi_straight_angle(unit));
}

LBI_INLINE lbi_float_trial lbi_try_polar_angle(float y, float x, lbi_angle_unit unit) {
  const double estimate = lbi_estimate_lane_angle(y, x, unit);
  const float angle = lbi_abs((float)estimate);
  // A zero y gives its result exactly. Any other result must be normal.
  const bool is_in_range = angle >= (y == 0 ? 0 : 0x1p-125f);
  return (lbi_float_trial){lbi_times_sign_of(angle, y),
                           (bool)(is_in_range & !lbi_is_near_midpoint(estimate, 40))};
}
