#if LBI_FORM_F32
// tgamma(x) in double, from gamma(1 + y) with y = |x|: divided by x, or reflected if x is negative.
//   gamma(1 + y) = 2^((y + 1/2) log2(1 + y / 4) + (2 - log2(e)) y) P(y) / Q(y),
// which is Lanczos's form with a rational of degree 5 fitted to the range of float.
//
// Its measured relative error is under 2^-45.5, worst at -0x1.2cb3f4p+5. Correct rounding is known
// by trying every input.
#include "../exp/shared/reduction_f32.h"
#include "shared/reflection_f32.h"

LBI_INLINE float lbi_tgamma_f32(float x, lbi_rounding rounding) {
  const double steps = 67;
  // A subnormal needs no reflection, and its flushed offset would make it a pole.
  const bool is_negative = x <= -0x1p-126f;
  const double v = lbi_clamp(x, -44.0f, 44.0f);
  const double y = lbi_abs(v);
  const double logarithm = lbi_log_in_steps(lbi_log_split(lbi_fma(y, 0.25, 1.0)), 1);
  const double exponent = lbi_fma(y + 0.5, logarithm, y * LBI_TGAMMA_SLOPE);
  const lbi_exp_fraction growth =
      lbi_exp_as_fraction(lbi_exp_split(is_negative ? -exponent : exponent, 1), 1);
  const double p = LBI_SCALED_HORNER(y, lbi_tgamma_numerator, steps);
  const double q = LBI_SCALED_HORNER(y, lbi_tgamma_denominator, steps);

  const lbi_half_turns angle = lbi_reduce_half_turns(x);
  const double reflected = p * -lbi_sine_over_pi(angle.offset);
  const double direct = q * v;
  const double quotient = lbi_divide(growth.numerator * (is_negative ? q : p),
                                     growth.denominator * (is_negative ? reflected : direct));

  // The nearest float is exact for a small factorial, and 8! is a midpoint of bf16.
  const bool is_integer = angle.offset == 0.0;
  const float value = lbi_round(quotient, is_integer ? LBI_TO_NEAREST : rounding);
  const float negative = is_integer ? LBI_NAN : lbi_times_sign_of(value, angle.parity);
  return is_negative ? negative : value;
}
#endif

#if LBI_FORM_NOFP64
// gamma(x) without double. reflection_nofp64.h has the method.
#include "../exp/shared/reduction_nofp64.h"
#include "shared/reflection_nofp64.h"

// gamma(x) 2^bias
LBI_INLINE lbi_ff_estimate lbi_ff_gamma(float x, int bias) {
  const lbi_ff_estimate exponent = lbi_ff_log_factorial(lbi_abs(x));
  const lbi_ff z =
      lbi_ff_scale(lbi_normalize(exponent.value), lbi_times_sign_of(exponent.scale, x));
  return lbi_ratio(lbi_ff_exp(z, exponent.error, bias),
                   lbi_ff_gamma_divisor(x, lbi_ff_reduce_half_turns(x)));
}

// A subnormal divisor could be flushed in the quotient's remainder, but not in its reciprocal.
// Without fma, so could the lower half of a divisor below 2^-103.
#ifdef LBI_LACKS_FMA
#define LBI_LEAST_GAMMA_DIVISOR 0x1p-103f
#else
#define LBI_LEAST_GAMMA_DIVISOR 0x1p-126f
#endif

LBI_INLINE lbi_ff_estimate lbi_tgamma_nofp64_quick(float x) {
  return lbi_valid_if(lbi_abs(x) >= LBI_LEAST_GAMMA_DIVISOR, lbi_ff_gamma(x, 0));
}

LBI_INLINE float lbi_tgamma_nofp64_middle(float x) {
  if (lbi_magnitude_bits(x) <= as_uint(0x1p-128f)) return lbi_times_sign_of(LBI_INFINITY, x);
  if (lbi_magnitude_bits(x) < as_uint(LBI_LEAST_GAMMA_DIVISOR)) {
    const lbi_ff_parts parts = lbi_ff_split(lbi_magnitude_bits(x), 1.0f);
    const lbi_ff inverse = lbi_quotient((lbi_ff){1.0f, 0.0f}, (lbi_ff){parts.significand, 0.0f});
    const lbi_ff_estimate estimate = {inverse, 0x1p-40f, lbi_times_sign_of(1.0f, x)};
    return lbi_round_scaled_if_sure(estimate, -parts.exponent);
  }
  if (!(lbi_abs(x) > 32.0f && lbi_abs(x) < 43.0f)) return LBI_NAN;
  const int bias = lbi_ff_exp_bias(x);
  return lbi_round_scaled_if_sure(lbi_ff_gamma(x, bias), -bias);
}
#endif

#if LB_FP64
// gamma(x) in double. reduction_f64.h has the method and error of the quick and middle paths.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_tgamma_f64_quick(double x) {
  const lbi_estimate g = lbi_log_gamma_by_pieces(x);
  const lbi_estimate power = lbi_estimate_exp(lbi_times_sign_of(g.value, x), g.error);
  return lbi_valid_if(g.is_valid, lbi_estimate_gamma(x, power));
}

// For a tiny x, gamma(x) is within 2^-900 of 1 / x, which is never within 2^-107 of a midpoint.
LBI_INLINE double lbi_tgamma_f64_middle(double x) {
  if (lbi_abs(x) <= 0x1p-900) return lbi_divide(1.0, x);
  if (x > 172) return (double)LBI_INFINITY;
  if (!(lbi_abs(x) >= 15 && x > -184)) return (double)LBI_NAN;
  const lbi_estimate g = lbi_log_gamma_by_stirling(x);
  const lbi_estimate power = lbi_estimate_biased_exp(lbi_times_sign_of(g.value, x), g.error);
  return lbi_round_scaled_if_sure(lbi_estimate_gamma(x, power), -lbi_exp_bias(x));
}
#endif

#include "shared/accurate.h"

LBI_WIDE_CALLER ulong lbi_tgamma_accurate(lbi_format format, ulong x) {
  if (lbi_bits_abs(x) == 0) return x | LBI_WIDE_INFINITY;
  const int sign = lbi_sign_of_gamma(x);
  if (sign == 0) return LBI_WIDE_NAN;
  // An ulp from -n, |gamma| is 1 / (ulp n!), which is under 2^-range from these n on.
  if (lbi_bits_reach(x, format == LBI_F64 ? 184 : 43)) {
    return sign < 0 ? LBI_WIDE_SIGN : lbi_limit_of_exp(x);
  }
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  // gamma(x) = (1 - 0.58 x + ...) / x.
  if (y.exponent < 16 - 32 * y.count) {
    lbi_wide_invert(&y, &y);
  } else {
    lbi_wide divisor;
    lbi_wide_gamma(&y, &divisor);
    lbi_wide_exp(&y);
    lbi_wide_divide(&y, &y, &divisor);
  }
  return lbi_wide_round(format, &y);
}
