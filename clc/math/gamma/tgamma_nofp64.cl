// gamma(x) without double. reflection_nofp64.h has the method.
#include "../exp/reduction_nofp64.h"
#include "accurate.h"
#include "reflection_nofp64.h"

// gamma(x) 2^bias
LBI_INLINE lbi_ff_estimate lbi_ff_gamma(float x, int bias) {
  const lbi_ff_estimate exponent = lbi_ff_log_factorial(lbi_abs(x));
  const lbi_ff z =
      lbi_ff_scale(lbi_normalize(exponent.value), lbi_times_sign_of(exponent.scale, x));
  return lbi_ratio(lbi_ff_exp(z, exponent.error, bias),
                   lbi_ff_gamma_divisor(x, lbi_ff_reduce_half_turns(x)));
}

// A subnormal divisor could be flushed in the quotient's remainder, but not in its reciprocal.
LBI_INLINE lbi_ff_estimate lbi_tgamma_nofp64_estimate(float x) {
  return lbi_valid_if(lbi_abs(x) >= 0x1p-126f, lbi_ff_gamma(x, 0));
}

LBI_INLINE lbi_float_trial lbi_tgamma_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_tgamma_nofp64_estimate(x));
}

LBI_INLINE float lbi_tgamma_nofp64_middle(float x) {
  if (lbi_magnitude_bits(x) <= as_uint(0x1p-128f)) return lbi_times_sign_of(LBI_INFINITY, x);
  if (!(lbi_abs(x) > 32.0f && lbi_abs(x) < 43.0f)) return LBI_NAN;
  const int bias = lbi_ff_exp_bias(x);
  return lbi_round_scaled_if_sure(lbi_ff_gamma(x, bias), -bias);
}

LBI_INLINE float lbi_tgamma_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(tgamma, rounding, x);
}
