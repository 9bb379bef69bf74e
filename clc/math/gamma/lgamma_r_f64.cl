// log|gamma(x)| in double, with gamma's sign. reduction_f64.h has the method and error of the quick
// and middle paths.
// accurate.h settles the other inputs.
#pragma once

#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_lgamma_r_f64_estimate(double x, LBI_PRIVATE int* sign) {
  return lbi_estimate_log_gamma(x, lbi_log_gamma_by_pieces(x), sign);
}

LBI_INLINE lbi_double_trial lbi_lgamma_r_f64_quick(double x, LBI_PRIVATE int* sign) {
  return lbi_try_to_round(lbi_lgamma_r_f64_estimate(x, sign));
}

LBI_INLINE lbi_estimate lbi_lgamma_r_f64_far(double x, LBI_PRIVATE int* sign) {
  return lbi_estimate_log_gamma(x, lbi_log_gamma_by_stirling(x), sign);
}

LBI_INLINE double lbi_lgamma_r_f64_middle(double x, LBI_PRIVATE int* sign) {
  return lbi_round_if_sure(lbi_lgamma_r_f64_far(x, sign));
}

LBI_INLINE double lbi_lgamma_r_f64(double x, LBI_PRIVATE int* sign) {
  return LBI_ACCURATE2_F64(lgamma_r, x, sign);
}
