// acos(x) / pi. A square root folds the argument to |t| <= 1/2. An odd polynomial of degree 23
// follows.
//
// Its measured relative error is under 2^-50, worst at 0x1.fb4fd6p-1. Correct rounding is known by
// trying every input. That rests on coefficients that a search has nudged.
#include "../../arith/rounding.h"
#include "arcsine_f32.h"

LBI_INLINE float lbi_acospi_f32(float x, lbi_rounding rounding) {
  return lbi_arccosine(x, LBI_HALF_TURNS, rounding);
}
