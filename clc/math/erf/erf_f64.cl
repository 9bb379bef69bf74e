// erf(x) in double. The quick path takes a polynomial of degree 11 around the nearest multiple of
// 1/8. Its error shrinks with the distance from there, and so with x near 0. Beyond 6 the result is
// +-1.
// accurate.h settles the other inputs.
#include "../../arith/pieces.h"
#include "accurate.h"
#include "coefficients_f64.h"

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

LBI_INLINE double lbi_erf_f64(double x) { return LBI_ACCURATE_F64(erf, x); }
