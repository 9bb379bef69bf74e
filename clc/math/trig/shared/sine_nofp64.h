// sin(s + r) = S + C r + r^2 (S (-1/2 + r^2/24) + C r (-1/6 + r^2/120)), with S = sin(s) and
// C = cos(s) from a table.
//
// S + C r is summed without error. The last term is under 2^-13.4 |S|, and takes about six
// roundings and the omission of r's low word; |S| is at most twice the result, but r is then small.
#pragma once

#include "reduction_nofp64.h"

// The sine of the angle plus a number of steps.
LBI_INLINE lbi_ff_estimate lbi_ff_sine(lbi_ff_angle angle, uint ahead) {
  LBI_CONSTANT float* row = lbi_ff_sine_table + 2u * ((angle.steps + ahead) & 255u);
  const lbi_ff s = lbi_words(row), c = lbi_words(row + 128);
  const float r = angle.r.high, square = r * r;
  const float curve =
      lbi_near_fma(c.high * r, lbi_loose_fma(square, 0x1.111112p-7f, -0x1.555556p-3f),
                   s.high * lbi_loose_fma(square, 0x1.555556p-5f, -0.5f));
  const lbi_ff line = lbi_horner_step(c, angle.r, s);
  return (lbi_ff_estimate){{line.high, lbi_near_fma(square, curve, line.low)},
                           lbi_loose_fma(lbi_abs(line.high), 0x1p-34f, angle.error),
                           1.0f};
}

// The functions of x, from the reduction of |x|.
LBI_INLINE lbi_ff_estimate lbi_ff_sin(lbi_ff_angle angle, float x) {
  return lbi_times_sign_of(lbi_ff_sine(angle, 0u), x);
}

LBI_INLINE lbi_ff_estimate lbi_ff_cos(lbi_ff_angle angle) { return lbi_ff_sine(angle, 64u); }

// The remainder of a tiny quotient would underflow.
LBI_INLINE lbi_ff_estimate lbi_ff_tan(lbi_ff_angle angle, float x) {
  return lbi_valid_if(lbi_abs(x) > 0x1p-80f, lbi_ratio(lbi_ff_sin(angle, x), lbi_ff_cos(angle)));
}

LBI_INLINE lbi_float_trial lbi_ff_sincos(lbi_ff_angle angle, float x, LBI_PRIVATE float* cosine) {
  *cosine = lbi_round_if_sure(lbi_ff_cos(angle));
  return lbi_try_to_round(lbi_ff_sin(angle, x));
}
