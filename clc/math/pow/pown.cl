#if LBI_FORM_F32
// pown(x, n) = x^n, and 1 for n = 0 whatever x is. Double holds every n exactly. power_f32.h has
// the method and the error analysis.
#include "shared/lanes_f32.h"
#include "shared/power_f32.h"

LBI_INLINE float lbi_pown_f32(float x, int n, lbi_rounding rounding) {
  // The estimate makes x^0 = 1 by itself, so only the rare x need a test of n.
  const uint magnitude = lbi_magnitude_bits(x);
  if (!lbi_is_positive_normal(magnitude) && n == 0) return 1;
  return lbi_signed_power(magnitude, n, lbi_sign_of_power(x, n), LBI_POWER, rounding);
}

LBI_INLINE lbi_float_trial lbi_pown_f32_lanes(float x, int n) {
  return lbi_try_power(lbi_abs(x), n, true, lbi_sign_of_power(x, n));
}
#endif

#if LBI_FORM_NOFP64
// x^n without double. power_nofp64.h has the method and the error.
#include "shared/power_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_pown_nofp64_quick(float x, int n) {
  return lbi_ff_power(x, lbi_ff_from_int(n), lbi_ff_sign_of_power(x, n));
}

LBI_INLINE float lbi_pown_nofp64_middle(float x, int n) {
  return lbi_ff_far_power(x, lbi_ff_from_int(n), lbi_ff_sign_of_power(x, n));
}
#endif

#if LB_FP64
// x^n in double. reduction_f64.h has the quick path's method and error.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_pown_f64_quick(double x, int n) {
  return lbi_estimate_power(x, (double)n, (uint)n);
}

LBI_INLINE double lbi_pown_f64_middle(double x, int n) {
  return lbi_far_power_from(lbi_log_of_power(lbi_far_log_of_base(x), (double)n), x, (n & 1) != 0);
}
#endif

#include "shared/accurate.h"

LBI_INLINE ulong lbi_pown_accurate(lbi_format format, ulong x, int n) {
  return lbi_pow_accurate(format, x, lbi_bits_of_int(n));
}
