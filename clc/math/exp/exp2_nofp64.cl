// 2^x = e^z without double (reduction_nofp64.h), where z = x log(2) is within 2^-40.
#include "accurate.h"
#include "reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_exp2_nofp64_estimate(float x) {
  return lbi_ff_exp(lbi_multiply(lbi_words(lbi_ff_ln_2), x), 0x1p-40f, 0);
}

LBI_INLINE lbi_float_trial lbi_exp2_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_exp2_nofp64_estimate(x));
}

LBI_INLINE float lbi_exp2_nofp64_middle(float x) {
  return lbi_ff_far_exp(lbi_multiply(lbi_words(lbi_ff_ln_2), x), 0x1p-40f);
}

LBI_INLINE float lbi_exp2_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(exp2, rounding, x);
}
