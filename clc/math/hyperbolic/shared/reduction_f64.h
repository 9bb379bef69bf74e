// What the quick hyperbolic functions in double share.
#pragma once

#include "../../exp/shared/reduction_f64.h"
#include "../../log/shared/reduction_f64.h"

// Below this, x + a x^3 rounds to x for |a| <= 1/3.
#define LBI_OWN_RESULT_BELOW 0x1p-27

// (e^x + sign e^-x) / 2 for x >= 0. With the exponential's x = a + r, and A, B = e^a +- sign e^-a
// in two words, twice that is A + B r + r^2 (A Q + B r P), where Q and r P are the even and odd
// parts of the exponential's polynomial. A and B are held over the exponential's 2^e, and their
// second term need not shrink past 2^-512.
//
// Errors, in u r^2 cosh(a), doubled: r^2, 1.5; Q, 0.52; A's low word, 1; the product, two sums and
// the test, 0.5 each. That is 5.02. The low words bring under 2^-92 cosh(a), and nothing at a = 0.
// At sinh's first step the sum of the high words can fall just below half of A; their difference is
// then a multiple of 2^-61 below 2^-8, so still exact.
LBI_INLINE lbi_estimate lbi_estimate_hyperbolic(double x, double sign) {
  const lbi_reduced_exp reduced = lbi_split_exp((lbi_dd){x, 0});
  LBI_ROW(row, 4, lbi_exp_powers, 4 * (reduced.k & 255));
  const ulong power = reduced.k >> 8 << 52;
  const ulong limited = power < as_ulong(0x1p256) ? power : as_ulong(0x1p256);
  const double p = row[0];
  const double q = lbi_term(row[2], as_double(3 * as_ulong(1.0) - 2 * limited) * sign);
  const double p_low = lbi_term(p, row[1]), q_low = lbi_term(q, row[3]);
  const lbi_dd a = lbi_fast_add((lbi_dd){p, p_low}, (lbi_dd){q, q_low});
  const lbi_dd b = lbi_fast_add((lbi_dd){p, p_low}, (lbi_dd){-q, -q_low});

  const double r = reduced.rounded_r;
  const double square = r * r;
  const double even =
      lbi_fma(lbi_fma(lbi_exp_tail[4], square, lbi_exp_tail[2]), square, lbi_exp_tail[0]);
  const double odd = lbi_fma(lbi_exp_tail[3], square, lbi_exp_tail[1]);
  const double curve = lbi_fma(b.high * r, odd, a.high * even);
  const lbi_dd line = lbi_line(a, b, reduced.r, r);
  const double error = lbi_fma((sign < 0 ? b.high : a.high) * 0x1.6p-51, square, a.high * 0x1p-82);
  return (lbi_estimate){{line.high, lbi_fma(square, curve, line.low)},
                        error,
                        as_double(power - (1ul << 52)),
                        x < LBI_EXP_LIMIT};
}

// The logarithm of x, which is near 1 or above and within 2^-99 of itself.
LBI_INLINE lbi_estimate lbi_estimate_area(lbi_dd x) {
  lbi_estimate area = lbi_estimate_log(x);
  area.error += 0x1p-98;
  return area;
}

// Where e^-x is negligible, e^x / 2 for x >= 0. Elsewhere NaN.
LBI_INLINE double lbi_far_hyperbolic(double x) {
  return x >= LBI_EXP_LIMIT ? lbi_far_exp((lbi_dd){x, 0}, 0, -1) : (double)LBI_NAN;
}

// For a large x, both area functions are log(2 x) within 2^-200.
LBI_INLINE lbi_estimate lbi_estimate_far_area(double x) {
  return lbi_valid_if(x > 0x1p100, lbi_estimate_far_log(x, 1));
}
