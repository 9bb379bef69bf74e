// The quick exponential in double, after Tang.
//
// x = (256 e + j) ln(2) / 256 + r with |r| < 2^-9.52, and a table gives 2^(j / 256) = T (1 + rest)
// with T a double. So e^x = 2^e T (1 + rest) (1 + r + r^2 P(r)).
//
// r's high word is exact, being a multiple of 2^-62 below 2^-9, or x itself; so is its product with
// T. The other terms are summed in one word. Their errors, in u r^2 T: rounding r, 1; its square,
// 0.5; P, which is near 1/2 and rounded twice, 1.02; the term in rest r^2, the tail's sum, the
// product with T and the test, 0.5 each. That is 4.52, or 2^-69.86 T. Beside them, |r.low| < 2^-41
// brings under 2^-91 T.
#pragma once

#include "../../../arith/far_estimate.h"
#include "../../../arith/polynomial.h"
#include "../tables/f64.h"

typedef struct {
  ulong k;  // Its last 19 bits are 256 (e + 1023) + j.
  lbi_dd r;
  double rounded_r;
} lbi_reduced_exp;

typedef struct {
  double scale, power, rest;  // 2^e, T and rest.
} lbi_exp_entry;

// Results are normal numbers up to here.
#define LBI_EXP_LIMIT 708.0

// It needs |x.low| < 2^-42.
LBI_INLINE lbi_reduced_exp lbi_split_exp(lbi_dd x) {
  const double shifter = LBI_SHIFTER + 1023 * 256;
  const double shifted = lbi_fma(x.high, LBI_EXP_STEPS_PER_UNIT, shifter);
  const double minus_k = shifter - shifted;
  const lbi_dd r = {lbi_fma(minus_k, lbi_exp_step[0], x.high),
                    lbi_fma(minus_k, lbi_exp_step[1], x.low)};
  return (lbi_reduced_exp){as_ulong(shifted), r, r.high + r.low};
}

LBI_INLINE lbi_exp_entry lbi_exp_of_step(ulong k) {
  LBI_CONSTANT double* row = lbi_exp_powers + 2 * (k & 255);
  return (lbi_exp_entry){as_double(k >> 8 << 52), row[0], row[1]};
}

// (1 + rest) e^r - 1 - r.high.
LBI_INLINE double lbi_exp_tail_of(lbi_reduced_exp x, double rest) {
  const double r = x.rounded_r;
  return lbi_fma(r * r, LBI_ESTRIN(r, lbi_exp_tail), lbi_fma(rest, r, rest + x.r.low));
}

// e^x, where x is known within x_error.
LBI_INLINE lbi_estimate lbi_estimate_exp(lbi_dd x, double x_error) {
  const lbi_reduced_exp reduced = lbi_split_exp(x);
  const lbi_exp_entry e = lbi_exp_of_step(reduced.k);
  const lbi_dd sum = lbi_fma_with_error(e.power, reduced.r.high, e.power);
  const double low = lbi_fma(e.power, lbi_exp_tail_of(reduced, e.rest), sum.low);
  return (lbi_estimate){{sum.high, low},
                        lbi_term(e.power, 0x1.3p-70 + x_error),
                        e.scale,
                        lbi_abs(x.high) < LBI_EXP_LIMIT};
}

// The power of two that brings e^x into range where it is near overflow or underflow.
LBI_INLINE int lbi_exp_bias(double x) { return x < 0 ? 256 : -256; }

// e^x times that power. A scale that has run out of its field comes back by the same sum.
LBI_INLINE lbi_estimate lbi_estimate_biased_exp(lbi_dd x, double x_error) {
  const lbi_estimate power = lbi_estimate_exp(x, x_error);
  const double scale = as_double(as_ulong(power.scale) + ((ulong)(uint)lbi_exp_bias(x.high) << 52));
  return (lbi_estimate){power.value, power.error, scale, lbi_abs(x.high) < 860};
}

// e^x 2^shift for any x and a shift of 0 or -1, or NaN if that is unsure.
LBI_INLINE double lbi_far_exp(lbi_dd x, double x_error, int shift) {
  if (x.high > 711) return (double)LBI_INFINITY;
  if (x.high < -746) return 0;
  return lbi_round_scaled_if_sure(lbi_estimate_biased_exp(x, x_error),
                                  shift - lbi_exp_bias(x.high));
}

// e^x - 1, with a scale of 1. Where it cancels entirely, T = 1 and r = x, and the error shrinks
// with r^2. Elsewhere the value is above 2^-9.6 of 2^e T. `may_be_negative` says so of x.
LBI_INLINE lbi_estimate lbi_estimate_expm1(double x, bool may_be_negative) {
  const lbi_reduced_exp reduced = lbi_split_exp((lbi_dd){x, 0});
  const lbi_exp_entry e = lbi_exp_of_step(reduced.k);
  const double power = lbi_term(e.power, e.scale);
  const lbi_dd one_less =
      lbi_select(may_be_negative, lbi_exact_sum(power, -1.0), lbi_fast_sum(power, -1.0));
  const lbi_dd sum = lbi_fast_add(one_less, lbi_exact_product(power, reduced.r.high));
  const double low = lbi_fma(power, lbi_exp_tail_of(reduced, e.rest), sum.low);
  const double square = reduced.rounded_r * reduced.rounded_r;
  const double error = lbi_fma(power * 0x1.4p-51, square, lbi_abs(sum.high) * 0x1p-80);
  return (lbi_estimate){{sum.high, low}, error, 1, lbi_abs(x) < LBI_EXP_LIMIT};
}
