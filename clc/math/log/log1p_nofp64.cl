// log(1 + x) without double (reduction_nofp64.h). Below 2^-8, x itself is the reduced argument r.
// Above, the low word of 1 + x enters through the derivative, which errs by under 2^-45.
#include "accurate.h"
#include "reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_log1p_nofp64_estimate(float x) {
  const lbi_ff w = lbi_exact_sum(1.0f, x);
  const bool is_small = lbi_abs(x) < 0x1p-8f;
  lbi_ff_log_parts parts = lbi_ff_split_log(as_uint(w.high));
  parts.r = is_small ? x : parts.r;
  lbi_ff_estimate estimate = lbi_ff_join_log(parts);
  estimate.value.low =
      lbi_fma(is_small ? 0.0f : w.low, lbi_approximate_reciprocal(w.high), estimate.value.low);
  return lbi_valid_if((x > -1.0f) & (x != 0.0f), estimate);
}

LBI_INLINE lbi_float_trial lbi_log1p_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_log1p_nofp64_estimate(x));
}

LBI_INLINE float lbi_log1p_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(log1p, rounding, x);
}
