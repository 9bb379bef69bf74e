// cos(pi x) without double, as sin(pi |x| + pi/2): the method and the error are those of sinpi.cl,
// one quadrant further on. That rounds correctly: every input has been swept.
#include "../../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_cospi_rounded(float x, lbi_rounding rounding) {
  return lbi_ff_finish_cospi(x, lbi_ff_sine(lbi_ff_reduce_half_turns(x), 1u), rounding);
}

LBI_EXPORT_UNARY(cospi)
