// The accurate logarithms. x = 2^e m with m in [3/4, 3/2), and j / 8 is nearest to m. Then
//   log(x) = e log(2) + log(j / 8) + 2 atanh(s),  s = (8m - j) / (8m + j),  |s| <= 1/24.
#pragma once

#include "../../../arith/wide_constants.h"
#include "../../../arith/wide_format.h"
#include "../../../arith/wide_series.h"
#include "../tables/accurate.h"

// log |x| for x != 0, within 2^8 u. 8m - j is exact, and the series has at most 32 terms, so
// 2 atanh(s) is within 132 u. It is the whole result near 1, and at most 1.1 times that elsewhere.
LBI_RARE lbi_wide lbi_wide_log(lbi_wide x) {
  const int e = x.exponent - (int)(x.limb[0] < 0xc0000000u);
  const lbi_wide eighths = lbi_wide_scale(lbi_wide_with_sign(x, 0), 3 - e);
  const long j = lbi_wide_nearest(eighths, 0);
  const lbi_wide s = lbi_wide_divide(lbi_wide_plus(eighths, -j), lbi_wide_plus(eighths, j));
  const lbi_wide known =
      lbi_wide_fma(lbi_wide_integer(e), lbi_wide_constant(lbi_wide_ln_2, 0, x.count),
                   lbi_wide_constant(lbi_wide_log_table, (int)j - 6, x.count));
  return lbi_wide_fma(lbi_wide_power_of_two(1), lbi_wide_odd_series(LBI_ATANH_SERIES, s, 0), known);
}

LBI_INLINE bool lbi_is_log_special(ulong x) {
  return x - 1 >= LBI_WIDE_INFINITY - 1 || x == LBI_WIDE_ONE;
}

LBI_INLINE ulong lbi_special_log(ulong x) {
  if (lbi_bits_abs(x) == 0) return LBI_WIDE_SIGN | LBI_WIDE_INFINITY;
  if (x == LBI_WIDE_ONE) return 0;
  return x == LBI_WIDE_INFINITY ? x : LBI_WIDE_NAN;
}

// These four are within 2^9 u.
LBI_RARE ulong lbi_log_accurate(lbi_format format, ulong x) {
  if (lbi_is_log_special(x)) return lbi_special_log(x);
  return lbi_wide_round(format, lbi_wide_log(lbi_wide_argument(format, x)));
}

LBI_RARE ulong lbi_log2_accurate(lbi_format format, ulong x) {
  if (lbi_is_log_special(x)) return lbi_special_log(x);
  const lbi_wide natural = lbi_wide_log(lbi_wide_argument(format, x));
  return lbi_wide_round(format, lbi_wide_times_constant(natural, lbi_wide_log2_e));
}

LBI_RARE ulong lbi_log10_accurate(lbi_format format, ulong x) {
  if (lbi_is_log_special(x)) return lbi_special_log(x);
  const lbi_wide natural = lbi_wide_log(lbi_wide_argument(format, x));
  return lbi_wide_round(format, lbi_wide_times_constant(natural, lbi_wide_log10_e));
}

// 1 + x is exact unless x is huge.
LBI_RARE ulong lbi_log1p_accurate(lbi_format format, ulong x) {
  if (lbi_is_negligible(format, x) || x == LBI_WIDE_INFINITY) return x;
  if (x == (LBI_WIDE_SIGN | LBI_WIDE_ONE)) return LBI_WIDE_SIGN | LBI_WIDE_INFINITY;
  if (x > (LBI_WIDE_SIGN | LBI_WIDE_ONE) || lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  return lbi_wide_round(format, lbi_wide_log(lbi_wide_plus(lbi_wide_argument(format, x), 1)));
}
