// What tgamma, lgamma and lgamma_r share. Negative arguments use the reflection formula
//   gamma(-y) = -1 / (gamma(1 + y) sin(pi y) / pi).
#pragma once

#include "../log/reduction_f32.h"
#include "../trig/reduction_f32.h"
#include "coefficients_f32.h"

// sin(pi r) / pi, for |r| <= 1/2.
LBI_INLINE double lbi_sine_over_pi(double r) {
  return lbi_term(r, LBI_ESTRIN(r * r, lbi_sinc_series));
}

// log |gamma(x)|, by the method that lgamma_f32.cl describes.
LBI_INLINE float lbi_log_gamma(float x, lbi_rounding rounding) {
  const double steps = 9;
  const bool is_negative = x < 0.0f;
  const bool is_large = lbi_reaches(x, 1.5f);
  const double y = lbi_abs((double)x);
  const double lowered = y - 1;
  const double t = is_large ? lowered : y;

  const double logarithm = lbi_log_in_steps(lbi_log_split(lbi_fma(t, 0.25, 0.75)), steps);
  const double rest = lbi_divide((t - 1) * LBI_SCALED_HORNER(t, lbi_lgamma_numerator, steps),
                                 LBI_ESTRIN(t, lbi_lgamma_denominator));
  const double log_factorial = lbi_fma(t + 0.5, logarithm, rest);

  const double offset = lbi_reduce_half_turns(x).offset;
  const double sine = lbi_sine_over_pi(lbi_abs(offset));
  const double divisor = is_negative ? sine : is_large ? 1.0 : y;
  const double total = (is_negative ? -log_factorial : log_factorial) -
                       lbi_log_in_steps(lbi_log_split(divisor), steps);
  const float value = lbi_round(total * (LB_LN_2_F64 / steps), rounding);

  const bool is_infinite = ((x <= 0.0f) & (offset == 0.0)) | (lbi_abs(x) == LBI_INFINITY);
  return is_infinite ? LBI_INFINITY : value;
}
