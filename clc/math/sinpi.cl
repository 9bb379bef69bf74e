// sinpi(x) = (-1)^k sin(pi r), where |x| = k + r exactly. An odd polynomial of degree 15 gives a
// double that is good to about 2^-50.
// Every input has been tried, and none needs an exception.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_sinpi_rounded(float x, lbi_rounding rounding) {
  return lbi_sin_of_half_turns(x, rounding);
}

LBI_EXPORT_UNARY(sinpi)
