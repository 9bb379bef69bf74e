// The quick logarithm in double.
//
// x = 2^e m with m in [0.705, 1.41), and a table gives c near 1 / m. It has 8 bits, so r = c m - 1
// is exact; |r| <= 1.5 * 2^-8. Then log(x) = e ln(2) - log(c) + log(1 + r). The high words of ln(2)
// and log(c) are multiples of 2^-42, so they sum exactly.
//
// In the coarse form, log(1 + r) = r + r^2 Q(r), and r joins them in two words. Errors, in u r^2:
// Q's fit, 1.63; its two roundings near 1/2, 1.02; the square, the last sum and the test, 0.5 each;
// a constant factor, 1.52. That is 5.67.
//
// In the fine form it is r - r^2 / 2 + r^3 P(r), and r - r^2 / 2 joins them. Errors, in u |r|^3:
// P's fit, 1.7; its two roundings below 1/2, 0.51; the cube, 0.67; the last sum and the test, 0.67;
// a constant factor, 1. That is 4.55.
//
// The other low words are under 2^-43 (1 + |e|) and meet 9 roundings. They vanish where e = 0 and
// c = 1, and elsewhere the value is above 2^-9 (1 + |e|), so they bring under 2^-83 of it.
#pragma once

#include "../../../arith/far_estimate.h"
#include "../../../arith/polynomial.h"
#include "../tables/f64.h"

typedef struct {
  lbi_dd base;  // e ln(2) - log(c)
  double r;
} lbi_reduced_log;

// The parts of x 2^exponent.
LBI_INLINE lbi_reduced_log lbi_split_log(double x, int exponent) {
  const ulong moved = as_ulong(x) + (as_ulong(1.0) - as_ulong(LBI_LOG_LEAST));
  const double m = as_double((moved & 0xffffffffffffful) + as_ulong(LBI_LOG_LEAST));
  const double e = as_double((moved >> 52) | as_ulong(0x1p52)) - (0x1p52 + 1023 - exponent);
  LBI_ROW(row, 4, lbi_log_rows, 4 * (moved >> 45 & 127));
  const lbi_dd base = {lbi_fma(e, lbi_log_ln2[0], row[1]), lbi_fma(e, lbi_log_ln2[1], row[2])};
  return (lbi_reduced_log){base, lbi_fma(m, row[0], -1.0)};
}

// It is valid for a normal, positive x, from which the parts come.
LBI_INLINE lbi_estimate lbi_sum_log(lbi_reduced_log parts, double x, lbi_grain grain) {
  const bool is_fine = grain == LBI_FINE;
  const double r = parts.r;
  const double power = is_fine ? r * r * r : r * r;
  const lbi_dd head = lbi_select(is_fine, lbi_fma_with_error(-0.5 * r, r, r), (lbi_dd){r, -0.0});
  const double tail = is_fine ? LBI_ESTRIN(r, lbi_log_fine) : LBI_ESTRIN(r, lbi_log_coarse);
  const lbi_dd sum = lbi_fast_add(parts.base, head);
  const double error = lbi_fma(is_fine ? lbi_abs(power) : power, is_fine ? 0x1.4p-51 : 0x1.9p-51,
                               lbi_abs(sum.high) * 0x1p-82);
  return (lbi_estimate){
      {sum.high, lbi_fma(power, tail, sum.low)}, error, 1, lbi_is_between(x, 0x1p-1021, 0x1p1023)};
}

LBI_OVERLOAD lbi_estimate lbi_estimate_log(double x, lbi_grain grain) {
  return lbi_sum_log(lbi_split_log(x, 0), x, grain);
}

// log(x 2^shift) for any positive, finite x. This and the next are fine.
LBI_INLINE lbi_estimate lbi_estimate_far_log(double x, int shift) {
  const lbi_parts parts = lbi_split(x);
  const lbi_reduced_log reduced = lbi_split_log(parts.significand, parts.exponent + shift);
  return lbi_valid_if(as_long(x) > 0 && lbi_is_regular(x),
                      lbi_sum_log(reduced, parts.significand, LBI_FINE));
}

// log(x.high) + x.low / x.high, for |x.low| <= 4 u x.high. Where x is near 1, the caller must allow
// for 2^-100: the square that this leaves out, and six roundings of the quotient.
LBI_OVERLOAD lbi_estimate lbi_estimate_log(lbi_dd x) {
  lbi_reduced_log parts = lbi_split_log(x.high, 0);
  parts.base.low += lbi_divide(x.low, x.high);
  return lbi_sum_log(parts, x.high, LBI_FINE);
}
