// log2(x) = log(x) log2(e) without double (reduction_nofp64.h).
#include "accurate.h"
#include "reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_log2_nofp64_estimate(float x) {
  return lbi_multiply(lbi_ff_log(x), lbi_ff_log2_e);
}

LBI_INLINE lbi_float_trial lbi_log2_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_log2_nofp64_estimate(x));
}

LBI_INLINE float lbi_log2_nofp64_middle(float x) {
  if (!lbi_ff_is_positive_subnormal(x)) return LBI_NAN;
  return lbi_round_if_sure(lbi_multiply(lbi_ff_log_of_any(x), lbi_ff_log2_e));
}

LBI_INLINE float lbi_log2_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(log2, rounding, x);
}
