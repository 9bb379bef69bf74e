// sin(pi x) and cos(pi x), from one reduction, without double. sine_nofp64.h has the method and the
// error.
#include "accurate.h"
#include "sine_nofp64.h"

LBI_INLINE lbi_float_trial lbi_sincospi_nofp64_quick(float x, LBI_PRIVATE float* cosine) {
  return lbi_ff_sincos(lbi_ff_reduce_half_turns(x), x, cosine);
}

LBI_INLINE float lbi_sincospi_nofp64_middle(float x, LBI_PRIVATE float* cosine) {
  *cosine = 1.0f;  // Of a tiny x.
  if (!lbi_ff_is_far_in_half_turns(x)) return lbi_ff_linear(x, lbi_ff_pi);
  return lbi_nan_if_unsure(lbi_ff_sincos(lbi_ff_reduce_far_half_turns(x), x, cosine));
}

LBI_INLINE float lbi_sincospi_nofp64(float x, LBI_PRIVATE float* cosine, lbi_rounding rounding) {
  *cosine = LBI_ACCURATE_F32(cospi, rounding, x);
  return LBI_ACCURATE_F32(sinpi, rounding, x);
}
