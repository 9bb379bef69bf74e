// The reduction that every logarithm shares. With 2^n the power of two nearest w,
//   log2(w) = n + 2 atanh(s) / log(2),  s = (w - 2^n) / (w + 2^n),  |s| < 0.1716.
// One division buys a series in s^2 a third as long as the one in w / 2^n - 1.
#pragma once

#include "../../../arith/steps.h"
#include "../../../include/lastbit/constant_values.h"
#include "../tables/f32.h"

typedef struct {
  double power;  // 2^n
  double ratio;  // s
} lbi_log_parts;

// 2^n, for a positive w: the sum carries into the exponent field once the significand is sqrt(2).
LBI_INLINE double lbi_nearest_power_of_2(double w) {
  const ulong carry = as_ulong(2.0) - as_ulong(LB_SQRT_2_F64);
  return as_double((as_ulong(w) + carry) & LBI_DOUBLE_EXPONENT_FIELD);
}

LBI_INLINE lbi_log_parts lbi_log_split(double w) {
  const double power = lbi_nearest_power_of_2(w);
  const lbi_log_parts parts = {power, lbi_divide(w - power, w + power)};
  return parts;
}

// The same for w = large + small, keeping the bits of `small` that the sum would lose near w = 1.
LBI_INLINE lbi_log_parts lbi_log_split_sum(double large, double small) {
  const double w = large + small;
  const double power = lbi_nearest_power_of_2(w);
  const lbi_log_parts parts = {power, lbi_divide((large - power) + small, w + power)};
  return parts;
}

// steps * n.
LBI_INLINE double lbi_log_whole(lbi_log_parts parts, double steps) {
  // 2^12 + 1023 + n, made from the exponent field because AVX2 cannot convert a long.
  const double biased = as_double((as_ulong(parts.power) >> 12) | as_ulong(0x1p12));
  return lbi_fma(biased, steps, -(0x1p12 + 1023) * steps);
}

// steps * log2(w), for an integer `steps` under 2^39 (steps.h). Its error is under 2^-49.5.
LBI_INLINE double lbi_log_in_steps(lbi_log_parts parts, double steps) {
  const double s = parts.ratio;
  return lbi_fma(s, LBI_SCALED_HORNER(s * s, lbi_log2_series, steps), lbi_log_whole(parts, steps));
}

// The natural logarithm of w.
LBI_INLINE double lbi_log_join(lbi_log_parts parts, double steps) {
  return lbi_log_in_steps(parts, steps) * (LB_LN_2_F64 / steps);
}

// `value`, if x is finite and above `pole`. The kernels give NaN for infinity, and otherwise a
// logarithm that is at most x, so one minimum mends that case.
LBI_INLINE float lbi_log_edges(float value, float x, float pole) {
  const float inside = value < x ? value : x;
  const float defined = x == pole ? -LBI_INFINITY : inside;
  return x >= pole ? defined : LBI_NAN;
}
