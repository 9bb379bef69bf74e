// What the quick paths without double compute: a float-float value and a bound on its error.
//
// The bounds are near 2^-35, so about one result in a thousand is left to the rare path. They allow
// for the worst reciprocal and square root that OpenCL permits. tests/nofp64/ measures each of them
// with such seeds, and the functions of one argument are also swept.
#pragma once

#include "polynomial.h"
#include "scaling.h"

// The exact result is scale * (value +- error). `error` also covers 2^-24 |value.low|, which the
// rounding test loses. `scale` is a signed power of two, or NaN for an argument out of range.
typedef struct {
  lbi_ff value;
  float error;
  float scale;
} lbi_ff_estimate;

// For a result that is a normal float.
LBI_OVERLOAD lbi_float_trial lbi_try_to_round(lbi_ff_estimate x) {
  return lbi_try_to_round(x.value.high, x.value.low, x.error, x.scale);
}

LBI_OVERLOAD float lbi_round_if_sure(lbi_ff_estimate x) {
  return lbi_nan_if_unsure(lbi_try_to_round(x));
}

// The same for x 2^exponent, which may be subnormal or overflow. x.value is positive.
LBI_OVERLOAD float lbi_round_scaled_if_sure(lbi_ff_estimate x, int exponent) {
  const int total = exponent + (int)(lbi_magnitude_bits(x.scale) >> 23) - 127;
  const lbi_ff above = lbi_fast_sum(x.value.high, x.value.low + x.error);
  const lbi_ff below = lbi_fast_sum(x.value.high, x.value.low - x.error);
  const float result = lbi_ff_round_scaled(above, total, LBI_TO_NEAREST);
  const bool is_sure =
      as_uint(result) == as_uint(lbi_ff_round_scaled(below, total, LBI_TO_NEAREST));
  const bool is_valid = !lbi_is_nan(x.scale) && lbi_ff_is_positive_finite(as_uint(below.high));
  return is_sure && is_valid ? lbi_times_sign_of(result, x.scale) : LBI_NAN;
}

LBI_OVERLOAD lbi_ff_estimate lbi_valid_if(bool is_in_range, lbi_ff_estimate x) {
  return (lbi_ff_estimate){x.value, x.error, is_in_range ? x.scale : LBI_NAN};
}

// For an odd function, from its estimate at |x|.
LBI_OVERLOAD lbi_ff_estimate lbi_times_sign_of(lbi_ff_estimate x, float source) {
  return (lbi_ff_estimate){x.value, x.error, lbi_times_sign_of(x.scale, source)};
}

// Exact for a signed power of two, barring underflow.
LBI_INLINE lbi_ff lbi_ff_scale(lbi_ff x, float factor) {
  return (lbi_ff){lbi_term(x.high, factor), lbi_term(x.low, factor)};
}

// Adding this rounds a number below 2^22 to an integer, which the sum's last bits then hold.
#define LBI_FF_SHIFTER 0x1.8p23f

LBI_OVERLOAD lbi_ff lbi_words(LBI_CONSTANT float* words) { return (lbi_ff){words[0], words[1]}; }

// x times a constant of two words. The low word is rounded twice and the product of the low words
// is left out: 2^-22 |x.value.low| and 2^-45 |x.value|.
LBI_OVERLOAD lbi_ff_estimate lbi_multiply(lbi_ff_estimate x, LBI_CONSTANT float* factor) {
  const float error = lbi_loose_fma(lbi_abs(x.value.low), 0x1p-22f, x.error);
  return (lbi_ff_estimate){lbi_multiply(x.value, lbi_words(factor)), lbi_term(error, factor[0]),
                           x.scale};
}

// a / b, by one reciprocal and the remainder. With low words under 2^-20 of the high ones, the
// relative error is under 2^-38; with normalised ones, 2^-41.
LBI_OVERLOAD lbi_ff lbi_quotient(lbi_ff a, lbi_ff b) {
  const float inverse = lbi_approximate_reciprocal(b.high);
  const float high = lbi_term(a.high, inverse);
  const float remainder = lbi_near_fma(-high, b.low, lbi_near_fma(-high, b.high, a.high) + a.low);
  return (lbi_ff){high, lbi_term(remainder, inverse)};
}

// The error is (a.error + |a / b| b.error) / |b|; the two must have room for the quotient's own.
LBI_OVERLOAD lbi_ff_estimate lbi_ratio(lbi_ff_estimate a, lbi_ff_estimate b) {
  const lbi_ff divisor = lbi_normalize(b.value);
  const lbi_ff value = lbi_quotient(lbi_normalize(a.value), divisor);
  const float inverse = lbi_abs(lbi_approximate_reciprocal(divisor.high));
  return (lbi_ff_estimate){value,
                           lbi_term(lbi_loose_fma(lbi_abs(value.high), b.error, a.error), inverse),
                           a.scale * b.scale};
}

// The square root of a normalised a > 2^-80, by a Newton step, within 2^-39 of itself. NaN for 0.
LBI_OVERLOAD lbi_ff lbi_square_root(lbi_ff a) {
  const float inverse = lbi_approximate_rsqrt(a.high);
  const float high = lbi_term(a.high, inverse);
  return (lbi_ff){high, lbi_term(lbi_near_fma(-high, high, a.high) + a.low, 0.5f * inverse)};
}

// x^2 + c for c = 1 or -1, normalised and within 2^-46 of itself: where it cancels, it is exact.
LBI_INLINE lbi_ff lbi_ff_square_plus(float x, float c) {
  return lbi_normalize(lbi_add(lbi_exact_product(x, x), c));
}

// `far`, or below 2^-5 an odd function's series a + c3 a^3 + c5 a^5 + c7 a^7. Its low word takes
// four roundings and the test one more.
LBI_INLINE lbi_ff_estimate lbi_ff_near_zero(float a, float c3, float c5, float c7,
                                            lbi_ff_estimate far) {
  const float square = a * a;
  const float low = lbi_term(a * square, lbi_loose_fma(lbi_loose_fma(c7, square, c5), square, c3));
  const bool is_near = a < 0x1p-5f;
  return (lbi_ff_estimate){lbi_select(is_near, (lbi_ff){a, low}, far.value),
                           is_near ? lbi_term(lbi_abs(low), 0x1.8p-22f) : far.error, far.scale};
}

// slope x, for a function that is linear to 2^-46 below 2^-25; NaN for any other x.
LBI_INLINE float lbi_ff_linear(float x, LBI_CONSTANT float* slope) {
  const uint bits = lbi_magnitude_bits(x);
  if (bits - 1u >= as_uint(0x1p-25f)) return LBI_NAN;
  const lbi_ff_parts parts = lbi_ff_split(bits, 1.0f);
  const lbi_ff value = lbi_multiply(lbi_words(slope), parts.significand);
  const lbi_ff_estimate estimate = {value, value.high * 0x1p-44f, lbi_times_sign_of(1.0f, x)};
  return lbi_round_scaled_if_sure(estimate, parts.exponent);
}
