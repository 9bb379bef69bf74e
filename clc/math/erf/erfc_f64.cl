// erfc(x) in double. The quick path is e^(-x^2) R(|x|), or 2 less that for a negative x. The square
// is exact, and R comes from polynomial pieces of degree 14, so the factors' relative errors add.
// Results are normal up to 26.5 and 0 beyond 27.3. Below -6 they are 2.
// accurate.h settles the other inputs.
#include "../../arith/pieces.h"
#include "../exp/reduction_f64.h"
#include "accurate.h"
#include "coefficients_erfc_f64.h"

LBI_INLINE lbi_estimate lbi_erfc_f64_estimate(double x) {
  const lbi_place place = lbi_place_in_binades(lbi_abs(x), 1, 1);
  const lbi_dd ratio = LBI_PIECE(place.t, place.index, lbi_erfc_pieces, LBI_ERFC_PIECES);
  const double ratio_error = lbi_term(LBI_ERFC_PIECES_ERROR * lbi_abs(place.t), ratio.high);
  const lbi_estimate bell = lbi_estimate_exp(lbi_exact_product(-x, x), ratio_error);
  const lbi_dd tail = lbi_multiply(lbi_normalize(bell.value), ratio);

  // The exponential's scale, at most 1, applies before the sum for a negative x, else after it.
  const double sign = lbi_times_sign_of(1.0, x);
  const double factor = sign * (bell.scale > sign ? bell.scale : sign);
  const double scale = bell.scale > -sign ? bell.scale : -sign;
  const lbi_dd sum = lbi_fast_sum(1 - sign, lbi_term(tail.high, factor));
  const double error = lbi_fma(bell.error * ratio.high, lbi_abs(factor), 0x1p-100);
  return (lbi_estimate){
      {sum.high, lbi_fma(tail.low, factor, sum.low)}, error, scale, lbi_abs(x) < 26.5};
}

LBI_INLINE lbi_double_trial lbi_erfc_f64_quick(double x) {
  return lbi_unless(x > 27.3, 0.0, lbi_try_to_round(lbi_erfc_f64_estimate(x < -6 ? -6 : x)));
}

LBI_INLINE double lbi_erfc_f64(double x) { return LBI_ACCURATE_F64(erfc, x); }
