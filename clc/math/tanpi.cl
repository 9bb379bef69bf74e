// tanpi(x) = tan(pi r), where |x| = k + r exactly. A rational function with exact poles at
// r = +-1/2 gives a double that is good to about 2^-50.
// Every input has been tried, and none needs an exception.
#include "../core/export.h"
#include "kernels/half_turns.h"

LBI_INLINE float lbi_tanpi_rounded(float x, lbi_rounding rounding) {
  // Ties go to an even k, which gives the poles the signs that OpenCL asks for.
  const lbi_half_turns angle = lbi_reduce_half_turns(x);
  const float tangent = lbi_tangent(angle, rounding);
  // The zero at an odd integer is negative.
  const float signed_zero = angle.parity;
  return lbi_times_sign_of(angle.offset == 0.0 ? signed_zero : tangent, x);
}

LBI_EXPORT_UNARY(tanpi)
