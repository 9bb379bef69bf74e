// atan(x) / pi. One division folds the argument to |t| <= tan(pi/8). An odd polynomial of degree 19
// follows, and the double is good to about 2^-48.
// Every input has been tried, and none needs an exception.
#include "../core/export.h"
#include "kernels/arctangent.h"

LBI_INLINE float lbi_atanpi_rounded(float x, lbi_rounding rounding) {
  return lbi_arctangent(x, LBI_HALF_TURNS, rounding);
}

LBI_EXPORT_UNARY(atanpi)
