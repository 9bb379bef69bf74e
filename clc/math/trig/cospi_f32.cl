// cospi(x) = sin(pi (1/2 - |r|)), where |x| = 2 k + r exactly. The polynomial is that of sinpi.
//
// Its measured relative error is under 2^-49.5, worst at -0x1.c56458p-6. Correct rounding is known
// by trying every input. That rests on coefficients that a search has nudged.
#include "../../arith/rounding.h"
#include "reduction_f32.h"

LBI_INLINE float lbi_cospi_f32(float x, lbi_rounding rounding) {
  return lbi_cos_of_half_turns(x, rounding);
}
