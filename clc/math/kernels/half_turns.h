// The reductions and approximations behind sin, cos, tan and their *pi forms.
//
// Every angle is brought to k + r half turns, with k an integer and |r| <= 1/2. Then, up to the
// sign (-1)^k, its sine is sin(pi r) and its cosine is sin(pi c), where c = 1/2 - |r|. So nothing
// is selected by quadrant: one odd polynomial serves both, up to the last bits of its coefficients.
#ifndef LASTBIT_MATH_KERNELS_HALF_TURNS_H
#define LASTBIT_MATH_KERNELS_HALF_TURNS_H

#include "../../core/polynomial.h"
#include "../../core/rounding.h"
#include "../coefficients/half_turns.h"

typedef struct {
  double offset;      // r
  double complement;  // c
  float parity;       // Has the sign of (-1)^k.
} lbi_half_turns;

// Splits |x| half turns exactly. Infinity gives NaN.
LBI_INLINE lbi_half_turns lbi_reduce_half_turns(float x) {
  const float magnitude = lbi_abs(x);
  // Adding 2^23 leaves k in the last bits. Larger floats are integers already, and even from 2^24.
  const float shifter = magnitude < 0x1p23f ? 0x1p23f : 0.0f;
  const float shifted = magnitude + shifter;
  const uint parity = as_uint(shifted) << 31;
  const double offset = magnitude - (shifted - shifter);
  const lbi_half_turns angle = {offset, 0.5 - lbi_abs(offset),
                                as_float(magnitude < 0x1p24f ? parity : 0u)};
  return angle;
}

// The entry of a table that belongs to the range of `magnitude`. Selects beat a gather.
LBI_INLINE double lbi_inverse_pi_part(float magnitude, __constant const double* table) {
  const double first = table[0], second = table[1], third = table[2], fourth = table[3];
  double part = magnitude >= lbi_inverse_pi_starts[1] ? second : first;
  part = magnitude >= lbi_inverse_pi_starts[2] ? third : part;
  return magnitude >= lbi_inverse_pi_starts[3] ? fourth : part;
}

// Splits |x| radians, after Payne and Hanek. In each of four ranges of x, the leading bits of 1/pi
// only add whole turns. Without them x / pi is under 2^50, so an fma finds k, a second one the
// fraction of x * high, exactly, and a third adds x * low. Beside its own rounding, r is off by at
// most 2^-59. In the last binades of a range it may reach 0.53, which the sweeps cover.
LBI_INLINE lbi_half_turns lbi_reduce_radians(float x) {
  const float magnitude = lbi_abs(x);
  const double wide = magnitude;
  const double high = lbi_inverse_pi_part(magnitude, lbi_inverse_pi_high);
  const double low = lbi_inverse_pi_part(magnitude, lbi_inverse_pi_low);
  const double shifter = 0x1.8p52;
  const double shifted = lbi_fma(wide, high, shifter);
  const double fraction = lbi_fma(wide, high, shifter - shifted);
  // c is formed from the exact fraction, since near zero it needs the bits that r has lost.
  const double low_outward = as_double(as_ulong(low) ^ (as_ulong(fraction) & as_ulong(-0.0)));
  const lbi_half_turns angle = {lbi_fma(wide, low, fraction),
                                lbi_fma(-wide, low_outward, 0.5 - lbi_abs(fraction)),
                                as_float((uint)as_ulong(shifted) << 31)};
  return angle;
}

LBI_INLINE float lbi_sine(lbi_half_turns angle, lbi_rounding rounding) {
  const double r = angle.offset;
  const double sine = r * LBI_HORNER(r * r, lbi_sine_terms);
  return lbi_times_sign_of(lbi_round(sine, rounding), angle.parity);
}

LBI_INLINE float lbi_cosine(lbi_half_turns angle, lbi_rounding rounding) {
  const double c = angle.complement;
  const double cosine = c * LBI_HORNER(c * c, lbi_cosine_terms);
  return lbi_times_sign_of(lbi_round(cosine, rounding), angle.parity);
}

// tan(pi r) = r P(r^2) / ((1/4 - r^2) Q(r^2)). The poles' factor is c - c^2, which does not cancel.
LBI_INLINE float lbi_tangent(lbi_half_turns angle, lbi_rounding rounding) {
  const double square = angle.offset * angle.offset;
  const double poles = lbi_fma(-angle.complement, angle.complement, angle.complement);
  const double numerator = angle.offset * LBI_HORNER(square, lbi_tangent_numerator);
  return lbi_round(numerator / (poles * LBI_HORNER(square, lbi_tangent_denominator)), rounding);
}

#endif
