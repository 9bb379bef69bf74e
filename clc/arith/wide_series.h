// The power series of the accurate path, in fixed point. They need no coefficients, and stop when
// a term is 0, so they suit any precision.
//
// x and each term keep a limb for the whole part and n for the fraction. A step's product and
// quotient lose under 12 units of the last limb, which is 3 u, and the later terms multiply that by
// at most S(|x|). So a sum S(x) of K terms is within 4 K u S(|x|), with the truncation of x and
// the terms left off. K is at most 64 but in the series of erf.
#pragma once

#include "wide.h"

// Each is 1 + ..., with this term in x^k.
typedef enum {
  LBI_EXP_SERIES,    // 1 / (k + 1)!, for (e^x - 1) / x
  LBI_SINH_SERIES,   // 1 / (2k + 1)!, for sinh(r) / r at x = r^2, and sin(r) / r at -r^2
  LBI_ATANH_SERIES,  // 1 / (2k + 1), for atanh(r) / r and atan(r) / r likewise
  LBI_ERF_SERIES     // 1 / (1 3 ... (2k + 1))
} lbi_series;

// For a positive sum under 2^32.
LBI_RARE void lbi_wide_series(lbi_wide_out sum, lbi_series series, lbi_wide_in x) {
  const int length = x->count + 1;
  const int gap = 32 - x->exponent;
  uint fixed[LBI_WIDE_LIMBS + 1];
  ulong pair = 0;
  LBI_ROLLED
  for (int i = 0; i < length; ++i) {
    pair = pair << 32 | lbi_limb_or_zero(x->limb, LBI_WIDE_LIMBS, i - (gap >> 5));
    fixed[i] = (uint)(pair >> (gap & 31));
  }

  uint term[LBI_WIDE_BUFFER] = {1};
  long column[LBI_WIDE_LIMBS + 1] = {1};  // The sum, whose carries wait until the end.
  int first = 0;                          // The term's limbs before this one are 0.
  LBI_ROLLED
  for (uint k = 1; first < length; ++k) {
    const int active = length - first;
    uint product[LBI_WIDE_LIMBS + 3] = {0};
    lbi_multiply_limbs(product, active + 2, fixed, length, term + first, active);

    const uint odd = (2 * k + 1) * (series == LBI_SINH_SERIES ? 2 * k : 1);
    const uint divisor = series == LBI_EXP_SERIES ? k + 1 : odd;
    const long sign = (x->is_negative & k) != 0 ? -1 : 1;
    uint remainder = product[0];
    LBI_ROLLED
    for (int i = 0; i < active; ++i) {
      const uint quotient = (uint)(lbi_join_limbs(remainder, product[i + 1]) / divisor);
      remainder = product[i + 1] - quotient * divisor;
      column[first + i] += sign * quotient;
      term[first + i] = series == LBI_ATANH_SERIES ? product[i + 1] : quotient;
    }
    LBI_ROLLED
    while (first < length && term[first] == 0) ++first;
  }

  long carry = 0;
  LBI_ROLLED
  for (int i = length - 1; i >= 0; --i) {
    carry += column[i];
    term[i] = (uint)carry;
    carry >>= 32;
  }
  lbi_wide_normalize(sum, term, 32, 0, x->count);
}

// r becomes r S(r^2), or r S(-r^2) for the circular function.
LBI_INLINE void lbi_wide_odd_series(lbi_wide_out r, lbi_series series, uint is_circular) {
  lbi_wide factor;
  lbi_wide_multiply(&factor, r, r);
  factor.is_negative = is_circular;
  lbi_wide_series(&factor, series, &factor);
  lbi_wide_multiply(r, r, &factor);
}
