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
// erfc(a) = e^(-a^2) g(a) without double, for a = |x| and g from a table of quintics, and
// erfc(-a) = 2 - erfc(a). The square is exact. Beyond 10.125 the result rounds to 0.
#include "../../arith/pieces_nofp64.h"
#include "../exp/shared/reduction_nofp64.h"
#include "tables/nofp64.h"

// All is computed 2^64 times too large. Adding the least normal number to a result that will be
// subnormal makes it round in the right place, and the last step takes that away again.
LBI_INLINE lbi_float_trial lbi_erfc_nofp64_quick(float x) {
  const float a = lbi_abs(x) > 10.125f ? 10.125f : lbi_abs(x);
  const lbi_ff_exp_parts parts = lbi_ff_split_exp(lbi_exact_product(-a, a), 64);
  const lbi_ff product = lbi_multiply(lbi_ff_join_exp(parts),
                                      lbi_normalize(LBI_FF_PIECES(a, lbi_ff_scaled_erfc_pieces)));
  const lbi_ff tail = lbi_ff_scale(product, lbi_times_sign_of(parts.scale, x));
  const float least = x >= 0x1.2639cp3f ? 0x1p-62f : 0.0f;  // erfc is 2^-126 just before that.
  const float offset = as_int(x) < 0 ? 0x1p65f : least;
  const lbi_ff sum = lbi_fast_sum(offset, tail.high);
  const float error = lbi_loose_fma(lbi_abs(tail.high), 0x1p-33f, offset * 0x1p-46f);
  const lbi_float_trial trial =
      lbi_try_to_round((lbi_ff_estimate){{sum.high, sum.low + tail.low}, error, 1.0f});
  return (lbi_float_trial){lbi_term(trial.value - least, 0x1p-64f), trial.is_sure};
}
#endif

#if LB_FP64
// erfc(x) in double. The quick path is e^(-x^2) R(|x|), or 2 less that for a negative x. The square
// is exact, so the factors' relative errors add. The exponential's low word, under r^2 / 2, meets
// two more roundings and R's low word, which is under 2 u R. They bring 2^-71.
//
// Below -6 the result is 2, and beyond 27.3 it is 0. From 25 on, low words would underflow.
#include "../../arith/pieces.h"
#include "../exp/shared/reduction_f64.h"
#include "tables/erfc_f64.h"

#define LBI_ERFC_ERROR (LBI_SCALED_ERFC_ERROR + 0x1.2p-71)

// R(|x|), from polynomials of degree 9 on 32 pieces of each binade of 1 + |x|. The last three steps
// are compensated. The table's script bounds the error.
LBI_INLINE lbi_dd lbi_scaled_erfc(double x) {
  const lbi_place place = lbi_place_in_binades(lbi_abs(x), 1, 1, 5);
  const double t = place.t;
  const ulong row = 12 * (place.index < 154 ? place.index : 154);
  LBI_ROW(top, 4, lbi_erfc_pieces, row + 8);
  LBI_ROW(curve, 4, lbi_erfc_pieces, row + 4);
  const double from_fourth = lbi_fma(LBI_CUBIC(t, top), t * t, lbi_fma(curve[3], t, curve[2]));
  const lbi_dd from_second = lbi_fma_with_error(lbi_fma(from_fourth, t, curve[1]), t, curve[0]);
  LBI_ROW(slope, 4, lbi_erfc_pieces, row);  // R and its derivative, in two words each.
  const lbi_dd from_first = lbi_horner_step(from_second, t, (lbi_dd){slope[2], slope[3]});
  return lbi_horner_step(from_first, t, (lbi_dd){slope[0], slope[1]});
}

// erfc|x|, from e^(-x^2).
LBI_INLINE lbi_estimate lbi_erfc_from(lbi_estimate bell, double x) {
  const lbi_dd ratio = lbi_scaled_erfc(x);
  return (lbi_estimate){lbi_multiply(bell.value, ratio), lbi_term(bell.error, ratio.high),
                        bell.scale, true};
}

LBI_INLINE lbi_estimate lbi_erfc_f64_estimate(double x) {
  const lbi_estimate tail =
      lbi_erfc_from(lbi_estimate_exp(lbi_exact_product(-x, x), LBI_ERFC_ERROR), x);
  const double factor = lbi_times_sign_of(tail.scale, x);
  const double offset = 1 - lbi_times_sign_of(1.0, x);
  const lbi_dd sum = lbi_fma_with_error(tail.value.high, factor, offset);
  const double error = lbi_fma(tail.error, tail.scale, offset * 0x1p-100);
  return (lbi_estimate){{sum.high, lbi_fma(tail.value.low, factor, sum.low)}, error, 1, x < 25};
}

LBI_INLINE lbi_double_trial lbi_erfc_f64_quick(double x) {
  return lbi_unless(x > 27.3, 0.0, lbi_try_to_round(lbi_erfc_f64_estimate(x < -6 ? -6 : x)));
}

LBI_INLINE double lbi_erfc_f64_middle(double x) {
  if (!(x >= 25 && x < 28)) return (double)LBI_NAN;
  const lbi_estimate bell = lbi_estimate_biased_exp(lbi_exact_product(-x, x), LBI_ERFC_ERROR);
  return lbi_round_scaled_if_sure(lbi_erfc_from(bell, x), -lbi_exp_bias(-x));
}
#endif

#include "shared/accurate.h"

// erfc(28) < 2^-1075 and erfc(11) < 2^-150.
LBI_WIDE_CALLER ulong lbi_erfc_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_negligible(format, x)) return LBI_WIDE_ONE;
  if (lbi_bits_sign(x) != 0 && lbi_is_erf_saturated(format, x)) return lbi_bits_of(2, 0);
  if (lbi_bits_reach(x, format == LBI_F64 ? 28 : 11)) return 0;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_erf(&y, true);
  return lbi_wide_round(format, &y);
}
