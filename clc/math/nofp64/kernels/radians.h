// Reduction and special cases for sin, cos and sincos. Every argument takes the same path, Payne
// and Hanek's, in integers: the reduced angle has an absolute error under 2^-60.
#ifndef LASTBIT_NOFP64_RADIANS_H
#define LASTBIT_NOFP64_RADIANS_H

#include "scaling.h"
#include "sine.h"

// Below this, sin(x) rounds to x and cos(x) to 1.
#define LBI_FF_TINY_ANGLE 0x1p-12f

// 64 bits in two words: vector units spend more on packing 64-bit lanes than on the arithmetic.
typedef struct {
  uint high, low;
} lbi_ff_fixed;

LBI_INLINE lbi_ff_fixed lbi_ff_fixed_add(lbi_ff_fixed a, uint b) {
  const uint low = a.low + b;
  return (lbi_ff_fixed){a.high + (uint)(low < b), low};
}

LBI_INLINE uint lbi_ff_high_product(uint a, uint b) { return (uint)(((ulong)a * b) >> 32); }

// Word `i` of the bits of 1 / (2 pi) that matter for this exponent field, at a multiple of 64 bits.
// Selects are faster than a gather.
LBI_INLINE uint lbi_ff_coarse_turn_word(uint field, int i) {
  const uint small = lbi_ff_turns_per_radian[i];
  const uint medium = lbi_ff_turns_per_radian[i + 2];
  const uint large = lbi_ff_turns_per_radian[i + 4];
  const uint not_small = field < 192u ? medium : large;
  return field < 128u ? small : not_small;
}

// The same at a multiple of 32 bits.
LBI_INLINE uint lbi_ff_aligned_turn_word(uint field, int i) {
  const uint even = lbi_ff_coarse_turn_word(field, i);
  const uint odd = lbi_ff_coarse_turn_word(field, i + 1);
  return (field & 32u) == 0u ? even : odd;
}

// Word `i` of the fraction of 2^(field - 150) / (2 pi): the turns in one ulp of the argument.
LBI_INLINE uint lbi_ff_turn_word(uint field, int i) {
  const uint left = lbi_ff_aligned_turn_word(field, i);
  const uint right = lbi_ff_aligned_turn_word(field, i + 1);
  const uint count = field & 31u;
  const uint shifted = (left << count) | (right >> (32u - count));
  return count == 0u ? left : shifted;
}

// Reduces |x|, which must be finite and at least LBI_FF_TINY_ANGLE for the result to mean anything.
LBI_INLINE lbi_ff_angle lbi_ff_reduce_radians(float x) {
  const uint field = lbi_magnitude_bits(x) >> 23;
  const uint significand = (as_uint(x) & LBI_FF_FRACTION_MASK) | LBI_FF_HIDDEN_BIT;

  // The fraction of a turn. Whole turns overflow away.
  const uint middle_word = lbi_ff_turn_word(field, 1);
  const lbi_ff_fixed leading = {
      significand * lbi_ff_turn_word(field, 0) + lbi_ff_high_product(significand, middle_word),
      significand * middle_word};
  const lbi_ff_fixed turn =
      lbi_ff_fixed_add(leading, lbi_ff_high_product(significand, lbi_ff_turn_word(field, 2)));
  const uint quadrant = (turn.high + (1u << 29)) >> 30;

  // The signed fraction of a quadrant, times 31 bits of pi, is r in units of 2^-62.
  const uint rest = (turn.high << 2) | (turn.low >> 30);
  const lbi_ff_fixed product = {(uint)(as_ulong((long)as_int(rest) * LBI_FF_SHORT_PI) >> 32),
                                rest * LBI_FF_SHORT_PI};
  const lbi_ff_fixed r =
      lbi_ff_fixed_add(product, lbi_ff_high_product(turn.low << 2, LBI_FF_SHORT_PI));

  // Pieces of 24, 24 and 14 bits convert exactly. The last word also takes the rest of pi.
  const float first = (float)as_int(r.high & ~63u);
  const float second = (float)as_int(((r.high & 63u) << 18) | (r.low >> 14)) * 0x1p-48f;
  const float third = (float)as_int(r.low & 0x3fffu) * 0x1p-62f;
  const float high = lbi_fma(first, 0x1p-30f, second);
  const float middle = lbi_fma(first, 0x1p-30f, -high) + second;
  const float low = lbi_fma(high, LBI_FF_SHORT_PI_DEFICIT, third);
  return (lbi_ff_angle){{high, middle, low}, quadrant};
}

// sin(x), from the kernel's sin(|x|).
LBI_INLINE float lbi_ff_finish_sin(float x, lbi_ff sine, lbi_rounding rounding) {
  const uint bits = lbi_magnitude_bits(x);
  const float rounded = lbi_ff_round(sine, rounding);
  // The one input that the kernel misrounds: its sine is very near a midpoint.
  const float result = bits == as_uint(0x1.9d505cp+92f) ? 0x1.81ebc2p-1f : rounded;
  const float finite = bits < as_uint(LBI_FF_TINY_ANGLE) ? x : lbi_times_sign_of(result, x);
  return bits < LBI_INFINITY_BITS ? finite : LBI_NAN;
}

// cos(x), from the kernel's cos(|x|).
LBI_INLINE float lbi_ff_finish_cos(float x, lbi_ff cosine, lbi_rounding rounding) {
  const uint bits = lbi_magnitude_bits(x);
  const float rounded = lbi_ff_round(cosine, rounding);
  // The two inputs that the kernel misrounds: their cosines are very near a midpoint.
  const float mended = bits == as_uint(0x1.887814p+51f) ? 0x1.84bec4p-1f : rounded;
  const float result = bits == as_uint(0x1.192436p+54f) ? 0x1.bd5226p-1f : mended;
  const float finite = bits < as_uint(LBI_FF_TINY_ANGLE) ? 1.0f : result;
  return bits < LBI_INFINITY_BITS ? finite : LBI_NAN;
}

#endif
