// erf(x) = x P(x^2) / Q(x^2) in double, both of degree 9. No reduction is needed: beyond 3.92 the
// result rounds to 1.
//
// Its measured relative error is under 2^-49, worst at 0x1.f5bfcp+1. Correct rounding is known by
// trying every input.
#include "../../arith/polynomial.h"
#include "../../arith/rounding.h"
#include "coefficients_f32.h"

LBI_INLINE float lbi_erf_f32(float x, lbi_rounding rounding) {
  const double v = lbi_clamp(x, -3.92f, 3.92f);
  return lbi_round(v * LBI_RATIONAL(LBI_ESTRIN, v * v, lbi_erf), rounding);
}
