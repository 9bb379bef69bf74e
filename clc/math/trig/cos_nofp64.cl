// cos(x) without double. sine_nofp64.h has the method and the error.
#include "accurate.h"
#include "sine_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_cos_nofp64_estimate(float x) {
  return lbi_ff_cos(lbi_ff_reduce_radians(x));
}

LBI_INLINE lbi_float_trial lbi_cos_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_cos_nofp64_estimate(x));
}

LBI_INLINE float lbi_cos_nofp64_middle(float x) {
  if (!lbi_ff_is_far_in_radians(x)) return LBI_NAN;
  return lbi_round_if_sure(lbi_ff_cos(lbi_ff_reduce_far_radians(x)));
}

LBI_INLINE float lbi_cos_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(cos, rounding, x);
}
