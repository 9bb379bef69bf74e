// The accurate trigonometric functions. Each is sin(pi t) for a t in [-1/2, 1/2], within 2^10 u, or
// the ratio of two such, within 2^11 u. A cosine is the sine a quarter of a turn further on.
#pragma once

#include "../../../arith/wide_constants.h"
#include "../../../arith/wide_format.h"
#include "../../../arith/wide_series.h"
#include "../tables/accurate.h"

// The series has at most 35 terms, and S(r^2) < 2.4 S(-r^2), so it is within 340 u.
LBI_INLINE void lbi_wide_small_sinpi(lbi_wide_out t) {
  lbi_wide_times_constant(t, t, lbi_wide_pi);
  lbi_wide_odd_series(t, LBI_SINH_SERIES, 1);
}

// For |x| < 2^60. The reduction is exact. A zero may have either sign.
LBI_WIDE_CALLER void lbi_wide_sinpi(lbi_wide_out x) {
  const long whole = lbi_wide_nearest(x);
  lbi_wide_plus(x, x, x->is_negative != 0 ? whole : -whole);
  x->is_negative ^= (uint)whole & 1;
  lbi_wide_small_sinpi(x);
}

LBI_INLINE void lbi_wide_cospi(lbi_wide_out x) {
  lbi_wide_plus_halves(x, x, 1);
  lbi_wide_sinpi(x);
}

// sin(x) or cos(x) of a double of at least 2^-28, by Payne and Hanek's reduction. x is an integer
// m times 2^(s + 1), so modulo 1 it is m frac(2^s / pi) turns. With n + 4 limbs of that fraction
// the turns are within 2^-61 u. No double is within 2^-61 of a multiple of pi / 2 but 0 (the test
// finds the closest of each binade), which is 2^-64 turns, so t is within 9 u.
LBI_WIDE_CALLER void lbi_wide_sin_or_cos(lbi_wide_out x, uint is_cosine) {
  const int length = x->count + 4;
  const int start = x->exponent - 65 + 96;
  uint window[LBI_WIDE_LIMBS + 3];
  LBI_ROLLED
  for (int i = 0; i < length; ++i) {
    LBI_CONSTANT uint* pair = lbi_wide_reduction_table + (start >> 5) + i;
    window[i] = (uint)(lbi_join_limbs(pair[0], pair[1]) >> (32 - (start & 31)));
  }
  uint product[LBI_WIDE_BUFFER + 2] = {0};
  lbi_multiply_limbs(product, length + 2, x->limb, 2, window, length);

  // The two leading bits of the turns are the quadrant. The odd ones are mirrored.
  LBI_PRIVATE uint* turns = product + 2;
  const uint quadrant = (turns[0] >> 30) + is_cosine;
  if ((quadrant & 1) != 0) lbi_negate_limbs(turns, length);
  turns[0] &= 0x3fffffffu;
  const uint is_negative = ((quadrant >> 1) ^ (x->is_negative & ~is_cosine)) & 1;
  lbi_wide_normalize(x, turns, 1, is_negative, x->count);
  lbi_wide_small_sinpi(x);
}

// For a finite x that is a multiple of 1/2, 2 |x| modulo 4. Otherwise -1.
LBI_INLINE int lbi_quarter_turns(ulong x) {
  const int lowest = lbi_bits_abs(x) == 0 ? 1 : lbi_bits_lowest(x);
  if (lowest < -1) return -1;
  if (lowest > 0) return 0;
  const ulong significand = (x & (LBI_WIDE_HIDDEN_BIT - 1)) | LBI_WIDE_HIDDEN_BIT;
  return (int)((significand << 1 >> (52 - lbi_bits_exponent(x))) & 3);
}
