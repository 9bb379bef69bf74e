#include "shared/accurate.h"

#if LBI_FORM_F32
// erfc(a) = exp(-a^2) P(a) / Q(a) in double for a = |x|, with degrees 8 and 9, and
// erfc(-a) = 2 - erfc(a). The square is exact, and beyond 10.06 the result rounds to 0.
//
// Its measured relative error is under 2^-49.5, worst at -0x1.043986p-14. Correct rounding is known
// by trying every input.
#include "../exp/shared/reduction_f32.h"
#include "tables/f32.h"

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
#endif

#if LBI_FORM_NOFP64
// erfc(a) = e^(-a^2) g(a) without double, for a = |x| and g from a table of quintics, and erfc(-a)
// = 2 - erfc(a). The square is exact. From 9.1 on the result may be subnormal, and beyond 10.125 it
// rounds to 0.
#include "../../arith/pieces_nofp64.h"
#include "../exp/shared/reduction_nofp64.h"
#include "tables/nofp64.h"

// erfc(a) 2^bias
LBI_INLINE lbi_ff_estimate lbi_ff_erfc_tail(float a, int bias) {
  const lbi_ff_estimate gaussian = lbi_ff_exp(lbi_exact_product(-a, a), 0.0f, bias);
  const lbi_ff value =
      lbi_multiply(gaussian.value, lbi_normalize(LBI_FF_PIECES(a, lbi_ff_scaled_erfc_pieces)));
  return (lbi_ff_estimate){value, value.high * 0x1p-33f, gaussian.scale};
}

LBI_INLINE lbi_ff_estimate lbi_erfc_nofp64_quick(float x) {
  const bool is_negative = x < 0.0f;
  const lbi_ff_estimate tail = lbi_ff_erfc_tail(x < -9.0f ? 9.0f : lbi_abs(x), 0);
  const float factor = is_negative ? -tail.scale : 1.0f;
  const lbi_ff value =
      lbi_fast_add((lbi_ff){is_negative ? 2.0f : 0.0f, -0.0f}, lbi_ff_scale(tail.value, factor));
  const float error = lbi_fma(tail.error, lbi_abs(factor), 0x1p-46f);
  return lbi_valid_if(x < 9.1f, (lbi_ff_estimate){value, error, is_negative ? 1.0f : tail.scale});
}

LBI_INLINE float lbi_erfc_nofp64_middle(float x) {
  if (x > 10.125f) return 0.0f;
  return x >= 9.1f ? lbi_round_scaled_if_sure(lbi_ff_erfc_tail(x, 64), -64) : LBI_NAN;
}
#endif

#if LB_FP64
// erfc(x) in double. The quick path is e^(-x^2) R(|x|), or 2 less that for a negative x. The square
// is exact, and R comes from polynomial pieces of degree 14, so the factors' relative errors add.
// Results are normal up to 26.5 and 0 beyond 27.3. Below -6 they are 2.
#include "../../arith/pieces.h"
#include "../exp/shared/reduction_f64.h"
#include "tables/erfc_f64.h"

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
#endif
