// sinpi(x) = (-1)^k sin(pi r), where |x| = k + r exactly. An odd polynomial of degree 15 follows.
//
// Its measured relative error is under 2^-49, worst at 0x1.81cfep+0. Correct rounding is known by
// trying every input. That rests on coefficients that a search has nudged.
#include "../../arith/rounding.h"
#include "reduction_f32.h"

LBI_INLINE float lbi_sinpi_f32(float x, lbi_rounding rounding) {
  return lbi_sin_of_half_turns(x, rounding);
}
