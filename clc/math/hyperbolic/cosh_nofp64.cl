// cosh(x) = (e^x + e^-x) / 2 without double.
#include "accurate.h"
#include "reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_cosh_nofp64_estimate(float x) {
  return lbi_ff_half_sum_of_exps(lbi_abs(x), 1.0f);
}

LBI_INLINE lbi_float_trial lbi_cosh_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_cosh_nofp64_estimate(x));
}

LBI_INLINE float lbi_cosh_nofp64_middle(float x) {
  return lbi_abs(x) > 89.5f ? LBI_INFINITY : LBI_NAN;
}

LBI_INLINE float lbi_cosh_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(cosh, rounding, x);
}
