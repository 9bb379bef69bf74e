// x^n without double. power_nofp64.h has the method and the error.
#include "accurate.h"
#include "power_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_pown_nofp64_estimate(float x, int n) {
  return lbi_ff_power(x, lbi_ff_from_int(n), lbi_ff_sign_of_power(x, n));
}

LBI_INLINE lbi_float_trial lbi_pown_nofp64_quick(float x, int n) {
  return lbi_try_to_round(lbi_pown_nofp64_estimate(x, n));
}

LBI_INLINE float lbi_pown_nofp64_middle(float x, int n) {
  return lbi_ff_far_power(x, lbi_ff_from_int(n), lbi_ff_sign_of_power(x, n));
}

LBI_INLINE float lbi_pown_nofp64(float x, int n, lbi_rounding rounding) {
  return LBI_ACCURATE2_F32(pown, rounding, x, n);
}
