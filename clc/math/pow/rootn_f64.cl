// x^(1/n) in double. reduction_f64.h has the quick path's method and error. n = 0 gives NaN.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_rootn_f64_estimate(double x, int n) {
  const double y = (double)n;
  const lbi_estimate logarithm = lbi_log_of_base(x, y);
  const lbi_estimate exponent = {lbi_normalize(lbi_quotient(logarithm.value, (lbi_dd){y, 0})),
                                 lbi_term(logarithm.error, lbi_abs(lbi_divide(1.0, y))),
                                 logarithm.scale, logarithm.is_valid};
  const bool is_real = as_long(as_ulong(x) & (ulong)~n << 63) == 0;
  return lbi_valid_if(is_real, lbi_power_from(exponent, x, (uint)n));
}

LBI_INLINE lbi_double_trial lbi_rootn_f64_quick(double x, int n) {
  return lbi_unless(n == 0, (double)LBI_NAN, lbi_try_to_round(lbi_rootn_f64_estimate(x, n)));
}

LBI_INLINE double lbi_rootn_f64(double x, int n) { return LBI_ACCURATE2_F64(rootn, x, n); }
