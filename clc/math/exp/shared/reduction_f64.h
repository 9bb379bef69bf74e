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

#define LBI_EXP_SHIFTER (LBI_SHIFTER + 1023 * 256)

// It needs |x.low| < 2^-42.
LBI_INLINE lbi_reduced_exp lbi_split_exp(lbi_dd x) {
  const double shifted = lbi_fma(x.high, LBI_EXP_STEPS_PER_UNIT, LBI_EXP_SHIFTER);
  const double minus_k = LBI_EXP_SHIFTER - shifted;
  const lbi_dd r = {lbi_fma(minus_k, lbi_exp_step[0], x.high),
                    lbi_fma(minus_k, lbi_exp_step[1], x.low)};
  return (lbi_reduced_exp){as_ulong(shifted), r, r.high + r.low};
}

LBI_INLINE lbi_exp_entry lbi_exp_of_step(ulong k) {
  LBI_ROW(row, 2, lbi_exp_powers, 4 * (k & 255));
  return (lbi_exp_entry){as_double(k >> 8 << 52), row[0], row[1]};
}

// (1 + rest) e^r - 1 - r.high.
LBI_INLINE double lbi_exp_tail_of(lbi_reduced_exp x, double rest) {
  const double r = x.rounded_r;
  return lbi_fma(r * r, LBI_ESTRIN(r, lbi_exp_tail), lbi_fma(rest, r, rest + x.r.low));
}

// e^x from its parts, where x is known within x_error.
LBI_INLINE lbi_estimate lbi_exp_from(lbi_reduced_exp x, double x_error, bool is_valid) {
  const lbi_exp_entry e = lbi_exp_of_step(x.k);
  const lbi_dd sum = lbi_fma_with_error(e.power, x.r.high, e.power);
  const double low = lbi_fma(e.power, lbi_exp_tail_of(x, e.rest), sum.low);
  return (lbi_estimate){{sum.high, low}, lbi_term(e.power, 0x1.3p-70 + x_error), e.scale, is_valid};
}

LBI_INLINE lbi_estimate lbi_estimate_exp(lbi_dd x, double x_error) {
  return lbi_exp_from(lbi_split_exp(x), x_error, lbi_abs(x.high) < LBI_EXP_LIMIT);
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

// e^x - 1, or e^x + 1 for x >= 0, with a scale of 1. Its error shrinks with r^2, and leaves out
// that of the low words. They bring under 2^-91 of the larger term, or 2^-103 of the value if r =
// x.
//
// One step from 0, the sum of the high words can fall just below half of 2^e T - 1. Their
// difference is then a multiple of 2^-62 below 2^-9, so still exact.
LBI_INLINE lbi_estimate lbi_estimate_exp_plus(double x, double one) {
  const lbi_reduced_exp reduced = lbi_split_exp((lbi_dd){x, 0});
  const lbi_exp_entry e = lbi_exp_of_step(reduced.k);
  const double power = lbi_term(e.power, e.scale);
  const lbi_dd start = lbi_select(one < 0, lbi_exact_sum(power, one), lbi_fast_sum(power, one));
  const lbi_dd sum = lbi_fma_with_error(power, reduced.r.high, start.high);
  const double low = lbi_fma(power, lbi_exp_tail_of(reduced, e.rest), sum.low + start.low);
  const double error = lbi_term(power, reduced.rounded_r * reduced.rounded_r * 0x1.4p-51);
  return (lbi_estimate){{sum.high, low}, error, 1, lbi_abs(x) < LBI_EXP_LIMIT};
}
