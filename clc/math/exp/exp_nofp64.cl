// e^x without double. reduction_nofp64.h has the method and the error.
#include "accurate.h"
#include "reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_exp_nofp64_estimate(float x) {
  return lbi_ff_exp((lbi_ff){x, -0.0f}, 0.0f, 0);
}

LBI_INLINE lbi_float_trial lbi_exp_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_exp_nofp64_estimate(x));
}

LBI_INLINE float lbi_exp_nofp64_middle(float x) { return lbi_ff_far_exp((lbi_ff){x, -0.0f}, 0.0f); }

LBI_INLINE float lbi_exp_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(exp, rounding, x);
}
