// x^y without double. power_nofp64.h has the method and the error.
#include "accurate.h"
#include "power_nofp64.h"

// Every y from 2^24 up is an even integer.
LBI_INLINE float lbi_ff_sign_of_pow(float x, float y) {
  const float capped = lbi_abs(y) < 0x1p24f ? lbi_abs(y) : 0x1p24f;
  const int whole = (int)capped;
  const bool is_integer = (as_uint((float)whole) == as_uint(capped));
  return ((as_int(x) >= 0) | is_integer) ? lbi_ff_sign_of_power(x, whole) : LBI_NAN;
}

LBI_INLINE lbi_ff_estimate lbi_pow_nofp64_estimate(float x, float y) {
  return lbi_ff_power(x, (lbi_ff){y, -0.0f}, lbi_ff_sign_of_pow(x, y));
}

LBI_INLINE lbi_float_trial lbi_pow_nofp64_quick(float x, float y) {
  return lbi_try_to_round(lbi_pow_nofp64_estimate(x, y));
}

LBI_INLINE float lbi_pow_nofp64_middle(float x, float y) {
  return lbi_ff_far_power(x, (lbi_ff){y, -0.0f}, lbi_ff_sign_of_pow(x, y));
}

LBI_INLINE float lbi_pow_nofp64(float x, float y, lbi_rounding rounding) {
  return LBI_ACCURATE2_F32(pow, rounding, x, y);
}
