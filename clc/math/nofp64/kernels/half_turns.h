// Reduction and special cases for sinpi, cospi and sincospi.
#ifndef LASTBIT_NOFP64_HALF_TURNS_H
#define LASTBIT_NOFP64_HALF_TURNS_H

#include "scaling.h"
#include "sine.h"

// Below this, sinpi is linear and cospi is 1 as far as rounding can tell. So a smaller argument is
// scaled up to here, where no low word is subnormal, and its sine is scaled back.
#define LBI_FF_LINEAR_HALF_TURNS 0x1p-32f

// Reduces pi * magnitude. The remainder in half turns is exact, and its product with pi has three
// words.
LBI_INLINE lbi_ff_angle lbi_ff_reduce_half_turns(float magnitude) {
  // Floats from 2^24 on are even. Adding 2^24 rounds to an even number, and 1.5 * 2^22 to a half.
  const float limited = as_uint(magnitude) < as_uint(0x1p24f) ? magnitude : 0.0f;
  const float within_turn = limited - ((limited + 0x1p24f) - 0x1p24f);
  const float shifted = within_turn + 0x1.8p22f;
  const float f = within_turn - (shifted - 0x1.8p22f);

  const lbi_ff head = lbi_ff_product(f, lbi_ff_pi[0]);
  // The kernel wants a short middle word: adding a few ulp of the high one drops its last bits.
  const float raised = lbi_fma(head.high, 0x1p-21f, lbi_fma(f, lbi_ff_pi[1], head.low));
  const float middle = lbi_fma(head.high, -0x1p-21f, raised);
  const float low = lbi_fma(f, lbi_ff_pi[2], lbi_fma(f, lbi_ff_pi[1], head.low - middle));
  return (lbi_ff_angle){as_uint(shifted), {head.high, middle, low}};
}

// |x| = significand * 2^exponent, with the exponent 0 unless x is tiny.
LBI_INLINE lbi_ff_parts lbi_ff_enlarge_half_turns(float x) {
  const uint bits = lbi_magnitude_bits(x);
  const lbi_ff_parts parts = lbi_ff_split(bits, LBI_FF_LINEAR_HALF_TURNS);
  const bool is_tiny = bits < as_uint(LBI_FF_LINEAR_HALF_TURNS);
  return (lbi_ff_parts){is_tiny ? parts.significand : as_float(bits), is_tiny ? parts.exponent : 0};
}

// sinpi(x), from the kernel's sine for the enlarged argument. A zero has the sign of x.
LBI_INLINE float lbi_ff_finish_sinpi(float x, lbi_ff sine, lbi_rounding rounding) {
  const lbi_ff magnitude = {lbi_abs(sine.high), lbi_times_sign_of(sine.low, sine.high)};
  const int exponent = lbi_ff_enlarge_half_turns(x).exponent;
  const float scaled = lbi_ff_round_scaled(magnitude, exponent, rounding);
  const bool is_zero = (sine.high == 0.0f) | (lbi_magnitude_bits(x) == 0u);
  const float result = lbi_times_sign_of(is_zero ? 0.0f : lbi_times_sign_of(scaled, sine.high), x);
  return lbi_magnitude_bits(x) < LBI_INFINITY_BITS ? result : LBI_NAN;
}

// cospi(x), from the kernel's cosine. Adding 0 makes every zero positive.
LBI_INLINE float lbi_ff_finish_cospi(float x, lbi_ff cosine, lbi_rounding rounding) {
  const float result = lbi_ff_round(cosine, rounding) + 0.0f;
  return lbi_magnitude_bits(x) < LBI_INFINITY_BITS ? result : LBI_NAN;
}

#endif
