// What exp and exp2 share: 2^k e^r for |r| <= ln(2) / 2.
#ifndef LASTBIT_NOFP64_EXPONENTIAL_H
#define LASTBIT_NOFP64_EXPONENTIAL_H

#include "../../coefficients/nofp64_exp.h"
#include "scaling.h"

// Adding this rounds to an integer, and leaves that integer in the low bits.
#define LBI_FF_TO_INTEGER 0x1.8p23f

// Limits x to where the result has just overflowed or vanished. An x too small to move the result
// from 1 becomes 0, because subnormal products are slow on some processors.
LBI_INLINE float lbi_ff_limit_exp_argument(float x, float limit) {
  const uint bits = lbi_magnitude_bits(x);
  const float limited = as_float(bits < as_uint(limit) ? bits : as_uint(limit));
  return bits < as_uint(0x1p-27f) ? 0.0f : lbi_times_sign_of(limited, x);
}

// e^r = (1 + r.high P(r.high)) (1 + r.low). `shifted_k` is k + LBI_FF_TO_INTEGER.
LBI_INLINE float lbi_ff_scaled_exp(float shifted_k, lbi_ff r, lbi_rounding rounding) {
  lbi_ff p = {LBI_HORNER(r.high, lbi_ff_exp_tail), 0.0f};
#pragma unroll
  for (int i = LBI_COUNT(lbi_ff_exp_high) - 1; i >= 0; --i) {
    p = lbi_ff_step(p, r.high, (lbi_ff){lbi_ff_exp_high[i], lbi_ff_exp_low[i]});
  }
  const lbi_ff growth = lbi_ff_product(r.high, p.high);
  const lbi_ff sum = lbi_ff_sum(1.0f, growth.high);
  const float low = lbi_fma(r.high, p.low, lbi_fma(r.low, sum.high, growth.low));
  const int k = as_int(shifted_k) - as_int(LBI_FF_TO_INTEGER);
  return lbi_ff_round_scaled(lbi_fff_nearest((lbi_fff){sum.high, sum.low, low}), k, rounding);
}

#endif
