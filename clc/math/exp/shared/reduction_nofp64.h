// e^z = 2^n T e^r, where z = (32 n + j) log(2) / 32 + r - d and 2^(j/32) = T e^d is from a table.
//
// r = a + b, with a exact, |a| < 2^-6.5 and |b| < 2^-16. T (1 + a) is formed without error, and the
// rest, T (b + r^2/2 + r^3/6 + r^4/24), is under 2^-13.7 T. In units of 2^-38 T, rounding r costs
// 1.5; its square, the polynomial, their product, the product with T and the test at most 1.2 each;
// the series' remainder 0.4 and b 0.7. That is under 9 in all.
#pragma once

#include "../../../arith/estimate_nofp64.h"
#include "../tables/nofp64.h"

#define LBI_FF_EXP_ERROR 0x1.2p-35f

typedef struct {
  float scale;  // 2^(n + bias)
  float power;  // T
  float a;
  float tail;  // e^r - 1 - a
} lbi_ff_exp_parts;

LBI_INLINE lbi_ff_exp_parts lbi_ff_split_exp(lbi_ff z, int bias) {
  const float shifter = LBI_FF_SHIFTER + (float)(32 * (127 + bias));
  const float shifted = lbi_loose_fma(z.high, LBI_FF_STEPS_PER_NAT, shifter);
  const float minus_steps = shifter - shifted;
  LBI_CONSTANT float* row = lbi_ff_exp_table + 2u * (as_uint(shifted) & 31u);
  const float a = lbi_near_fma(minus_steps, lbi_ff_exp_step[0], z.high);
  const float b = lbi_loose_fma(minus_steps, lbi_ff_exp_step[1], z.low + row[1]);
  const float r = a + b;
  const float series = lbi_loose_fma(lbi_loose_fma(r, 0x1.555556p-5f, 0x1.555556p-3f), r, 0.5f);
  return (lbi_ff_exp_parts){as_float(as_uint(shifted) >> 5 << 23), row[0], a,
                            lbi_near_fma(r * r, series, b)};
}

// T e^r.
LBI_INLINE lbi_ff lbi_ff_join_exp(lbi_ff_exp_parts parts) {
  const lbi_ff head = lbi_fma_with_error(parts.power, parts.a, parts.power);
  return (lbi_ff){head.high, lbi_near_fma(parts.power, parts.tail, head.low)};
}

// e^z 2^bias, for a z that is known within `z_error`.
LBI_INLINE lbi_ff_estimate lbi_ff_exp(lbi_ff z, float z_error, int bias) {
  const lbi_ff_exp_parts parts = lbi_ff_split_exp(z, bias);
  const lbi_ff_estimate estimate = {
      lbi_ff_join_exp(parts),
      lbi_term(parts.power, lbi_loose_fma(z_error, 1.02f, LBI_FF_EXP_ERROR)), parts.scale};
  return lbi_valid_if(
      lbi_abs(z.high + (bias == 0 ? -0.0f : lbi_term(0.6875f, (float)bias))) < 86.0f, estimate);
}

// The bias that brings e^z into range where it is near overflow or underflow.
LBI_INLINE int lbi_ff_exp_bias(float z) { return z < 0 ? 64 : -64; }

// e^z, or NaN, where that is near or beyond an end of the normal range.
LBI_INLINE float lbi_ff_far_exp(lbi_ff z, float z_error) {
  if (z.high > 89.0f) return LBI_INFINITY;
  if (z.high < -105.0f) return 0.0f;
  const int bias = lbi_ff_exp_bias(z.high);
  return lbi_round_scaled_if_sure(lbi_ff_exp(z, z_error, bias), -bias);
}
