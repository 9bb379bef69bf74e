// log|gamma(x)| in double: lgamma_r without the sign.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "lgamma_r_f64.cl"

LBI_INLINE lbi_double_trial lbi_lgamma_f64_quick(double x) {
  int sign;
  return lbi_lgamma_r_f64_quick(x, &sign);
}

LBI_INLINE double lbi_lgamma_f64_middle(double x) {
  int sign;
  return lbi_lgamma_r_f64_middle(x, &sign);
}

LBI_INLINE double lbi_lgamma_f64(double x) { return LBI_ACCURATE_F64(lgamma, x); }
