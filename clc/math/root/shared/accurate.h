// The accurate roots. If m is a midpoint of p bits and one more, then m^2 x - 1 and m^3 / x - 1 are
// at least 2^(-3p - 3) in size, so both functions are proved to round correctly.
#pragma once

#include "../../pow/shared/accurate.h"

LBI_INLINE ulong lbi_cbrt_accurate(lbi_format format, ulong x) {
  return lbi_rootn_accurate(format, x, 3);
}

// Within 3 u.
LBI_RARE ulong lbi_rsqrt_accurate(lbi_format format, ulong x) {
  if (lbi_bits_abs(x) == 0) return x | LBI_WIDE_INFINITY;
  if (x >= LBI_WIDE_INFINITY) return x == LBI_WIDE_INFINITY ? 0 : LBI_WIDE_NAN;
  const lbi_wide root = lbi_wide_sqrt(lbi_wide_argument(format, x));
  return lbi_wide_round(format, lbi_wide_divide(lbi_wide_power_of_two(0), root));
}
