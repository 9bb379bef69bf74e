// tanh(x) = x P(x^2) / Q(x^2) in double, with degrees 6 and 7. All terms are positive, and no
// reduction is needed: beyond 9.02 the result rounds to 1.
//
// The relative error is under 2^-49. Correct rounding is known by trying every input.
#include "../core/export.h"
#include "../core/polynomial.h"
#include "coefficients/tanh.h"

LBI_INLINE float lbi_tanh_rounded(float x, lbi_rounding rounding) {
  const double v = lbi_clamp(x, -9.02f, 9.02f);
  return lbi_round(v * LBI_RATIONAL(v * v, lbi_tanh), rounding);
}

LBI_EXPORT_UNARY(tanh)
