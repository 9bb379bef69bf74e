// erfc(a) = exp(-a^2) P(a) / Q(a) in double for a = |x|, with degrees 8 and 9, and
// erfc(-a) = 2 - erfc(a). The square is exact, and beyond 10.06 the result rounds to 0.
//
// Its measured relative error is under 2^-49.5, worst at -0x1.043986p-14. Correct rounding is known
// by trying every input.
#include "../../arith/rounding.h"
#include "../exp/reduction_f32.h"
#include "coefficients_f32.h"

LBI_INLINE float lbi_erfc_f32(float x, lbi_rounding rounding) {
  const double steps = 103;
  const double a = lbi_abs(x) > 10.06f ? 10.06f : lbi_abs(x);
  const lbi_exp_fraction gaussian =
      lbi_exp_as_fraction(lbi_exp_split(a * a, -LB_LOG_2_E_F64), steps);
  const double tail = lbi_divide(gaussian.numerator * LBI_ESTRIN(a, lbi_erfc_numerator),
                                 gaussian.denominator * LBI_ESTRIN(a, lbi_erfc_denominator));
  const double reflected = 2 - tail;
  return lbi_round(x < 0.0f ? reflected : tail, rounding);
}
