// The accurate logarithms. x = 2^e m with m in [3/4, 3/2), and j / 8 is nearest to m. Then
//   log(x) = e log(2) + log(j / 8) + 2 atanh(s),  s = (8m - j) / (8m + j),  |s| <= 1/24.
#pragma once

#include "../../../arith/wide_constants.h"
#include "../../../arith/wide_format.h"
#include "../../../arith/wide_series.h"
#include "../tables/accurate.h"

// log |x| for x != 0, within 2^8 u. 8m - j is exact, and the series has at most 32 terms, so
// 2 atanh(s) is within 132 u. It is the whole result near 1, and at most 1.1 times that elsewhere.
LBI_WIDE_CALLER void lbi_wide_log(lbi_wide_out x) {
  const int e = x->exponent - (int)(x->limb[0] < 0xc0000000u);
  x->is_negative = 0;
  x->exponent += 3 - e;
  const int j = (int)lbi_wide_nearest(x);
  lbi_wide other, known;
  lbi_wide_constant(&known, lbi_wide_log_table, j - 6, x->count);
  lbi_wide_constant(&other, lbi_wide_ln_2, 0, x->count);
  lbi_wide_add_times(&known, &known, e, &other);
  lbi_wide_plus(&other, x, j);
  lbi_wide_plus(x, x, -j);
  lbi_wide_divide(x, x, &other);
  lbi_wide_odd_series(x, LBI_ATANH_SERIES, 0);
  lbi_wide_add_times(x, &known, 2, x);
}

LBI_INLINE bool lbi_is_log_special(ulong x) {
  return x - 1 >= LBI_WIDE_INFINITY - 1 || x == LBI_WIDE_ONE;
}

LBI_INLINE ulong lbi_special_log(ulong x) {
  if (lbi_bits_abs(x) == 0) return LBI_WIDE_SIGN | LBI_WIDE_INFINITY;
  if (x == LBI_WIDE_ONE) return 0;
  return x == LBI_WIDE_INFINITY ? x : LBI_WIDE_NAN;
}
