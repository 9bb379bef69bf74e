// expm1(x) = 2^n (2^r - 1) + (2^n - 1) in double, where n + r = x log2(e), with a polynomial of
// degree 9 for (2^r - 1) / r.
//
// Its measured relative error is under 2^-48.5, worst at 0x1.725374p-2. Correct rounding is known
// by trying every input.
#include "../../arith/rounding.h"
#include "reduction_f32.h"

LBI_INLINE float lbi_expm1_f32(float x, lbi_rounding rounding) {
  const lbi_exp_parts parts = lbi_exp_split(lbi_clamp(x, -18.0f, 89.0f), LB_LOG_2_E_F64);
  const double slope = LBI_ESTRIN(parts.rest, lbi_expm1_series);
  // Subtracting 1 - 2^n keeps the sign of a zero.
  return lbi_round(lbi_fma(parts.scale * parts.rest, slope, lbi_negate(1 - parts.scale)), rounding);
}
