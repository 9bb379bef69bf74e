// The gamma functions without double, from L(a) = log(gamma(1 + a)) with a = |x|:
//   gamma(a) = e^L(a) / a,   gamma(-a) = -e^-L(a) / (sin(pi a) / pi).
#pragma once

#include "../../../arith/pieces_nofp64.h"
#include "../../log/shared/reduction_nofp64.h"
#include "../../trig/shared/sine_nofp64.h"
#include "../tables/nofp64.h"

// L(a) for a < 63, from a table of quintics. Two pieces are centred on its zeros, 0 and 1, so
// the error shrinks with the value there.
LBI_INLINE lbi_ff_estimate lbi_ff_log_factorial(float a) {
  const lbi_ff_place place = lbi_ff_find_piece(a, lbi_ff_log_factorial_pieces,
                                               LBI_FF_LAST_ROW(lbi_ff_log_factorial_pieces));
  const lbi_ff value = lbi_ff_piece(place);
  const float rest = lbi_loose_fma(lbi_abs(place.t), 0x1p-35f, lbi_abs(value.high) * 0x1p-44f);
  return lbi_valid_if(a < 63.0f, (lbi_ff_estimate){value, lbi_ff_piece_error(value, rest), 1.0f});
}

// The magnitude of the divisor, with the sign of gamma(x) as its scale. Below 2^-30 the sine is
// linear. Its error here follows its low word, which meets ten roundings or omitted low words.
LBI_INLINE lbi_ff_estimate lbi_ff_gamma_divisor(float x, lbi_ff_angle half_turns) {
  lbi_ff_estimate sine = lbi_ff_sine(half_turns, 0u);
  sine.error = lbi_loose_fma(lbi_abs(sine.value.low), 0x1.4p-21f,
                             lbi_loose_fma(lbi_abs(sine.value.high), 0x1p-42f, half_turns.error));
  sine = lbi_multiply(sine, lbi_ff_one_over_pi);
  const float sign = lbi_times_sign_of(1.0f, sine.value.high);
  const bool is_reflected = x < -0x1p-30f;
  const lbi_ff magnitude = lbi_normalize(lbi_ff_scale(sine.value, sign));
  return (lbi_ff_estimate){lbi_select(is_reflected, magnitude, (lbi_ff){lbi_abs(x), 0.0f}),
                           is_reflected ? sine.error : 0.0f,
                           is_reflected ? -sign : lbi_times_sign_of(1.0f, x)};
}

// Near the negative zeros of log |gamma(x)| the two terms cancel, and the rounding test fails.
LBI_INLINE lbi_ff_estimate lbi_ff_log_gamma(float x, lbi_ff_estimate log_factorial,
                                            lbi_ff_angle half_turns) {
  const lbi_ff_estimate divisor = lbi_ff_gamma_divisor(x, half_turns);
  const lbi_ff_estimate logarithm = lbi_ff_log(divisor.value.high);
  const float inverse = lbi_approximate_reciprocal(divisor.value.high);
  const lbi_ff first = lbi_ff_scale(log_factorial.value, lbi_times_sign_of(1.0f, x));
  const float low = first.low - lbi_near_fma(divisor.value.low, inverse, logarithm.value.low);
  const lbi_ff value = lbi_add((lbi_ff){first.high, low}, -logarithm.value.high);
  // The low words are rounded twice more here, for which their errors grow by three eighths.
  const float error =
      lbi_loose_fma(log_factorial.error + logarithm.error, 1.375f, divisor.error * inverse);
  return (lbi_ff_estimate){value, error, log_factorial.scale * logarithm.scale};
}

// For a >= 63, by Stirling's series: L(a) = a (log(a) - 1) + log(2 pi a) / 2 + 1 / (12 a) - ...
// From 2^60 on the first term is enough, and it is scaled so as not to overflow before its time.
LBI_INLINE lbi_ff_estimate lbi_ff_stirling(float a) {
  const lbi_ff_estimate logarithm = lbi_ff_log(a);
  const float shrunk = a < 0x1p60f ? a : a * 0x1p-8f;
  const float inverse = lbi_approximate_reciprocal(a);
  lbi_ff rest = lbi_fast_add(lbi_ff_scale(logarithm.value, 0.5f), lbi_words(lbi_ff_half_log_2_pi));
  rest.low = lbi_near_fma(inverse, lbi_near_fma(inverse * inverse, -0x1.6c16c2p-9f, 0x1.555556p-4f),
                          rest.low);
  const lbi_ff value = lbi_fast_add(lbi_multiply(lbi_add(logarithm.value, -1.0f), shrunk), rest);
  return (lbi_ff_estimate){value, value.high * 0x1p-37f,
                           logarithm.scale * (a < 0x1p60f ? 1.0f : 0x1p8f)};
}
