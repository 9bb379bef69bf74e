// atan(x) / pi without double. angle_nofp64.h has the method and the error.
#include "accurate.h"
#include "angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_atanpi_nofp64_estimate(float x) {
  return lbi_multiply(lbi_ff_atan2(x, 1.0f), lbi_ff_inverse_pi);
}

LBI_INLINE lbi_float_trial lbi_atanpi_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_atanpi_nofp64_estimate(x));
}

LBI_INLINE float lbi_atanpi_nofp64_middle(float x) { return lbi_ff_linear(x, lbi_ff_inverse_pi); }

LBI_INLINE float lbi_atanpi_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(atanpi, rounding, x);
}
