// cbrt(x) without double. With y within 2^-18 of a^(-1/3), a y^2 is the root within 2^-17. Two
// Newton steps follow, with the slope y^2 / 3; the second has an exact residual, and leaves under
// 2^-39.
#include "../../arith/estimate_nofp64.h"
#include "accurate.h"
#include "inverse_cbrt.h"

LBI_INLINE lbi_ff_estimate lbi_cbrt_nofp64_estimate(float x) {
  const float a = lbi_abs(x);
  const float y = lbi_inverse_cbrt_estimate(a);
  const float slope = y * y * 0x1.555556p-2f;
  const float rough = a * y * y;
  const float root = lbi_fma(lbi_fma(-rough * rough, rough, a), slope, rough);
  const lbi_ff square = lbi_exact_product(root, root);
  const float residual = lbi_fma(-square.low, root, lbi_fma(-square.high, root, a));
  const lbi_ff_estimate estimate = {
      {root, lbi_term(residual, slope)}, root * 0x1p-39f, lbi_times_sign_of(1.0f, x)};
  return lbi_valid_if((a > 0x1p-72f) & (a < 0x1p126f), estimate);
}

LBI_INLINE lbi_float_trial lbi_cbrt_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_cbrt_nofp64_estimate(x));
}

LBI_INLINE float lbi_cbrt_nofp64_middle(float x) {
  if (!lbi_ff_is_positive_finite(lbi_magnitude_bits(x))) return LBI_NAN;
  // 2^96 times larger if it is small, and 2^96 times smaller if not.
  const bool is_small = lbi_magnitude_bits(x) < as_uint(1.0f);
  const uint bits = lbi_ff_normalized_bits(lbi_magnitude_bits(x)) + ((is_small ? 96u : -96u) << 23);
  return lbi_term(lbi_round_if_sure(lbi_cbrt_nofp64_estimate(lbi_times_sign_of(as_float(bits), x))),
                  is_small ? 0x1p-32f : 0x1p32f);
}

LBI_INLINE float lbi_cbrt_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(cbrt, rounding, x);
}
