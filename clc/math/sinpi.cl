// sinpi(x) = (-1)^k sin(pi r), where |x| = k + r exactly. An odd polynomial of degree 15 gives a
// double that is good to about 2^-51.
// Every input has been tried, and none needs an exception.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_sinpi_rounded(float x, lbi_rounding rounding) {
  // Adding 0 turns -0 into +0, so that the zero at an integer has the sign of x.
  return lbi_times_sign_of(lbi_sine(lbi_reduce_half_turns(x), rounding) + 0.0f, x);
}

LBI_EXPORT_UNARY(sinpi)
