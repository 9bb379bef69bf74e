// powr(x, y) = exp(y log(x)): NaN for x < 0, 0^0, infinity^0 and 1^infinity. kernels/pow.h has the
// method and the error analysis.
#include "../core/export.h"
#include "kernels/pow.h"

LBI_INLINE float lbi_powr_rounded(float x, float y, lbi_rounding rounding) {
  const float power = lbi_power_of_magnitude(x, y, LBI_POWER, rounding);
  return x < 0 ? LBI_NAN : power;
}

LBI_EXPORT_BINARY(powr)
