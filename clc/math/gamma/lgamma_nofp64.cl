// log |gamma(x)| without double. reflection_nofp64.h has the method.
#include "accurate.h"
#include "reflection_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_lgamma_nofp64_estimate(float x) {
  int sign;
  return lbi_ff_log_gamma(x, &sign);
}

LBI_INLINE lbi_float_trial lbi_lgamma_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_lgamma_nofp64_estimate(x));
}

LBI_INLINE float lbi_lgamma_nofp64_middle(float x) {
  int sign;
  return lbi_ff_far_log_gamma(x, &sign);
}

LBI_INLINE float lbi_lgamma_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(lgamma, rounding, x);
}
