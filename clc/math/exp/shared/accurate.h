// The accurate exponentials. e^x = 2^k (1 + r S(r)) with r = x - k log(2) and |r| < 0.35.
// Up to |r| = 1/2 the series has under 50 terms, and S(|r|) < 1.7 S(r), so it is within 340 u.
#pragma once

#include "../../../arith/wide_constants.h"
#include "../../../arith/wide_format.h"
#include "../../../arith/wide_series.h"
#include "../tables/accurate.h"

// For |x| < 2^14, within (2^8 + 3 |x|) u, of which the second part is the error of r.
LBI_WIDE_CALLER void lbi_wide_exp(lbi_wide_out x) {
  lbi_wide other;
  lbi_wide_times_constant(&other, x, lbi_wide_log2_e);
  const int k = (int)lbi_wide_nearest(&other) * (x->is_negative != 0 ? -1 : 1);
  lbi_wide_constant(&other, lbi_wide_ln_2, 0, x->count);
  lbi_wide_add_times(x, x, -k, &other);
  lbi_wide_series(&other, LBI_EXP_SERIES, x);
  lbi_wide_multiply(x, x, &other);
  lbi_wide_plus(x, x, 1);
  x->exponent += k;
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
