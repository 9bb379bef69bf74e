// pown(x, n) = x^n, and 1 for n = 0 whatever x is. Double holds every n exactly. power_f32.h has
// the method and the error analysis.
#include "../../arith/rounding.h"
#include "lanes_f32.h"
#include "power_f32.h"

LBI_INLINE float lbi_pown_f32(float x, int n, lbi_rounding rounding) {
  // The estimate makes x^0 = 1 by itself, so only the rare x need a test of n.
  const uint magnitude = lbi_magnitude_bits(x);
  if (!lbi_is_positive_normal(magnitude) && n == 0) return 1;
  return lbi_signed_power(magnitude, n, lbi_sign_of_power(x, n), LBI_POWER, rounding);
}

LBI_INLINE lbi_float_trial lbi_pown_f32_lanes(float x, int n) {
  return lbi_try_power(lbi_abs(x), n, true, lbi_sign_of_power(x, n));
}
