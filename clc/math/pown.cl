// pown(x, n) = x^n, and 1 for n = 0 whatever x is. Double holds every n exactly. kernels/pow.h has
// the method and the error analysis.
#include "../core/export.h"
#include "kernels/pow.h"

LBI_INLINE float lbi_pown_rounded(float x, int n, lbi_rounding rounding) {
  const float power =
      lbi_with_sign_of_power(lbi_power_of_magnitude(x, n, LBI_POWER, rounding), x, n);
  return n == 0 ? 1 : power;
}

LBI_EXPORT_WITH_INT(pown)
