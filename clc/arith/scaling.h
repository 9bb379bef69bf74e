// Taking a float apart, and putting one together. Subnormals meet only integer operations, so they
// are neither flushed nor slow.
#pragma once

#include "double_word.h"
#include "narrow.h"
#include "rounding.h"

#define LBI_FF_FRACTION_MASK 0x007fffffu
#define LBI_FF_HIDDEN_BIT 0x00800000u

// The bits that a positive float would have if the exponent field could go below 1.
LBI_INLINE uint lbi_ff_normalized_bits(uint bits) {
  const uint from_subnormal = as_uint((float)as_int(bits)) - (149u << 23);
  return bits < LBI_FF_HIDDEN_BIT ? from_subnormal : bits;
}

typedef struct {
  float significand;
  int exponent;
} lbi_ff_parts;

// Splits the positive finite float with these bits into significand * 2^exponent, with the
// significand in [least, 2 least).
LBI_INLINE lbi_ff_parts lbi_ff_split(uint bits, float least) {
  const uint offset = lbi_ff_normalized_bits(bits) - (as_uint(least) & LBI_FF_FRACTION_MASK);
  return (lbi_ff_parts){as_float((offset & LBI_FF_FRACTION_MASK) + as_uint(least)),
                        (as_int(offset) >> 23) - (as_int(least) >> 23)};
}

LBI_INLINE bool lbi_ff_is_positive_finite(uint bits) { return bits - 1u < LBI_INFINITY_BITS - 1u; }

// x.high is the sum rounded to nearest, and only the sign of x.low matters.
LBI_INLINE float lbi_ff_round(lbi_ff x, lbi_rounding rounding) {
  const float odd = lbi_make_odd(x.high, (as_int(x.high) ^ as_int(x.low)) < 0, true);
  return ((rounding == LBI_TO_ODD) & (x.low != 0.0f)) ? odd : x.high;
}

// x * 2^exponent, rounded once even if it is subnormal. x.high is normal, positive, and the float
// nearest to x. Only the sign of x.low matters.
LBI_INLINE float lbi_ff_round_scaled(lbi_ff x, int exponent, lbi_rounding rounding) {
  const int field = (as_int(x.high) >> 23) + exponent;
  const uint normal = as_uint(lbi_ff_round(x, rounding)) + ((uint)exponent << 23);

  // A quarter of an ulp stands in for x.low: enough to break a tie, too little to make one.
  const uint significand = (as_uint(x.high) & LBI_FF_FRACTION_MASK) | LBI_FF_HIDDEN_BIT;
  const uint quarters = 4u * significand + (uint)(x.low > 0.0f) - (uint)(x.low < 0.0f);
  const int count = field > 0 ? 3 : field > -28 ? 3 - field : 31;
  const uint nearest = lbi_shift_to_nearest(quarters, count);
  const uint odd = (quarters >> count) | (uint)(quarters << (32 - count) != 0u);
  const uint subnormal = rounding == LBI_TO_NEAREST ? nearest : odd;

  const uint finite = field > 0 ? normal : subnormal;
  return as_float(field < 255 ? finite : LBI_INFINITY_BITS);
}
