// tanh(x) = x P(x^2) / Q(x^2) in double, with degrees 6 and 7. All terms are positive, and no
// reduction is needed: beyond 9.02 the result rounds to 1.
//
// Its measured relative error is under 2^-49, worst at 0x1.d680dcp+2. Correct rounding is known by
// trying every input.
#include "../../arith/polynomial.h"
#include "../../arith/rounding.h"
#include "coefficients_f32.h"

LBI_INLINE float lbi_tanh_f32(float x, lbi_rounding rounding) {
  const double v = lbi_clamp(x, -9.02f, 9.02f);
  return lbi_round(v * LBI_RATIONAL(LBI_ESTRIN, v * v, lbi_tanh), rounding);
}
