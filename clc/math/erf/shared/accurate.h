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
LBI_INLINE lbi_wide lbi_wide_laplace(lbi_wide twice_square, int whole_square) {
  const int shallow = lbi_laplace_depth(4, whole_square);
  lbi_wide previous = lbi_wide_integer(0);
  lbi_wide current = lbi_wide_power_of_two(0);
  for (int k = lbi_laplace_depth(twice_square.count, whole_square); k >= 0; --k) {
    const lbi_wide factor = lbi_wide_plus(lbi_wide_with_count(twice_square, 4), 4 * k + 1);
    const lbi_wide next =
        lbi_wide_fma(factor, lbi_wide_with_count(current, k > shallow ? 4 : twice_square.count),
                     lbi_wide_multiply(lbi_wide_integer(-(2 * k + 1) * (2 * k + 2)), previous));
    previous = current;
    current = next;
  }
  return lbi_wide_divide(previous, current);
}

// erf(x), or erfc(x) = 1 - erf(x).
LBI_RARE lbi_wide lbi_wide_erf(lbi_wide x, bool is_complement) {
  const lbi_wide square = lbi_wide_multiply(x, x);
  const lbi_wide gaussian = lbi_wide_multiply(lbi_wide_times_constant(x, lbi_wide_2_over_sqrt_pi),
                                              lbi_wide_exp(lbi_wide_negate(square)));
  const lbi_wide twice_square = lbi_wide_scale(square, 1);
  const int whole_square = (int)lbi_wide_floor(square, 0);
  const bool is_tail = whole_square >= 2 * x.count + 4;
  const lbi_wide factor = is_tail ? lbi_wide_laplace(twice_square, whole_square)
                                  : lbi_wide_series(LBI_ERF_SERIES, twice_square);
  // erf(x) is this whole number, plus g times the series or less g over the fraction.
  const int whole = is_tail ? 1 - 2 * (int)x.is_negative : 0;
  return lbi_wide_fma(lbi_wide_with_sign(factor, is_tail != is_complement), gaussian,
                      lbi_wide_integer(is_complement ? 1 - whole : whole));
}

// erfc(6) < 2^-54 and erfc(4) < 2^-25.
LBI_INLINE bool lbi_is_erf_saturated(lbi_format format, ulong x) {
  return lbi_bits_reach(x, format == LBI_F64 ? 6 : 4);
}

LBI_RARE ulong lbi_erf_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_erf_saturated(format, x)) return lbi_bits_sign(x) | LBI_WIDE_ONE;
  const lbi_wide wide = lbi_wide_argument(format, x);
  if (wide.exponent < -16 * wide.count) {
    return lbi_wide_round(format, lbi_wide_times_constant(wide, lbi_wide_2_over_sqrt_pi));
  }
  return lbi_wide_round(format, lbi_wide_erf(wide, false));
}

// erfc(28) < 2^-1075 and erfc(11) < 2^-150.
LBI_RARE ulong lbi_erfc_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_negligible(format, x)) return LBI_WIDE_ONE;
  if (lbi_bits_sign(x) != 0 && lbi_is_erf_saturated(format, x)) return lbi_bits_of(2, 0);
  if (lbi_bits_reach(x, format == LBI_F64 ? 28 : 11)) return 0;
  return lbi_wide_round(format, lbi_wide_erf(lbi_wide_argument(format, x), true));
}
