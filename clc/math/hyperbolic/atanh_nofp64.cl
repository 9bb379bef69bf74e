// atanh(x) = log((1 + a) / (1 - a)) / 2 without double, where a = |x|, or its series near 0.
#include "accurate.h"
#include "reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_atanh_nofp64_estimate(float x) {
  const float a = lbi_abs(x);
  const lbi_ff_estimate twice =
      lbi_ff_log(lbi_quotient(lbi_fast_sum(1.0f, a), lbi_fast_sum(1.0f, -a)));
  const lbi_ff_estimate far = {lbi_ff_scale(twice.value, 0.5f), twice.error * 0.5f, twice.scale};
  return lbi_times_sign_of(lbi_ff_near_zero(a, 0x1.555556p-2f, 0.2f, 0x1.24924ap-3f, far), x);
}

LBI_INLINE lbi_float_trial lbi_atanh_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_atanh_nofp64_estimate(x));
}

LBI_INLINE float lbi_atanh_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(atanh, rounding, x);
}
