// The accurate trigonometric functions. Each is sin(pi t) for a t in [-1/2, 1/2], within 2^10 u, or
// the ratio of two such, within 2^11 u. A cosine is the sine a quarter of a turn further on.
#pragma once

#include "../../../arith/wide_constants.h"
#include "../../../arith/wide_format.h"
#include "../../../arith/wide_series.h"
#include "../tables/accurate.h"

// The series has at most 35 terms, and S(r^2) < 2.4 S(-r^2), so it is within 340 u.
LBI_RARE lbi_wide lbi_wide_small_sinpi(lbi_wide t) {
  return lbi_wide_odd_series(LBI_SINH_SERIES, lbi_wide_times_constant(t, lbi_wide_pi), 1);
}

// For |x| < 2^60. The reduction is exact. A zero may have either sign.
LBI_RARE lbi_wide lbi_wide_sinpi(lbi_wide x) {
  const long whole = lbi_wide_nearest(x, 0);
  const lbi_wide sine = lbi_wide_small_sinpi(lbi_wide_plus(lbi_wide_with_sign(x, 0), -whole));
  return lbi_wide_with_sign(sine, sine.is_negative ^ x.is_negative ^ ((uint)whole & 1));
}

LBI_RARE lbi_wide lbi_wide_cospi(lbi_wide x) {
  return lbi_wide_sinpi(lbi_wide_add(lbi_wide_power_of_two(-1), x));
}

// sin(x) or cos(x) of a double of at least 2^-28, by Payne and Hanek's reduction. x is an integer
// m times 2^(s + 1), so modulo 1 it is m frac(2^s / pi) turns. With n + 4 limbs of that fraction
// the turns are within 2^-61 u. No double is within 2^-61 of a multiple of pi / 2 but 0 (the test
// finds the closest of each binade), which is 2^-64 turns, so t is within 9 u.
LBI_RARE lbi_wide lbi_wide_sin_or_cos(lbi_wide x, uint is_cosine) {
  const int length = x.count + 4;
  const int start = x.exponent - 65 + 96;
  uint window[LBI_WIDE_LIMBS + 3];
  for (int i = 0; i < length; ++i) {
    LBI_CONSTANT uint* pair = lbi_wide_reduction_table + (start >> 5) + i;
    window[i] = (uint)(lbi_join_limbs(pair[0], pair[1]) >> (32 - (start & 31)));
  }
  uint product[LBI_WIDE_BUFFER + 2] = {0};
  lbi_multiply_limbs(product, length + 2, x.limb, 2, window, length);

  // The two leading bits of the turns are the quadrant. The odd ones are mirrored.
  LBI_PRIVATE uint* turns = product + 2;
  const uint quadrant = (turns[0] >> 30) + is_cosine;
  if ((quadrant & 1) != 0) lbi_negate_limbs(turns, length);
  turns[0] &= 0x3fffffffu;
  const uint is_negative = ((quadrant >> 1) ^ (x.is_negative & ~is_cosine)) & 1;
  return lbi_wide_small_sinpi(lbi_wide_normalize(turns, 1, is_negative, x.count));
}

LBI_RARE ulong lbi_sin_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x)) return x;
  return lbi_wide_round(format, lbi_wide_sin_or_cos(lbi_wide_argument(format, x), 0));
}

LBI_RARE ulong lbi_cos_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x)) return LBI_WIDE_ONE;
  return lbi_wide_round(format, lbi_wide_sin_or_cos(lbi_wide_argument(format, x), 1));
}

LBI_RARE ulong lbi_tan_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x)) return x;
  const lbi_wide wide = lbi_wide_argument(format, x);
  return lbi_wide_round(
      format, lbi_wide_divide(lbi_wide_sin_or_cos(wide, 0), lbi_wide_sin_or_cos(wide, 1)));
}

// For a finite x that is a multiple of 1/2, 2 |x| modulo 4. Otherwise -1.
LBI_INLINE int lbi_quarter_turns(ulong x) {
  const int lowest = lbi_bits_abs(x) == 0 ? 1 : lbi_bits_lowest(x);
  if (lowest < -1) return -1;
  if (lowest > 0) return 0;
  const ulong significand = (x & (LBI_WIDE_HIDDEN_BIT - 1)) | LBI_WIDE_HIDDEN_BIT;
  return (int)((significand << 1 >> (52 - lbi_bits_exponent(x))) & 3);
}

LBI_RARE ulong lbi_sinpi_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  if ((lbi_quarter_turns(x) & 1) == 0) return lbi_bits_sign(x);
  return lbi_wide_round(format, lbi_wide_sinpi(lbi_wide_argument(format, x)));
}

LBI_RARE ulong lbi_cospi_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  const int quarters = lbi_quarter_turns(x);
  if (quarters >= 0) return (quarters & 1) != 0 ? 0 : (ulong)quarters << 62 | LBI_WIDE_ONE;
  // (pi x)^2 < (4 x)^2.
  if (lbi_is_square_negligible(format, x + 2 * LBI_WIDE_HIDDEN_BIT)) return LBI_WIDE_ONE;
  return lbi_wide_round(format, lbi_wide_cospi(lbi_wide_argument(format, x)));
}

// At 0, 1/2, 1 and 3/2 it is +0, +infinity, -0 and -infinity.
LBI_RARE ulong lbi_tanpi_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  const int quarters = lbi_quarter_turns(x);
  if (quarters >= 0) {
    const ulong sign = lbi_bits_sign(x ^ (ulong)quarters << 62);
    return (quarters & 1) != 0 ? sign | LBI_WIDE_INFINITY : sign;
  }
  const lbi_wide wide = lbi_wide_argument(format, x);
  const lbi_wide sine = lbi_wide_sinpi(wide);
  if (wide.exponent < -16 * wide.count) return lbi_wide_round(format, sine);
  return lbi_wide_round(format, lbi_wide_divide(sine, lbi_wide_cospi(wide)));
}
