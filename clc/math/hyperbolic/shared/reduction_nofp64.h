// What the hyperbolic functions without double take from the exponential and the logarithm.
#pragma once

#include "../../exp/shared/reduction_nofp64.h"
#include "../../log/shared/reduction_nofp64.h"

// (e^a + sign e^-a) / 2, for a >= 0.
LBI_INLINE lbi_ff_estimate lbi_ff_half_sum_of_exps(float a, float sign) {
  const lbi_ff_estimate up = lbi_ff_exp((lbi_ff){a, -0.0f}, 0.0f, -1);
  const lbi_ff_estimate down = lbi_ff_exp((lbi_ff){-a, -0.0f}, 0.0f, -1);
  const lbi_ff value =
      lbi_fast_add(lbi_ff_scale(up.value, up.scale), lbi_ff_scale(down.value, sign * down.scale));
  return (lbi_ff_estimate){value, lbi_loose_fma(up.error, up.scale, down.error * down.scale), 1.0f};
}

// The same from 80 up, where e^-a is negligible; NaN below.
LBI_INLINE float lbi_ff_far_half_exp(float a) {
  if (!(a > 80.0f)) return LBI_NAN;
  if (a > 89.5f) return LBI_INFINITY;
  return lbi_round_scaled_if_sure(lbi_ff_exp((lbi_ff){a, -0.0f}, 0.0f, -64), 63);
}

// log(a + sqrt(a^2 + c)), for 0 <= a < 2^64 and c = 1 or -1.
LBI_INLINE lbi_ff_estimate lbi_ff_area(float a, float c) {
  return lbi_ff_log(lbi_add(lbi_square_root(lbi_ff_square_plus(a, c)), a));
}

// The same from 2^60 up, where it is log(2 a); NaN below.
LBI_INLINE float lbi_ff_far_area(float a) {
  if (as_uint(a) - as_uint(0x1p60f) >= LBI_INFINITY_BITS - as_uint(0x1p60f)) return LBI_NAN;
  return lbi_round_if_sure(lbi_ff_join_log(lbi_ff_split_log(as_uint(a) + LBI_FF_HIDDEN_BIT)));
}
