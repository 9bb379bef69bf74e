// exp(y log(x)) without double. power_nofp64.h has the method and the error.
#include "accurate.h"
#include "power_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_powr_nofp64_estimate(float x, float y) {
  return lbi_ff_power(x, (lbi_ff){y, -0.0f}, as_int(x) >= 0 ? 1.0f : LBI_NAN);
}

LBI_INLINE lbi_float_trial lbi_powr_nofp64_quick(float x, float y) {
  return lbi_try_to_round(lbi_powr_nofp64_estimate(x, y));
}

LBI_INLINE float lbi_powr_nofp64_middle(float x, float y) {
  return lbi_ff_far_power(x, (lbi_ff){y, -0.0f}, as_int(x) >= 0 ? 1.0f : LBI_NAN);
}

LBI_INLINE float lbi_powr_nofp64(float x, float y, lbi_rounding rounding) {
  return LBI_ACCURATE2_F32(powr, rounding, x, y);
}
