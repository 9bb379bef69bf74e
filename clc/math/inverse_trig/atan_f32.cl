// atan(x). One division folds the argument to |t| <= tan(pi/8). An odd polynomial of degree 19
// follows.
//
// Its measured relative error is under 2^-48.5, worst at -0x1.902c62p-2. Correct rounding is known
// by trying every input. That rests on coefficients that a search has nudged.
#include "../../arith/rounding.h"
#include "arctangent_f32.h"

LBI_INLINE float lbi_atan_f32(float x, lbi_rounding rounding) {
  return lbi_arctangent(x, LBI_RADIANS, rounding);
}
