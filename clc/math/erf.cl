// erf(x) = x P(x^2) / Q(x^2) in double, both of degree 9. No reduction is needed: beyond 3.92 the
// result rounds to 1.
//
// The relative error is under 2^-49. Correct rounding is known by trying every input.
#include "../core/export.h"
#include "../core/polynomial.h"
#include "coefficients/erf.h"

LBI_INLINE float lbi_erf_rounded(float x, lbi_rounding rounding) {
  const double v = lbi_clamp(x, -3.92f, 3.92f);
  return lbi_round(v * LBI_RATIONAL(v * v, lbi_erf), rounding);
}

LBI_EXPORT_UNARY(erf)
