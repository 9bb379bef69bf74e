// The powers where lanes run together, and a table would cost a load for each lane.
//
// x^y = 2^n 2^r with n + r = y log2(x), by the reduction of log2 and two short polynomials.
// The logarithm's is within 2^-45, and the roundings and rootn's 1 / n bring 2^-50. The exponent is
// under 126, so those cost the result 2^-38.5. With 2^-40.2 from the other polynomial, the relative
// error is under 2^-38.
#pragma once

#include "../../../arith/rounding.h"
#include "../../log/shared/reduction_f32.h"
#include "power_f32.h"

typedef struct {
  double fraction, exponent;  // 2^r and n
} lbi_lane_power;

// For x >= 0. n is not finite if x is 0, or if either argument is not finite.
LBI_INLINE lbi_lane_power lbi_estimate_lane_power(float x, double y) {
  const lbi_log_parts parts = lbi_log_split(x);
  const double s = parts.ratio;
  const double exponent =
      lbi_fma(y * s, LBI_ESTRIN(s * s, lbi_pow_lanes_log2), y * lbi_log_whole(parts, 1));
  const double n = lbi_pow_nearest_integer(exponent);
  return (lbi_lane_power){LBI_ESTRIN(exponent - n, lbi_pow_lanes_exp2), n};
}

// x^y with the sign bit `sign`. It is sure only if the caller finds it real, and it is normal.
LBI_INLINE lbi_float_trial lbi_try_power(float x, double y, bool is_real, uint sign) {
  const lbi_lane_power power = lbi_estimate_lane_power(x, y);
  const float n = (float)power.exponent;
  const uint bits = as_uint((float)power.fraction) + ((as_uint(n + 0x1.8p23f) << 23) + sign);
  const bool is_normal = lbi_abs(n) < 126;
  return (lbi_float_trial){as_float(bits),
                           (bool)(is_real & is_normal & !lbi_is_near_midpoint(power.fraction, 38))};
}
