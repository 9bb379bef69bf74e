// The accurate gamma functions. gamma(x) = exp(L) / D, where for z = x + m
//   L = log gamma(z), by Stirling's series,  and  D = x (x + 1) ... (x + m - 1).
// Below -16 the reflection formula first turns x into 1 - x.
//
// With n limbs, z >= 8 (n - 1) and the series has 4 (n - 1) terms. Its error is under the first
// term left off: 2^-103, 2^-136, 2^-235 and 2^-267 for n = 4, 5, 8 and 9. Rounding adds 2^9 u times
// z log(z) to L, and 2^7 u to D, or 2^11 u with the sine. z log(z) < 2^10 in tgamma, so that is
// within 2^24 u, and lbi_wide_round restores the factorials.
//
// lgamma = L - log |D| cancels, so between -32 and 4 it takes one limb more, and is within 2^-266
// (2^-136 in float) absolutely. Next to its zeros it is over 2^-55 (2^-25), as the test shows by
// trying their neighbours. Elsewhere it is over 1.
#pragma once

#include "../../exp/shared/accurate.h"
#include "../../log/shared/accurate.h"
#include "../../trig/shared/accurate.h"
#include "../tables/accurate.h"

// (z - 1/2) log(z) - z + log(2 pi) / 2 + the sum of B_2k / (2k (2k - 1) z^(2k - 1)). The term of
// row k is under 2^(-8k), so every fourth needs a limb fewer.
LBI_INLINE lbi_wide lbi_wide_stirling(lbi_wide z) {
  const lbi_wide inverse = lbi_wide_divide(lbi_wide_power_of_two(0), z);
  const lbi_wide square = lbi_wide_multiply(inverse, inverse);
  lbi_wide sum = lbi_wide_integer(0);
  for (int k = 4 * (z.count - 1) - 1; k >= 0; --k) {
    const int count = z.count - k / 4;
    sum = lbi_wide_fma(sum, lbi_wide_with_count(square, count),
                       lbi_wide_constant(lbi_wide_stirling_table, k, count));
  }
  sum = lbi_wide_fma(sum, inverse, lbi_wide_constant(lbi_wide_ln_sqrt_2_pi, 0, z.count));
  return lbi_wide_fma(lbi_wide_subtract(z, lbi_wide_power_of_two(-1)), lbi_wide_log(z),
                      lbi_wide_subtract(sum, z));
}

// x (x + 1) ... (x + m - 1) for an even m. Factors are paired from both ends:
// (x + k) (x + m - 1 - k) = x (x + m - 1) + k (m - 1 - k), which is exact wherever it cancels.
LBI_INLINE lbi_wide lbi_wide_rising(lbi_wide x, int m) {
  const lbi_wide outer = lbi_wide_multiply(x, lbi_wide_plus(x, m - 1));
  lbi_wide product = lbi_wide_from(1, 0, 0, x.count);
  for (int k = 0; 2 * k < m; ++k) {
    product = lbi_wide_multiply(lbi_wide_plus(outer, k * (m - 1 - k)), product);
  }
  return product;
}

typedef struct {
  lbi_wide logarithm;
  lbi_wide divisor;
} lbi_wide_gamma_parts;

// For a finite x that is no pole.
LBI_RARE lbi_wide_gamma_parts lbi_wide_gamma(lbi_wide x) {
  const bool is_reflected = x.is_negative != 0 && x.exponent > 4;
  lbi_wide start = x;
  if (is_reflected) start = lbi_wide_plus(lbi_wide_negate(x), 1);
  const int whole = start.exponent > 7 ? 128 : (int)lbi_wide_floor(start, 0);
  const int missing = 8 * (x.count - 1) - (start.is_negative != 0 ? -whole - 1 : whole);
  const int m = (lbi_greater(missing, 0) + 1) & ~1;
  lbi_wide_gamma_parts parts = {lbi_wide_stirling(lbi_wide_plus(start, m)),
                                lbi_wide_rising(start, m)};
  if (is_reflected) {
    parts.logarithm = lbi_wide_negate(parts.logarithm);
    parts.divisor = lbi_wide_divide(lbi_wide_times_constant(lbi_wide_sinpi(x), lbi_wide_1_over_pi),
                                    parts.divisor);
  }
  return parts;
}

// The sign of gamma(x); 0 at its poles, -infinity and NaN.
LBI_INLINE int lbi_sign_of_gamma(ulong x) {
  if (lbi_bits_abs(x) == 0 || lbi_bits_are_nan(x)) return 0;
  if (lbi_bits_sign(x) == 0) return 1;
  if (lbi_bits_lowest(x) >= 0) return 0;
  const int exponent = lbi_bits_exponent(x);
  const bool is_whole_part_odd =
      exponent >= 0 && ((x | LBI_WIDE_HIDDEN_BIT) >> (52 - exponent) & 1) != 0;
  return is_whole_part_odd ? 1 : -1;
}

LBI_RARE ulong lbi_tgamma_accurate(lbi_format format, ulong x) {
  if (lbi_bits_abs(x) == 0) return x | LBI_WIDE_INFINITY;
  const int sign = lbi_sign_of_gamma(x);
  if (sign == 0) return LBI_WIDE_NAN;
  // An ulp from -n, |gamma| is 1 / (ulp n!), which is under 2^-range from these n on.
  if (lbi_bits_reach(x, format == LBI_F64 ? 184 : 43)) {
    return sign < 0 ? LBI_WIDE_SIGN : lbi_limit_of_exp(x);
  }
  const lbi_wide wide = lbi_wide_argument(format, x);
  // gamma(x) = (1 - 0.58 x + ...) / x.
  if (wide.exponent < 16 - 32 * wide.count) {
    return lbi_wide_round(format, lbi_wide_divide(lbi_wide_power_of_two(0), wide));
  }
  const lbi_wide_gamma_parts parts = lbi_wide_gamma(wide);
  return lbi_wide_round(format, lbi_wide_divide(lbi_wide_exp(parts.logarithm), parts.divisor));
}

LBI_RARE ulong lbi_lgamma_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_sign_of_gamma(x) == 0 || x == LBI_WIDE_INFINITY) return LBI_WIDE_INFINITY;
  if (((x - LBI_WIDE_ONE) & ~LBI_WIDE_HIDDEN_BIT) == 0) return 0;  // 1 or 2.
  const bool may_cancel = !lbi_bits_reach(x, lbi_bits_sign(x) != 0 ? 32 : 4);
  const lbi_wide_gamma_parts parts =
      lbi_wide_gamma(lbi_wide_from_bits(x, lbi_limb_count(format) + (int)may_cancel));
  return lbi_wide_round(format, lbi_wide_subtract(parts.logarithm, lbi_wide_log(parts.divisor)));
}
