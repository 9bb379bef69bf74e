// The quick gamma functions in double: gamma(x) = e^g / w.
//
//   x >= 1/2       g = log(gamma(x))       w = 1
//   0 < x < 1/2    g = log(gamma(1 + x))   w = x
//   x < 0          g = -log(gamma(1 - x))  w = sin(pi x) / pi
//
// Up to 16, g comes from polynomial pieces. Two are centred on its zeros, 1 and 2, so the error
// shrinks with the value there. Larger arguments take Stirling's series, in the middle path.
#pragma once

#include "../../../arith/pieces.h"
#include "../../exp/shared/reduction_f64.h"
#include "../../log/shared/reduction_f64.h"
#include "../../trig/shared/reduction_f64.h"
#include "../tables/f64.h"

LBI_INLINE double lbi_gamma_shift(double x) { return x < 0.5 ? 1.0 : 0.0; }

// g, but for the minus sign that a negative x gives it.
LBI_INLINE lbi_estimate lbi_log_gamma_by_pieces(double x) {
  const lbi_place place = lbi_place_in_binades(lbi_abs(x), lbi_gamma_shift(x), 0.5, 3);
  const lbi_dd g = LBI_PIECE(place.t, place.index, lbi_log_gamma_pieces, LBI_LOG_GAMMA_PIECES);
  const double error =
      lbi_fma(lbi_abs(place.t), LBI_LOG_GAMMA_PIECES_ERROR, lbi_abs(g.high) * 0x1p-96);
  const bool is_in_range = (place.index <= LBI_LOG_GAMMA_PIECES_LAST) & (lbi_abs(x) > 0x1p-900);
  return (lbi_estimate){g, error, 1, is_in_range};
}

// The same for a = |x| >= 15: (a -+ 1/2) log(a) - a + log(2 pi) / 2 + 1 / (12 a) + P(1 / a^2) /
// a^3. The last term is under 2^-20.2, and has 12 u of error: 2^-69.6. The other sums bring 2^-100
// of the value, for which the logarithm's error has room.
LBI_INLINE lbi_estimate lbi_log_gamma_by_stirling(double x) {
  const double a = lbi_abs(x);
  const lbi_estimate logarithm = lbi_estimate_log(a, LBI_FINE);
  const lbi_dd factor = lbi_fast_sum(a, x < 0 ? 0.5 : -0.5);
  const lbi_dd leading = lbi_add(lbi_multiply(lbi_normalize(logarithm.value), factor), -a);
  const lbi_dd first = lbi_quotient((lbi_dd){1, 0}, lbi_exact_product(12.0, a));
  const double inverse = lbi_divide(1.0, a);
  const double square = inverse * inverse;
  const double tail = lbi_term(square * inverse, LBI_HORNER(square, lbi_stirling_tail));
  const lbi_dd series = lbi_fast_add(lbi_words(lbi_stirling_constant), first);
  const lbi_dd sum = lbi_fast_add(leading, series);
  return (lbi_estimate){lbi_fast_sum(sum.high, sum.low + tail),
                        lbi_fma(logarithm.error, factor.high, 0x1p-69), 1,
                        lbi_is_between(a, 15, 0x1p900)};
}

// |w|, with its sign as the scale. It is the sum of a term for each sign of x, of which one is 0.
LBI_INLINE lbi_estimate lbi_gamma_divisor(double x) {
  const double negative = x < 0 ? x : 0;
  const double direct = lbi_fma(lbi_gamma_shift(x), x - negative, 1 - lbi_gamma_shift(x));
  const lbi_estimate sine = lbi_estimate_sine(lbi_steps_of_half_turns(negative), LBI_COARSE);
  const lbi_dd reflected = lbi_multiply(lbi_normalize(sine.value), lbi_words(lbi_gamma_inverse_pi));
  const lbi_dd magnitude = lbi_times_sign_of(reflected, reflected.high);
  const double sign = lbi_times_sign_of(lbi_times_sign_of(sine.scale, reflected.high), x);
  return (lbi_estimate){{magnitude.high + direct, magnitude.low},
                        sine.error * lbi_gamma_inverse_pi[0],
                        sign,
                        x > -0x1p43};
}

// From e^g. The relative errors add, and have room for the quotient's. At a pole w is 0, and the
// value NaN.
LBI_INLINE lbi_estimate lbi_estimate_gamma(double x, lbi_estimate power) {
  const lbi_estimate w = lbi_gamma_divisor(x);
  const lbi_dd value = lbi_quotient(lbi_normalize(power.value), w.value);
  const double error =
      lbi_term(lbi_fma(value.high, w.error, power.error), lbi_divide(1.0, w.value.high));
  return (lbi_estimate){value, error, power.scale * w.scale, power.is_valid};
}

// g - log|w|. Its error is absolute, so next to the zeros on the negative axis the test fails. w's
// error has room for the 2^-100 of its logarithm, and that one's for the sum's rounding.
LBI_INLINE lbi_estimate lbi_estimate_log_gamma(double x, lbi_estimate g) {
  const lbi_estimate w = lbi_gamma_divisor(x);
  const lbi_estimate log_w = lbi_estimate_log(w.value);
  const lbi_dd sum = lbi_add(lbi_times_sign_of(g.value, x), lbi_negate(log_w.value.high));
  const double error = lbi_fma(w.error, lbi_divide(1.0, w.value.high), g.error + log_w.error);
  return (lbi_estimate){
      {sum.high, sum.low - log_w.value.low}, error, 1, g.is_valid && w.is_valid && log_w.is_valid};
}
