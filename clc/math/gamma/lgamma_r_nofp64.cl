// log |gamma(x)| and the sign of gamma(x), without double. reflection_nofp64.h has the method.
#include "accurate.h"
#include "reflection_nofp64.h"

LBI_INLINE lbi_float_trial lbi_lgamma_r_nofp64_quick(float x, LBI_PRIVATE int* sign) {
  return lbi_try_to_round(lbi_ff_log_gamma(x, sign));
}

LBI_INLINE float lbi_lgamma_r_nofp64_middle(float x, LBI_PRIVATE int* sign) {
  return lbi_ff_far_log_gamma(x, sign);
}

LBI_INLINE float lbi_lgamma_r_nofp64(float x, LBI_PRIVATE int* sign, lbi_rounding rounding) {
  return LBI_ACCURATE2_F32(lgamma_r, rounding, x, sign);
}
