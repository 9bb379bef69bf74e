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
  const float error = lbi_ff_piece_error(value, lbi_loose_fma(value.high, 0x1p-36f, 0x1p-110f));
  return (lbi_ff_estimate){value, error, lbi_times_sign_of(1.0f, x)};
}

LBI_INLINE float lbi_erf_nofp64_middle(float x) { return lbi_ff_linear(x, lbi_ff_erf_slope); }
#endif

#if LB_FP64
// erf(x) in double. With |x| = c + t and c a multiple of 1/64, a table gives erf(c) and the
// derivative G there. The quick path adds G times the integral of e^(-2 c s - s^2) from 0 to t,
// whose series is t - w t + t^3 (c^2 A(w) + B(w) + t^2 C(w) + t^4 D(w)) with w = c t. That product
// is exact, since t lacks as many of the bits of x as c has. Beyond 6 the result is +-1.
//
// The series ends at t^8. The ninth derivative of erf is at most 1896, so what follows is under
// 10.7 u |t|^3. The terms from t^3 on, times G, are under 0.47 |t|^3 in all. They meet 12 roundings
// or omitted low words: 5 in the polynomials, 2 in the cube, 1 in the series' sum, 3 in the product
// with G, and the test. That makes 16.4 u |t|^3. The other low words bring 2^-101 of the value.
#include "../../arith/far_estimate.h"
#include "../../arith/polynomial.h"
#include "tables/f64.h"

// For |x| <= 6. At c = 1/64 the value can be half of erf(c), and their difference is still exact.
LBI_INLINE lbi_estimate lbi_erf_f64_estimate(double x) {
  const double shifted = lbi_abs(x) + LBI_SHIFTER / 64;
  const double c = shifted - LBI_SHIFTER / 64;
  LBI_ROW(row, 4, lbi_erf_rows, 4 * lbi_steps_up_to(384, shifted, LBI_SHIFTER / 64));

  const double t = lbi_abs(x) - c;
  const double w = c * t;
  const double square = t * t;
  const double cube = square * t;
  const double upper = lbi_fma(square, LBI_ESTRIN(w, lbi_erf_d), LBI_ESTRIN(w, lbi_erf_c));
  const double lower = lbi_fma(c * c, LBI_ESTRIN(w, lbi_erf_a), LBI_ESTRIN(w, lbi_erf_b));
  lbi_dd integral = lbi_fma_with_error(-w, t, t);
  integral.low = lbi_fma(cube, lbi_fma(square, upper, lower), integral.low);

  const lbi_dd value =
      lbi_line((lbi_dd){row[0], row[1]}, (lbi_dd){row[2], row[3]}, integral, integral.high);
  const double error = lbi_fma(lbi_abs(cube), 0x1.2p-49, value.high * 0x1p-96);
  return (lbi_estimate){value, error, lbi_times_sign_of(1.0, x), lbi_has_room_below(x)};
}

LBI_INLINE lbi_double_trial lbi_erf_f64_quick(double x) {
  const double limited = lbi_abs(x) > 6 ? 6 : lbi_abs(x);
  return lbi_try_unscaled(lbi_times_sign_of(lbi_erf_f64_estimate(limited), x));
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
