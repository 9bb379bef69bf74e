// The accurate hyperbolic functions and their inverses, by their defining formulas.
//
// Those cancel near 0 (near 1 for acosh), but only where the result is above 2^-27, or 2^-13 in
// float. There the exponential of a small number is within 2 u + 2^9 |x| u, and the argument of a
// logarithm within 6 u. So each result is within 2^30 u, or 2^16 u in float. None is exact.
#pragma once

#include "../../exp/shared/accurate.h"
#include "../../log/shared/accurate.h"

// (e^x + e^-x) / 2 or (e^x - e^-x) / 2.
LBI_RARE lbi_wide lbi_wide_cosh_or_sinh(lbi_wide x, uint is_sinh) {
  const lbi_wide power = lbi_wide_exp(x);
  const lbi_wide inverse = lbi_wide_divide(lbi_wide_power_of_two(0), power);
  return lbi_wide_scale(lbi_wide_add(power, lbi_wide_with_sign(inverse, is_sinh)), -1);
}

LBI_RARE ulong lbi_sinh_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x)) return x;
  if (lbi_is_beyond_exp(format, x)) return lbi_bits_sign(x) | LBI_WIDE_INFINITY;
  return lbi_wide_round(format, lbi_wide_cosh_or_sinh(lbi_wide_argument(format, x), 1));
}

LBI_RARE ulong lbi_cosh_accurate(lbi_format format, ulong x) {
  if (lbi_is_square_negligible(format, x)) return LBI_WIDE_ONE;
  if (lbi_is_beyond_exp(format, x)) return lbi_limit_of_exp(lbi_bits_abs(x));
  return lbi_wide_round(format, lbi_wide_cosh_or_sinh(lbi_wide_argument(format, x), 0));
}

LBI_RARE ulong lbi_tanh_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x)) return x;
  if (lbi_bits_reach(x, lbi_precision(format) / 2)) return lbi_bits_sign(x) | LBI_WIDE_ONE;
  const lbi_wide power = lbi_wide_exp(lbi_wide_scale(lbi_wide_argument(format, x), 1));
  return lbi_wide_round(format, lbi_wide_divide(lbi_wide_plus(power, -1), lbi_wide_plus(power, 1)));
}

// log(x + sqrt(x^2 + offset)) for x > 0.
LBI_RARE lbi_wide lbi_wide_area(lbi_wide x, int offset) {
  const lbi_wide root = lbi_wide_sqrt(lbi_wide_fma(x, x, lbi_wide_integer(offset)));
  return lbi_wide_log(lbi_wide_add(x, root));
}

LBI_RARE ulong lbi_asinh_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x) || !lbi_bits_are_finite(x)) return x;
  const lbi_wide area = lbi_wide_area(lbi_wide_argument(format, lbi_bits_abs(x)), 1);
  return lbi_wide_round(format, lbi_wide_with_sign(area, (uint)(x >> 63)));
}

LBI_RARE ulong lbi_acosh_accurate(lbi_format format, ulong x) {
  if (lbi_bits_abs(x) < LBI_WIDE_ONE) return LBI_WIDE_NAN;
  if (lbi_is_log_special(x)) return lbi_special_log(x);
  return lbi_wide_round(format, lbi_wide_area(lbi_wide_argument(format, x), -1));
}

// log |(x + 1) / (x - 1)| / 2.
LBI_RARE ulong lbi_atanh_accurate(lbi_format format, ulong x) {
  if (lbi_is_square_negligible(format, x)) return x;
  if (lbi_bits_abs(x) == LBI_WIDE_ONE) return lbi_bits_sign(x) | LBI_WIDE_INFINITY;
  if (lbi_bits_abs(x) > LBI_WIDE_ONE) return LBI_WIDE_NAN;
  const lbi_wide wide = lbi_wide_argument(format, x);
  const lbi_wide ratio = lbi_wide_divide(lbi_wide_plus(wide, 1), lbi_wide_plus(wide, -1));
  return lbi_wide_round(format, lbi_wide_scale(lbi_wide_log(ratio), -1));
}
