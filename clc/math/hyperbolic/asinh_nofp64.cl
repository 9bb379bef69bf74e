// asinh(x) = log(a + sqrt(a^2 + 1)) without double, where a = |x|, or its series near 0.
#include "accurate.h"
#include "reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_asinh_nofp64_estimate(float x) {
  const float a = lbi_abs(x);
  const lbi_ff_estimate far = lbi_ff_area(a, 1.0f);
  return lbi_times_sign_of(lbi_ff_near_zero(a, -0x1.555556p-3f, 0.075f, -0x1.6db6dcp-5f, far), x);
}

LBI_INLINE lbi_float_trial lbi_asinh_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_asinh_nofp64_estimate(x));
}

LBI_INLINE float lbi_asinh_nofp64_middle(float x) {
  return lbi_times_sign_of(lbi_ff_far_area(lbi_abs(x)), x);
}

LBI_INLINE float lbi_asinh_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(asinh, rounding, x);
}
