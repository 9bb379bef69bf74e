// asin(x). A square root folds the argument to |t| <= 1/2. An odd polynomial of degree 23 follows.
//
// Its measured relative error is under 2^-49.5, worst at 0x1.0550acp-1. Correct rounding is known
// by trying every input.
#include "../../arith/rounding.h"
#include "arcsine_f32.h"

LBI_INLINE float lbi_asin_f32(float x, lbi_rounding rounding) {
  return lbi_arcsine(x, LBI_RADIANS, rounding);
}
