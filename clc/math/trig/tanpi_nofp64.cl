// tan(pi x), as a sine over a cosine, without double. sine_nofp64.h has the method and the error.
#include "accurate.h"
#include "sine_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_tanpi_nofp64_estimate(float x) {
  return lbi_ff_tan(lbi_ff_reduce_half_turns(x), x);
}

LBI_INLINE lbi_float_trial lbi_tanpi_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_tanpi_nofp64_estimate(x));
}

LBI_INLINE float lbi_tanpi_nofp64_middle(float x) {
  if (!lbi_ff_is_far_in_half_turns(x)) return lbi_ff_linear(x, lbi_ff_pi);
  return lbi_round_if_sure(lbi_ff_tan(lbi_ff_reduce_far_half_turns(x), x));
}

LBI_INLINE float lbi_tanpi_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(tanpi, rounding, x);
}
