// The quick powers in double: |x|^y = e^(y log|x|).
//
// The exponent's error is the logarithm's times |y|, which has room for the 2^-99 of a product or
// quotient in two words, and it adds to the exponential's relative error. A result that is a
// double passes the rounding test like any other; one that is a midpoint cannot.
#pragma once

#include "../../exp/shared/reduction_f64.h"
#include "../../log/shared/reduction_f64.h"

// log|x|, normalised. It takes 0 for 1 and says so with a scale of 0, which is valid if the power
// is positive. The conditions are sums, so that none becomes a branch that is hard to predict.
LBI_INLINE lbi_estimate lbi_log_of_base(double x, double y) {
  const double if_zero = x == 0 ? 1.0 : 0.0;
  const lbi_estimate logarithm = lbi_estimate_log(lbi_abs(x) + if_zero, LBI_FINE);
  return (lbi_estimate){lbi_normalize(logarithm.value), logarithm.error, 1 - if_zero,
                        logarithm.is_valid && lbi_abs(x) + (y > 0 ? 1.0 : 0.0) != 0};
}

// The last bit of `parity` says whether a minus sign of x carries over.
LBI_INLINE lbi_estimate lbi_power_from(lbi_estimate exponent, double x, ulong parity) {
  const lbi_estimate power = lbi_estimate_exp(exponent.value, exponent.error);
  const double scale =
      lbi_times_sign_of(power.scale * exponent.scale, as_double(as_ulong(x) & parity << 63));
  return (lbi_estimate){power.value, power.error, scale, power.is_valid && exponent.is_valid};
}

LBI_INLINE lbi_estimate lbi_log_of_power(lbi_estimate logarithm, double y) {
  return (lbi_estimate){lbi_multiply(logarithm.value, y), lbi_term(logarithm.error, lbi_abs(y)),
                        logarithm.scale, logarithm.is_valid};
}

LBI_INLINE lbi_estimate lbi_estimate_power(double x, double y, ulong parity) {
  return lbi_power_from(lbi_log_of_power(lbi_log_of_base(x, y), y), x, parity);
}

// The same two steps for a subnormal or huge x, or a result near or beyond an end of the range.
LBI_INLINE lbi_estimate lbi_far_log_of_base(double x) {
  lbi_estimate logarithm = lbi_estimate_far_log(lbi_abs(x), 0);
  logarithm.value = lbi_normalize(logarithm.value);
  return logarithm;
}

LBI_INLINE double lbi_far_power_from(lbi_estimate exponent, double x, bool is_odd) {
  if (!exponent.is_valid) return (double)LBI_NAN;
  return lbi_times_sign_of(lbi_far_exp(exponent.value, exponent.error, 0), is_odd ? x : 1.0);
}
