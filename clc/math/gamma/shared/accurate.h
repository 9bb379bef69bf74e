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
LBI_INLINE void lbi_wide_stirling(lbi_wide_out z) {
  lbi_wide inverse, square, sum, other;
  lbi_wide_invert(&inverse, z);
  lbi_wide_multiply(&square, &inverse, &inverse);
  lbi_wide_integer(&sum, 0);
  LBI_ROLLED
  for (int k = 4 * (z->count - 1) - 1; k >= 0; --k) {
    square.count = z->count - k / 4;
    lbi_wide_constant(&other, lbi_wide_stirling_table, k, square.count);
    lbi_wide_fma(&sum, &sum, &square, &other);
  }
  lbi_wide_constant(&other, lbi_wide_ln_sqrt_2_pi, 0, z->count);
  lbi_wide_fma(&sum, &sum, &inverse, &other);
  lbi_wide_subtract(&sum, &sum, z);
  lbi_wide_plus_halves(&other, z, -1);
  lbi_wide_log(z);
  lbi_wide_fma(z, &other, z, &sum);
}

// x (x + 1) ... (x + m - 1) for an even m. Factors are paired from both ends:
// (x + k) (x + m - 1 - k) = x (x + m - 1) + k (m - 1 - k), which is exact wherever it cancels.
LBI_INLINE void lbi_wide_rising(lbi_wide_out product, lbi_wide_in x, int m) {
  lbi_wide outer, pair;
  lbi_wide_plus(&outer, x, m - 1);
  lbi_wide_multiply(&outer, x, &outer);
  lbi_wide_set(product, 1, 0, 0, x->count);
  LBI_ROLLED
  for (int k = 0; 2 * k < m; ++k) {
    lbi_wide_plus(&pair, &outer, k * (m - 1 - k));
    lbi_wide_multiply(product, &pair, product);
  }
}

// x, which is finite and no pole, becomes L.
LBI_INLINE void lbi_wide_gamma(lbi_wide_out x, lbi_wide_out divisor) {
  const bool is_reflected = x->is_negative != 0 && x->exponent > 4;
  lbi_wide sine = *x;
  if (is_reflected) {
    x->is_negative = 0;
    lbi_wide_plus(x, x, 1);
  }
  const int whole = x->exponent > 7 ? 128 : (int)lbi_wide_floor(x, 0);
  const int missing = 8 * (x->count - 1) - (x->is_negative != 0 ? -whole - 1 : whole);
  const int m = (lbi_greater(missing, 0) + 1) & ~1;
  lbi_wide_rising(divisor, x, m);
  lbi_wide_plus(x, x, m);
  lbi_wide_stirling(x);
  if (is_reflected) {
    x->is_negative ^= 1;
    lbi_wide_sinpi(&sine);
    lbi_wide_times_constant(&sine, &sine, lbi_wide_1_over_pi);
    lbi_wide_divide(divisor, &sine, divisor);
  }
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
