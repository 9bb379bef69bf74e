// x / y, through the correctly rounded division of double.
//
// Rounding twice is harmless here. A midpoint m has at most 25 bits, so x - m y is zero or a
// multiple of the last place of a 49-bit product, and x / y is m or at least 2^-49 m away from it.
#include "../../arith/rounding.h"

LBI_INLINE float lbi_divide_f32(float x, float y, lbi_rounding rounding) {
#ifdef LBI_EXACT_FLOAT_DIVIDE
  if (rounding == LBI_TO_NEAREST) return LBI_EXACT_FLOAT_DIVIDE(x, y);
#endif
  // Doubling both sides is exact. Without it an optimiser narrows this to a float division, which
  // a device may get 2.5 ulp wrong.
  return lbi_round(lbi_divide(2.0 * x, 2.0 * y), rounding);
}
