// erfc(a) = e^(-a^2) g(a) without double, for a = |x| and g from a table of quintics, and erfc(-a)
// = 2 - erfc(a). The square is exact. From 9.1 on the result may be subnormal, and beyond 10.125 it
// rounds to 0.
#include "../../arith/pieces_nofp64.h"
#include "../exp/reduction_nofp64.h"
#include "accurate.h"
#include "coefficients_nofp64.h"

// erfc(a) 2^bias
LBI_INLINE lbi_ff_estimate lbi_ff_erfc_tail(float a, int bias) {
  const lbi_ff_estimate gaussian = lbi_ff_exp(lbi_exact_product(-a, a), 0.0f, bias);
  const lbi_ff value =
      lbi_multiply(gaussian.value, lbi_normalize(LBI_FF_PIECES(a, lbi_ff_scaled_erfc_pieces)));
  return (lbi_ff_estimate){value, value.high * 0x1p-33f, gaussian.scale};
}

LBI_INLINE lbi_ff_estimate lbi_erfc_nofp64_estimate(float x) {
  const bool is_negative = x < 0.0f;
  const lbi_ff_estimate tail = lbi_ff_erfc_tail(x < -9.0f ? 9.0f : lbi_abs(x), 0);
  const float factor = is_negative ? -tail.scale : 1.0f;
  const lbi_ff value =
      lbi_fast_add((lbi_ff){is_negative ? 2.0f : 0.0f, -0.0f}, lbi_ff_scale(tail.value, factor));
  const float error = lbi_fma(tail.error, lbi_abs(factor), 0x1p-46f);
  return lbi_valid_if(x < 9.1f, (lbi_ff_estimate){value, error, is_negative ? 1.0f : tail.scale});
}

LBI_INLINE lbi_float_trial lbi_erfc_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_erfc_nofp64_estimate(x));
}

LBI_INLINE float lbi_erfc_nofp64_middle(float x) {
  if (x > 10.125f) return 0.0f;
  return x >= 9.1f ? lbi_round_scaled_if_sure(lbi_ff_erfc_tail(x, 64), -64) : LBI_NAN;
}

LBI_INLINE float lbi_erfc_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(erfc, rounding, x);
}
