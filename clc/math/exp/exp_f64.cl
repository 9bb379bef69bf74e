// e^x in double. reduction_f64.h has the quick path's method and error, 2^-69.7.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_exp_f64_estimate(double x) {
  return lbi_estimate_exp((lbi_dd){x, 0}, 0);
}

LBI_INLINE lbi_double_trial lbi_exp_f64_quick(double x) {
  return lbi_try_to_round(lbi_exp_f64_estimate(x));
}

LBI_INLINE double lbi_exp_f64(double x) { return LBI_ACCURATE_F64(exp, x); }
