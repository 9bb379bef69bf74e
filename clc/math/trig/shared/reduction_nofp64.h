// |x| as a count of steps of pi/128 and a remainder r, from radians or half turns.
#pragma once

#include "../../../arith/estimate_nofp64.h"
#include "../tables/nofp64.h"

typedef struct {
  lbi_ff r;     // Under 2^-6.2 in magnitude.
  float error;  // Of r; NaN if x is out of the reduction's range.
  uint steps;   // Only the last 8 bits count.
} lbi_ff_angle;

// For |x| < 2^14. The first product is exact, and the two words of pi are good to 2^-49.
LBI_INLINE lbi_ff_angle lbi_ff_reduce_radians(float x) {
  const float a = lbi_abs(x);
  const float shifted = lbi_near_fma(a, 0x1.45f306p5f, LBI_FF_SHIFTER);
  const float minus_steps = LBI_FF_SHIFTER - shifted;
  const float exact = lbi_near_fma(minus_steps, lbi_ff_pi[0] * 0x1p-7f, a);
  const lbi_ff r = lbi_fma_with_error(minus_steps, lbi_ff_pi[1] * 0x1p-7f, exact);
  return (lbi_ff_angle){r, a * (a < 0x1p14f ? 0x1p-47f : LBI_NAN), as_uint(shifted)};
}

// Word `i` of the fraction of 2^(field - 150) / (2 pi): the turns in one ulp of the argument.
LBI_INLINE uint lbi_ff_turn_word(uint field, uint i) {
  LBI_CONSTANT uint* words = lbi_ff_turns_per_radian + ((field >> 5) - 2u + i);
  return (words[0] << (field & 31u)) | ((words[1] >> 1) >> (31u - (field & 31u)));
}

// For a finite |x| >= 1, after Payne and Hanek: the fraction of a turn within 2^-72, in integers,
// where whole turns overflow away. The 72 bits below the count of steps become three floats.
// Adding those and the product with pi cost under 2^-45 of r, so it stays accurate next to a zero.
LBI_INLINE lbi_ff_angle lbi_ff_reduce_far_radians(float x) {
  const uint field = lbi_magnitude_bits(x) >> 23;
  const ulong significand = (as_uint(x) & LBI_FF_FRACTION_MASK) | LBI_FF_HIDDEN_BIT;
  const ulong last = significand * lbi_ff_turn_word(field, 2);
  const ulong turn = (significand * lbi_ff_turn_word(field, 0) << 32) +
                     significand * lbi_ff_turn_word(field, 1) + (last >> 32);
  const float coarse = (float)(as_int((uint)(turn >> 24)) >> 8) * 0x1p-31f;
  const float fine = (float)as_int((uint)turn >> 8) * 0x1p-55f;
  const float finest = (float)as_int(((uint)turn << 24 | (uint)last >> 8) >> 8);
  const lbi_ff sum = lbi_fast_sum(coarse, fine);
  const lbi_ff half_turns = {sum.high, lbi_near_fma(finest, 0x1p-79f, sum.low)};
  const lbi_ff r = lbi_normalize(lbi_multiply(half_turns, lbi_words(lbi_ff_pi)));
  return (lbi_ff_angle){r, lbi_loose_fma(lbi_abs(r.high), 0x1p-44f, 0x1p-68f),
                        (uint)((turn + (1ul << 55)) >> 56)};
}

LBI_INLINE bool lbi_ff_is_far_in_radians(float x) {
  return lbi_magnitude_bits(x) - as_uint(1.0f) < LBI_INFINITY_BITS - as_uint(1.0f);
}

// For |x| < 2^15. The remainder in half turns is exact. The error keeps exact zeros, and results
// whose low word would underflow, from passing the rounding test.
LBI_INLINE lbi_ff_angle lbi_ff_reduce_half_turns(float x) {
  const float a = lbi_abs(x);
  const float shifted = a + LBI_FF_SHIFTER * 0x1p-7f;
  const float rest = a - (shifted - LBI_FF_SHIFTER * 0x1p-7f);
  return (lbi_ff_angle){lbi_multiply(lbi_words(lbi_ff_pi), rest), a < 0x1p15f ? 0x1p-110f : LBI_NAN,
                        as_uint(shifted)};
}

// From 2^15 to 2^23. Larger floats are integers, which the accurate path settles at once.
LBI_INLINE bool lbi_ff_is_far_in_half_turns(float x) {
  return lbi_magnitude_bits(x) - as_uint(0x1p15f) < as_uint(0x1p23f) - as_uint(0x1p15f);
}

LBI_INLINE lbi_ff_angle lbi_ff_reduce_far_half_turns(float x) {
  return lbi_ff_reduce_half_turns((float)((int)(lbi_abs(x) * 256.0f) & 511) * 0x1p-8f);
}
