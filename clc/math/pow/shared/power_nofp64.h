// |x|^y = e^z without double, where z = y log|x|.
//
// z errs by |y| times the logarithm's error, and by under 2^-40 |z| more: the product's roundings,
// rootn's 1 / n, and what a larger low word costs the exponential. That absolute error becomes a
// relative one of the result. Midpoints and near ones fail the rounding test, and accurate.h
// settles them.
#pragma once

#include "../../exp/shared/reduction_nofp64.h"
#include "../../log/shared/reduction_nofp64.h"

// z; its value is NaN where the logarithm is not valid.
LBI_INLINE lbi_ff_estimate lbi_ff_log_of_power(lbi_ff_estimate logarithm, lbi_ff y) {
  const lbi_ff z = lbi_multiply(lbi_normalize(logarithm.value), y);
  const float error = lbi_loose_fma(lbi_abs(y.high), logarithm.error, lbi_abs(z.high) * 0x1p-40f);
  return (lbi_ff_estimate){{lbi_term(z.high, logarithm.scale), z.low}, error, 1.0f};
}

// In both, `sign` is 1 or -1, or NaN where the power is not real.
LBI_INLINE lbi_ff_estimate lbi_ff_power(float x, lbi_ff y, float sign) {
  const lbi_ff_estimate z = lbi_ff_log_of_power(lbi_ff_log(lbi_abs(x)), y);
  lbi_ff_estimate power = lbi_ff_exp(z.value, z.error, 0);
  power.scale *= sign;
  return power;
}

// For a subnormal x, or a result near or beyond an end of the normal range.
LBI_INLINE float lbi_ff_far_power(float x, lbi_ff y, float sign) {
  if (lbi_is_nan(sign)) return sign;
  const lbi_ff_estimate z = lbi_ff_log_of_power(lbi_ff_log_of_any(lbi_abs(x)), y);
  if (lbi_abs(z.value.high) < 86.0f)
    return lbi_times_sign_of(lbi_round_if_sure(lbi_ff_exp(z.value, z.error, 0)), sign);
  return lbi_times_sign_of(lbi_ff_far_exp(z.value, z.error), sign);
}

// The sign of x^n and of its n-th root.
LBI_INLINE float lbi_ff_sign_of_power(float x, int n) {
  return lbi_times_sign_of(1.0f, as_float(as_uint(x) & ((uint)n << 31)));
}

LBI_INLINE lbi_ff lbi_ff_from_int(int n) {
  return lbi_fast_sum((float)(n & ~255), (float)(n & 255));
}
