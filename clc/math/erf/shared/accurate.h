// The accurate error functions. With g = 2 x exp(-x^2) / sqrt(pi), for x > 0,
//   erf(x)  = g (1 + 2x^2 / 3 + (2x^2)^2 / (3 5) + ...),
//   erfc(x) = g / (2x^2 + 1 - 1 2 / (2x^2 + 5 - 3 4 / (2x^2 + 9 - ...))).
// The series serves while x^2 < 20, or 12 in float. It has under 200 terms, so it gives erf within
// 2^11 u, and 1 - erf is over 2^-32 there (2^-20). Laplace's continued fraction serves beyond. The
// error of cutting it falls as x grows, and the test measures it at the least x of each depth.
// In all, erfc is within 2^45 u (2^32 u), and erf within 2^13 u (2^12 u).
#pragma once

#include "../../exp/shared/accurate.h"
#include "../tables/accurate.h"

// The depth at which the fraction is within 2^-210 for 8 limbs, and 2^-95 for 4.
LBI_INLINE int lbi_laplace_depth(int count, int whole_square) {
  return 21 * count * count / whole_square + 5 * count / 2;
}

// One over the continued fraction, from the bottom up. Each denominator is a ratio of consecutive
// members of a recurrence that grows in this direction. That damps a rounding error as it does the
// cut, so the deep steps need only 4 limbs, which hold 2x^2 + 4k + 1 exactly.
LBI_INLINE void lbi_wide_laplace(lbi_wide_out twice_square, int whole_square) {
  const int count = twice_square->count, shallow = lbi_laplace_depth(4, whole_square);
  twice_square->count = 4;
  lbi_wide members[2], factor;  // Member k is at k & 1.
  int k = lbi_laplace_depth(count, whole_square);
  lbi_wide_integer(members + (k & 1), 0);
  lbi_wide_integer(members + (~k & 1), 1);
  LBI_ROLLED
  for (; k >= 0; --k) {
    const lbi_wide_out older = members + (k & 1), newer = members + (~k & 1);
    newer->count = k > shallow ? 4 : count;
    lbi_wide_integer(&factor, -(2 * k + 1) * (2 * k + 2));
    lbi_wide_multiply(older, &factor, older);
    lbi_wide_plus(&factor, twice_square, 4 * k + 1);
    lbi_wide_fma(older, &factor, newer, older);
  }
  lbi_wide_divide(twice_square, members + 1, members);
}

// erf(x), or erfc(x) = 1 - erf(x).
LBI_WIDE_CALLER void lbi_wide_erf(lbi_wide_out x, bool is_complement) {
  lbi_wide factor;
  lbi_wide_multiply(&factor, x, x);
  const int whole_square = (int)lbi_wide_floor(&factor, 0);
  const bool is_tail = whole_square >= 2 * x->count + 4;
  lbi_wide gaussian = factor;
  gaussian.is_negative = 1;
  lbi_wide_exp(&gaussian);
  lbi_wide_times_constant(x, x, lbi_wide_2_over_sqrt_pi);
  lbi_wide_multiply(&gaussian, x, &gaussian);

  factor.exponent += 1;
  if (is_tail) {
    lbi_wide_laplace(&factor, whole_square);
  } else {
    lbi_wide_series(&factor, LBI_ERF_SERIES, &factor);
  }
  // erf(x) is this whole number, plus g times the series or less g over the fraction.
  const int whole = is_tail ? 1 - 2 * (int)x->is_negative : 0;
  factor.is_negative = is_tail != is_complement;
  lbi_wide_integer(x, is_complement ? 1 - whole : whole);
  lbi_wide_fma(x, &factor, &gaussian, x);
}

// erfc(6) < 2^-54 and erfc(4) < 2^-25.
LBI_INLINE bool lbi_is_erf_saturated(lbi_format format, ulong x) {
  return lbi_bits_reach(x, format == LBI_F64 ? 6 : 4);
}
