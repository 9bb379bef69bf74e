// acosh(x) = log(x + sqrt(x^2 - 1)) without double.
#include "accurate.h"
#include "reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_acosh_nofp64_estimate(float x) {
  return lbi_valid_if(x > 1.0f, lbi_ff_area(x, -1.0f));
}

LBI_INLINE lbi_float_trial lbi_acosh_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_acosh_nofp64_estimate(x));
}

LBI_INLINE float lbi_acosh_nofp64_middle(float x) { return lbi_ff_far_area(x); }

LBI_INLINE float lbi_acosh_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(acosh, rounding, x);
}
