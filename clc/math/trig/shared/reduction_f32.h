// The reductions and approximations behind sin, cos, tan and their *pi forms.
//
// Angles are counted in half turns, and r is the distance to the function's nearest zero, so a sine
// or a cosine is +-sin(pi r) with |r| <= 1/2 and nothing is selected by quadrant. The tangent
// measures from the nearest zero or pole.
#pragma once

#include "../../../arith/polynomial.h"
#include "../../../arith/rounding.h"
#include "../tables/f32.h"

// |x| = k + offset, with k an integer and |offset| <= 1/2.
typedef struct {
  double offset;
  float parity;  // Has the sign of (-1)^k, below 2^23.
} lbi_half_turns;

// |x| less the nearest multiple of shifter / 2^23, exactly: their sum has no finer bits. Larger
// floats are such multiples already. An infinity or a NaN gives NaN.
LBI_INLINE float lbi_remainder_by_shifter(float x, float shifter, LBI_PRIVATE float* shifted) {
  const float magnitude = lbi_abs(x);
  const float capped = magnitude < shifter ? magnitude : shifter;
  *shifted = capped + shifter;
  return capped - (*shifted - lbi_fma(magnitude, 0.0f, shifter));
}

LBI_INLINE lbi_half_turns lbi_reduce_half_turns(float x) {
  float shifted;
  const float offset = lbi_remainder_by_shifter(x, 0x1p23f, &shifted);
  const lbi_half_turns angle = {offset, as_float(as_uint(shifted) << 31)};
  return angle;
}

// |x| half turns less the nearest whole turn: in [-1, 1].
LBI_INLINE float lbi_reduce_whole_turns(float x) {
  float shifted;
  return lbi_remainder_by_shifter(x, 0x1p24f, &shifted);
}

// Radians are reduced after Payne and Hanek. In each of four ranges of x, the leading bits of 1/pi
// only add whole turns. What is left of it is high + low, and x * high is under 2^50.
typedef struct {
  double magnitude;
  double high;
  double low;
} lbi_radians;

// The entry of a table that belongs to the range of `magnitude`. Selects beat a gather.
LBI_INLINE double lbi_inverse_pi_part(double magnitude, LBI_CONSTANT double* table) {
  const double first = table[0], second = table[1], third = table[2], fourth = table[3];
  double part = lbi_reaches(magnitude, lbi_inverse_pi_starts[1]) ? second : first;
  part = lbi_reaches(magnitude, lbi_inverse_pi_starts[2]) ? third : part;
  return lbi_reaches(magnitude, lbi_inverse_pi_starts[3]) ? fourth : part;
}

LBI_INLINE lbi_radians lbi_prepare_radians(float x) {
  const double magnitude = lbi_abs(x);
  const lbi_radians angle = {magnitude, lbi_inverse_pi_part(magnitude, lbi_inverse_pi_high),
                             lbi_inverse_pi_part(magnitude, lbi_inverse_pi_low)};
  return angle;
}

// The same without the selects, where lanes run together. It serves if x is near.
LBI_INLINE lbi_radians lbi_near_radians(float x) {
  return (lbi_radians){lbi_abs(x), lbi_inverse_pi_high[0], lbi_inverse_pi_low[0]};
}
LBI_INLINE lbi_float_trial lbi_sure_if_near(float x, float value) {
  return (lbi_float_trial){value, lbi_abs(x) < lbi_inverse_pi_starts[1]};
}

// The angle in half turns, less shifted - shifter, where shifted is near x * high + shifter. Where
// the first fma cancels it is exact, so beside two roundings the error is under 2^-58. In the last
// binades of a range, x * low can carry the result 0.06 past its usual bound. The approximations
// are then 7 bits worse, and the sweeps cover that.
LBI_INLINE double lbi_radians_offset(lbi_radians angle, double shifted, double shifter) {
  const double fraction = lbi_fma(angle.magnitude, angle.high, shifter - shifted);
  return lbi_fma(angle.magnitude, angle.low, fraction);
}

// The last bit of a double, as a sign.
LBI_INLINE float lbi_parity_of(double shifted) { return as_float((uint)as_ulong(shifted) << 31); }

// sin(pi r) for |r| <= 1/2, by an odd polynomial of degree 15. The two sets of coefficients are
// one fit, nudged for different inputs: their values differ by under 2^-48 of the result.
#define LBI_SINE(SCHEME, r, terms, rounding) lbi_round((r) * SCHEME((r) * (r), terms), rounding)

LBI_INLINE float lbi_sin_of_radians(lbi_radians angle, float x, lbi_rounding rounding) {
  const double shifted = lbi_fma(angle.magnitude, angle.high, 0x1.8p52);
  const double r = lbi_radians_offset(angle, shifted, 0x1.8p52);
  const float sine = LBI_SINE(LBI_ESTRIN, r, lbi_sine_terms, rounding);
  return lbi_times_sign_of(lbi_times_sign_of(sine, lbi_parity_of(shifted)), x);
}

LBI_INLINE float lbi_cos_of_radians(lbi_radians angle, lbi_rounding rounding) {
  // Doubles from 2^52 on are integers, so this shifter leaves the nearest half-integer. The sum is
  // never far below 2^52, as `high` is positive.
  const double shifter = 0x1p52 - 0.5;
  const double sum = lbi_fma(angle.magnitude, angle.high, shifter);
  const double shifted = sum > 0x1p52 ? sum : 0x1p52;
  const double r = lbi_radians_offset(angle, shifted, shifter);
  const float sine = LBI_SINE(LBI_ESTRIN, r, lbi_cosine_terms, rounding);
  return lbi_times_sign_of(-sine, lbi_parity_of(shifted));
}

LBI_INLINE float lbi_sin_of_half_turns(float x, lbi_rounding rounding) {
  const lbi_half_turns angle = lbi_reduce_half_turns(x);
  const float sine =
      lbi_times_sign_of(LBI_SINE(LBI_ESTRIN, angle.offset, lbi_sine_terms, rounding), angle.parity);
  // Adding 0 turns -0 into +0, so that the zero at an integer has the sign of x.
  return lbi_times_sign_of(lbi_plus_zero(sine), x);
}

LBI_INLINE float lbi_cos_of_half_turns(float x, lbi_rounding rounding) {
  const double r = 0.5 - lbi_abs(lbi_reduce_whole_turns(x));
  return LBI_SINE(LBI_HORNER, r, lbi_cosine_terms, rounding);
}

// tan(pi r) = r P(r^2) / Q(r^2) for |r| <= 1/4, with cubics P and Q; or its reciprocal.
LBI_INLINE float lbi_tangent(double r, bool is_inverted, lbi_rounding rounding) {
  const double odd = r * LBI_HORNER(r * r, lbi_tangent_numerator);
  const double even = LBI_HORNER(r * r, lbi_tangent_denominator);
  return lbi_round(lbi_divide(is_inverted ? even : odd, is_inverted ? odd : even), rounding);
}
