// sinh(x) = (e^x - e^-x) / 2 without double, or its series where that would cancel.
#include "accurate.h"
#include "reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_sinh_nofp64_estimate(float x) {
  const float a = lbi_abs(x);
  const lbi_ff_estimate far = lbi_ff_half_sum_of_exps(a, -1.0f);
  return lbi_times_sign_of(
      lbi_ff_near_zero(a, 0x1.555556p-3f, 0x1.111112p-7f, 0x1.a01a02p-13f, far), x);
}

LBI_INLINE lbi_float_trial lbi_sinh_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_sinh_nofp64_estimate(x));
}

LBI_INLINE float lbi_sinh_nofp64_middle(float x) {
  return lbi_abs(x) > 89.5f ? lbi_times_sign_of(LBI_INFINITY, x) : LBI_NAN;
}

LBI_INLINE float lbi_sinh_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(sinh, rounding, x);
}
