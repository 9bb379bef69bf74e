// erf(x) without double, from a table of quintics. Beyond 4 the result rounds to 1. The absolute
// part of the error stops a result whose low word would underflow.
#include "../../arith/pieces_nofp64.h"
#include "accurate.h"
#include "coefficients_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_erf_nofp64_estimate(float x) {
  const lbi_ff value = LBI_FF_PIECES(lbi_abs(x) > 4.0f ? 4.0f : lbi_abs(x), lbi_ff_erf_pieces);
  return (lbi_ff_estimate){value, lbi_fma(value.high, 0x1.4p-33f, 0x1p-110f),
                           lbi_times_sign_of(1.0f, x)};
}

LBI_INLINE lbi_float_trial lbi_erf_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_erf_nofp64_estimate(x));
}

LBI_INLINE float lbi_erf_nofp64_middle(float x) { return lbi_ff_linear(x, lbi_ff_erf_slope); }

LBI_INLINE float lbi_erf_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(erf, rounding, x);
}
