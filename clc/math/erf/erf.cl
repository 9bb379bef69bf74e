#if LBI_FORM_F32
// erf(x) = x P(x^2) / Q(x^2) in double, both of degree 9. No reduction is needed: beyond 3.92 the
// result rounds to 1.
//
// Its measured relative error is under 2^-49, worst at 0x1.f5bfcp+1. Correct rounding is known by
// trying every input.
#include "../../arith/polynomial.h"
#include "tables/f32.h"

LBI_INLINE float lbi_erf_f32(float x, lbi_rounding rounding) {
  const double v = lbi_clamp(x, -3.92f, 3.92f);
  return lbi_round(v * LBI_RATIONAL(LBI_ESTRIN, v * v, lbi_erf), rounding);
}
#endif

#if LBI_FORM_NOFP64
// erf(x) without double, from a table of quintics. Beyond 4 the result rounds to 1. The absolute
// part of the error stops a result whose low word would underflow.
#include "../../arith/pieces_nofp64.h"
#include "tables/nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_erf_nofp64_quick(float x) {
  const lbi_ff value = LBI_FF_PIECES(lbi_abs(x) > 4.0f ? 4.0f : lbi_abs(x), lbi_ff_erf_pieces);
  const float error = lbi_ff_piece_error(value, lbi_fma(value.high, 0x1p-36f, 0x1p-110f));
  return (lbi_ff_estimate){value, error, lbi_times_sign_of(1.0f, x)};
}

LBI_INLINE float lbi_erf_nofp64_middle(float x) { return lbi_ff_linear(x, lbi_ff_erf_slope); }
#endif

#if LB_FP64
// erf(x) in double. The quick path takes a polynomial of degree 11 around the nearest multiple of
// 1/8. Its error shrinks with the distance from there, and so with x near 0. Beyond 6 the result is
// +-1.
#include "../../arith/pieces.h"
#include "tables/f64.h"

LBI_INLINE lbi_estimate lbi_erf_f64_estimate(double x) {
  const double shifted = lbi_abs(x) + LBI_SHIFTER / 8;
  const double t = lbi_abs(x) - (shifted - LBI_SHIFTER / 8);
  const uint index = (uint)as_ulong(shifted);
  const lbi_dd value = LBI_PIECE(t, index, lbi_erf_pieces, LBI_ERF_PIECES);
  const double error = lbi_fma(lbi_abs(t), LBI_ERF_PIECES_ERROR, value.high * 0x1p-96);
  const bool is_in_range = (lbi_abs(x) <= 6) && lbi_has_room_below(x);
  return (lbi_estimate){value, error, lbi_times_sign_of(1.0, x), is_in_range};
}

LBI_INLINE lbi_double_trial lbi_erf_f64_quick(double x) {
  const double limited = lbi_abs(x) > 6 ? 6 : lbi_abs(x);
  return lbi_try_to_round(lbi_times_sign_of(lbi_erf_f64_estimate(limited), x));
}

LBI_INLINE double lbi_erf_f64_middle(double x) { return LBI_LINEAR(lbi_erf_f64_estimate, x); }
#endif

#include "shared/accurate.h"

LBI_WIDE_CALLER ulong lbi_erf_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_bits_abs(x) == 0) return x;
  if (lbi_is_erf_saturated(format, x)) return lbi_bits_sign(x) | LBI_WIDE_ONE;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  if (y.exponent < -16 * y.count) {
    lbi_wide_times_constant(&y, &y, lbi_wide_2_over_sqrt_pi);
  } else {
    lbi_wide_erf(&y, false);
  }
  return lbi_wide_round(format, &y);
}
