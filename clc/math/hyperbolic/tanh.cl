#if LBI_FORM_F32
// tanh(x) = x P(x^2) / Q(x^2) in double, with degrees 6 and 7. All terms are positive, and no
// reduction is needed: beyond 9.02 the result rounds to 1.
//
// Its measured relative error is under 2^-49, worst at 0x1.d680dcp+2. Correct rounding is known by
// trying every input.
#include "../../arith/polynomial.h"
#include "tables/f32.h"

LBI_INLINE float lbi_tanh_f32(float x, lbi_rounding rounding) {
  const double v = lbi_clamp(x, -9.02f, 9.02f);
  return lbi_round(v * LBI_RATIONAL(LBI_ESTRIN, v * v, lbi_tanh), rounding);
}
#endif

#if LBI_FORM_NOFP64
// tanh(x) without double, from a table of quintics. Beyond 9.25 the result rounds to 1.
#include "../../arith/pieces_nofp64.h"
#include "tables/nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_tanh_nofp64_quick(float x) {
  const lbi_ff value = LBI_FF_PIECES(lbi_abs(x) > 9.25f ? 9.25f : lbi_abs(x), lbi_ff_tanh_pieces);
  return (lbi_ff_estimate){value, lbi_ff_piece_error(value, value.high * 0x1p-36f),
                           lbi_times_sign_of(1.0f, x)};
}
#endif

#if LB_FP64
// tanh(x) in double. With d = e^(2 |x|) + 1, the quick path is 1 - 2 / d, in which an error of d
// counts 2 / d^2 times. The low words of d bring 2^-91, but only where the value is above 2^-10.6.
// Elsewhere they and the reciprocal bring under 2^-101. Beyond 20 the result is +-1.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_tanh_f64_estimate(double magnitude) {
  const lbi_estimate sum = lbi_estimate_exp_plus(2 * magnitude, 1);
  const lbi_dd d = lbi_normalize(sum.value);
  const double inverse = lbi_divide(1.0, d.high);
  const double excess = lbi_fma(inverse, d.low, lbi_fma(inverse, d.high, -1.0));
  const lbi_dd value = lbi_fma_with_error(inverse, -2.0, 1.0);
  const double twice = inverse + inverse;
  const double error = lbi_fma(sum.error, twice * inverse, lbi_fma(value.high, 0x1p-80, 0x1p-100));
  return (lbi_estimate){{value.high, lbi_fma(twice, excess, value.low)}, error, 1, true};
}

LBI_INLINE lbi_double_trial lbi_tanh_f64_quick(double x) {
  const double limited = lbi_abs(x) > 20 ? 20 : lbi_abs(x);
  return lbi_unless(limited < LBI_OWN_RESULT_BELOW, x,
                    lbi_try_unscaled(lbi_times_sign_of(lbi_tanh_f64_estimate(limited), x)));
}
#endif

#include "shared/accurate.h"

// (e^2x - 1) / (e^2x + 1).
LBI_WIDE_CALLER ulong lbi_tanh_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x)) return x;
  if (lbi_bits_reach(x, lbi_precision(format) / 2)) return lbi_bits_sign(x) | LBI_WIDE_ONE;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  y.exponent += 1;
  lbi_wide_exp(&y);
  lbi_wide divisor;
  lbi_wide_plus(&divisor, &y, 1);
  lbi_wide_plus(&y, &y, -1);
  lbi_wide_divide(&y, &y, &divisor);
  return lbi_wide_round(format, &y);
}
