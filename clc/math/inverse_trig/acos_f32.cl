// acos(x). A square root folds the argument to |t| <= 1/2. An odd polynomial of degree 23 follows.
//
// Its measured relative error is under 2^-50.5, worst at 0x1.eebeaep-1. Correct rounding is known
// by trying every input. That rests on rounding pi/2 up.
#include "../../arith/rounding.h"
#include "arcsine_f32.h"

LBI_INLINE float lbi_acos_f32(float x, lbi_rounding rounding) {
  return lbi_arccosine(x, LBI_RADIANS, rounding);
}
