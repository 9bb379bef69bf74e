// tanh(x) without double, from a table of quintics. Beyond 9.25 the result rounds to 1.
#include "../../arith/pieces_nofp64.h"
#include "accurate.h"
#include "coefficients_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_tanh_nofp64_estimate(float x) {
  const lbi_ff value = LBI_FF_PIECES(lbi_abs(x) > 9.25f ? 9.25f : lbi_abs(x), lbi_ff_tanh_pieces);
  return (lbi_ff_estimate){value, lbi_term(value.high, 0x1.4p-33f), lbi_times_sign_of(1.0f, x)};
}

LBI_INLINE lbi_float_trial lbi_tanh_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_tanh_nofp64_estimate(x));
}

LBI_INLINE float lbi_tanh_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(tanh, rounding, x);
}
