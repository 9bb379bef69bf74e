// tanh(x) in double. With m = e^(2 |x|) - 1, the quick path is m / (m + 2). An error of m counts
// 2 / (m + 2)^2 times, at most 1 / (m + 2), and the quotient brings 2^-99. Beyond 20 the
// result is +-1.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_tanh_f64_estimate(double x) {
  const lbi_estimate m = lbi_estimate_expm1(2 * lbi_abs(x), false);
  const lbi_dd dividend = lbi_normalize(m.value);
  const lbi_dd divisor = lbi_add(dividend, 2.0);
  const lbi_dd value = lbi_quotient(dividend, divisor);
  const double error = lbi_fma(m.error, lbi_divide(1.0, divisor.high), value.high * 0x1p-98);
  return (lbi_estimate){value, error, lbi_times_sign_of(1.0, x), m.is_valid};
}

LBI_INLINE lbi_double_trial lbi_tanh_f64_quick(double x) {
  const double limited = lbi_abs(x) > 20 ? 20 : lbi_abs(x);
  return lbi_try_to_round(lbi_times_sign_of(lbi_tanh_f64_estimate(limited), x));
}

LBI_INLINE double lbi_tanh_f64(double x) { return LBI_ACCURATE_F64(tanh, x); }
