// The accurate exponentials. e^x = 2^k (1 + r S(r)) with r = x - k log(2) and |r| < 0.35.
// Up to |r| = 1/2 the series has under 50 terms, and S(|r|) < 1.7 S(r), so it is within 340 u.
#pragma once

#include "../../../arith/wide_constants.h"
#include "../../../arith/wide_format.h"
#include "../../../arith/wide_series.h"
#include "../tables/accurate.h"

// For |x| < 2^14, within (2^8 + 3 |x|) u, of which the second part is the error of r.
LBI_RARE lbi_wide lbi_wide_exp(lbi_wide x) {
  const long size = lbi_wide_nearest(lbi_wide_times_constant(x, lbi_wide_log2_e), 0);
  const int k = (int)(x.is_negative != 0 ? -size : size);
  const lbi_wide r =
      lbi_wide_fma(lbi_wide_integer(-k), lbi_wide_constant(lbi_wide_ln_2, 0, x.count), x);
  const lbi_wide series = lbi_wide_series(LBI_EXP_SERIES, r);
  return lbi_wide_scale(lbi_wide_fma(r, series, lbi_wide_power_of_two(0)), k);
}

// Whether e^|x| is past 2^range, or x is NaN. 0.7 is above log(2).
LBI_INLINE bool lbi_is_beyond_exp(lbi_format format, ulong x) {
  return lbi_bits_reach(x, lbi_range(format) * 7 / 10);
}

// An exponential of a NaN, or of an x that takes it out of range.
LBI_INLINE ulong lbi_limit_of_exp(ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  return lbi_bits_sign(x) != 0 ? 0 : LBI_WIDE_INFINITY;
}

// These three are within 2^12 u: the exponent is under 760, and off by 2 u at most.
LBI_RARE ulong lbi_exp_accurate(lbi_format format, ulong x) {
  if (lbi_is_beyond_exp(format, x)) return lbi_limit_of_exp(x);
  if (lbi_is_negligible(format, x)) return LBI_WIDE_ONE;
  return lbi_wide_round(format, lbi_wide_exp(lbi_wide_argument(format, x)));
}

LBI_RARE ulong lbi_exp2_accurate(lbi_format format, ulong x) {
  if (lbi_bits_reach(x, lbi_range(format))) return lbi_limit_of_exp(x);
  if (lbi_is_negligible(format, x)) return LBI_WIDE_ONE;
  const lbi_wide exponent = lbi_wide_times_constant(lbi_wide_argument(format, x), lbi_wide_ln_2);
  return lbi_wide_round(format, lbi_wide_exp(exponent));
}

LBI_RARE ulong lbi_exp10_accurate(lbi_format format, ulong x) {
  if (lbi_bits_reach(x, lbi_range(format) * 3 / 10 + 2)) return lbi_limit_of_exp(x);
  if (lbi_is_negligible(format, x)) return LBI_WIDE_ONE;
  const lbi_wide exponent = lbi_wide_times_constant(lbi_wide_argument(format, x), lbi_wide_ln_10);
  return lbi_wide_round(format, lbi_wide_exp(exponent));
}

// Within 2^12 u: from |x| = 1/2 on, subtracting 1 multiplies the error by 2.6 at most.
LBI_RARE ulong lbi_expm1_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_negligible(format, x)) return x;
  if (lbi_bits_sign(x) != 0 && lbi_bits_reach(x, lbi_precision(format))) {
    return LBI_WIDE_SIGN | LBI_WIDE_ONE;
  }
  if (lbi_is_beyond_exp(format, x)) return LBI_WIDE_INFINITY;
  const lbi_wide wide = lbi_wide_argument(format, x);
  if (wide.exponent < 0) {
    return lbi_wide_round(format, lbi_wide_multiply(wide, lbi_wide_series(LBI_EXP_SERIES, wide)));
  }
  return lbi_wide_round(format, lbi_wide_plus(lbi_wide_exp(wide), -1));
}
