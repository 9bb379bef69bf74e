// x^(1/n) without double. power_nofp64.h has the method and the error.
#include "accurate.h"
#include "power_nofp64.h"

LBI_INLINE lbi_ff lbi_ff_inverse_of(int n) {
  return lbi_quotient((lbi_ff){1.0f, -0.0f}, lbi_ff_from_int(n));
}

LBI_INLINE float lbi_ff_sign_of_root(float x, int n) {
  const bool is_real = (n != 0) & ((as_int(x) >= 0) | ((n & 1) != 0));
  return is_real ? lbi_ff_sign_of_power(x, n) : LBI_NAN;
}

LBI_INLINE lbi_ff_estimate lbi_rootn_nofp64_estimate(float x, int n) {
  return lbi_ff_power(x, lbi_ff_inverse_of(n), lbi_ff_sign_of_root(x, n));
}

LBI_INLINE lbi_float_trial lbi_rootn_nofp64_quick(float x, int n) {
  return lbi_try_to_round(lbi_rootn_nofp64_estimate(x, n));
}

LBI_INLINE float lbi_rootn_nofp64_middle(float x, int n) {
  return lbi_ff_far_power(x, lbi_ff_inverse_of(n), lbi_ff_sign_of_root(x, n));
}

LBI_INLINE float lbi_rootn_nofp64(float x, int n, lbi_rounding rounding) {
  return LBI_ACCURATE2_F32(rootn, rounding, x, n);
}
