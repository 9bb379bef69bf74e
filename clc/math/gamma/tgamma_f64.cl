// gamma(x) in double. reduction_f64.h has the method and error of the quick and middle paths.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_tgamma_f64_estimate(double x) {
  return lbi_estimate_gamma(x, lbi_log_gamma_by_pieces(x));
}

LBI_INLINE lbi_double_trial lbi_tgamma_f64_quick(double x) {
  return lbi_try_to_round(lbi_tgamma_f64_estimate(x));
}

LBI_INLINE lbi_estimate lbi_tgamma_f64_far(double x) {
  return lbi_estimate_gamma(x, lbi_log_gamma_by_stirling(x));
}

LBI_INLINE double lbi_tgamma_f64_middle(double x) {
  return lbi_round_if_sure(lbi_tgamma_f64_far(x));
}

LBI_INLINE double lbi_tgamma_f64(double x) { return LBI_ACCURATE_F64(tgamma, x); }
