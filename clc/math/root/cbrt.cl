#if LBI_FORM_F32
// cbrt(x) = x y^2 (1 - h)^(-2/3), for any y and h = 1 - x y^3. No division is needed. With y from
// inverse_cbrt.h, two terms of the binomial series, in double, are enough.
//
// Its measured relative error is under 2^-50, worst at 0x1.6f7464p+10. Correct rounding is known by
// trying every input.
#include "shared/inverse_cbrt.h"

LBI_INLINE float lbi_cbrt_f32(float x, lbi_rounding rounding) {
  const float magnitude = lbi_abs(x);
  const double y = lbi_inverse_cbrt_estimate(magnitude);
  const double estimate = (magnitude * y) * y;
  const double h = lbi_fma(-estimate, y, 1.0);
  const double root = lbi_fma(estimate * h, lbi_fma(h, 5.0 / 9.0, 2.0 / 3.0), estimate);
  const float rounded = lbi_times_sign_of(lbi_round(root, rounding), x);
  // Only zeros and infinities are their own doubles, and a flushed x, whose root is then the zero.
  const float twice = x + x;
  return twice == x ? twice : rounded;
}
#endif

#if LBI_FORM_NOFP64
// cbrt(x) without double. With y within 2^-18 of a^(-1/3), a y^2 is the root within 2^-17. Two
// Newton steps follow, with the slope y^2 / 3; the second has an exact residual, and leaves under
// 2^-39.
#include "../../arith/estimate_nofp64.h"
#include "shared/inverse_cbrt.h"

LBI_INLINE lbi_ff_estimate lbi_cbrt_nofp64_quick(float x) {
  const float a = lbi_abs(x);
  const float y = lbi_inverse_cbrt_estimate(a);
  const float slope = y * y * 0x1.555556p-2f;
  const float rough = a * y * y;
  const float root = lbi_near_fma(lbi_near_fma(-rough * rough, rough, a), slope, rough);
  const lbi_ff square = lbi_exact_product(root, root);
  const float residual = lbi_near_fma(-square.low, root, lbi_near_fma(-square.high, root, a));
  const lbi_ff_estimate estimate = {
      {root, lbi_term(residual, slope)}, root * 0x1p-39f, lbi_times_sign_of(1.0f, x)};
  return lbi_valid_if((a > 0x1p-72f) & (a < 0x1p126f), estimate);
}

LBI_INLINE float lbi_cbrt_nofp64_middle(float x) {
  if (!lbi_ff_is_positive_finite(lbi_magnitude_bits(x))) return LBI_NAN;
  // 2^96 times larger if it is small, and 2^96 times smaller if not.
  const bool is_small = lbi_magnitude_bits(x) < as_uint(1.0f);
  const uint bits = lbi_ff_normalized_bits(lbi_magnitude_bits(x)) + ((is_small ? 96u : -96u) << 23);
  return lbi_term(lbi_round_if_sure(lbi_cbrt_nofp64_quick(lbi_times_sign_of(as_float(bits), x))),
                  is_small ? 0x1p-32f : 0x1p32f);
}
#endif

#if LB_FP64
// The cube root in double. In the quick path |x| = 2^(3 q) a, with a = 2^i m in [1, 8).
//
// A polynomial gives w = m^(-1/3) within 2^-14.6, so h = 1 - m w^3 is under 2^-13. Two terms of the
// series of (1 - h)^(-2/3) leave 40 h^3 / 81 < 2^-40. So v, which is w^2 times them and 2^(-2i/3),
// is within d = 2^-40 of a^(-2/3), and y = a v within d of the root, relatively. A Newton step from
// y's exact residual, with v for 1 / y^2, leaves 2 d^2, or 2^-78 of a root below 2.
#include "../../arith/far_estimate.h"
#include "../../arith/polynomial.h"
#include "tables/f64.h"

LBI_INLINE lbi_estimate lbi_cbrt_f64_quick(double x) {
  const ulong bits = lbi_magnitude_bits(x);
  const uint field = (uint)(bits >> 52);
  const uint third = field * 21846u >> 16;  // field / 3, which is q + 341.
  const double a = as_double(bits - ((ulong)(3u * third) << 52) + as_ulong(1.0));
  const double m = as_double((bits & 0xffffffffffffful) | as_ulong(1.0));
  const double upper = a < 4 ? LBI_INVERSE_CBRT_4 : LBI_INVERSE_CBRT_4 * LBI_INVERSE_CBRT_4;
  const double factor = a < 2 ? 1 : upper;
  const double w = LBI_ESTRIN(m, lbi_cbrt_seed_f64);
  const double h = lbi_fma(-m * w, w * w, 1.0);
  const double refined = lbi_fma(w * w * h, lbi_fma(h, 5.0 / 9, 2.0 / 3), w * w);
  const double y = lbi_term(a * factor, refined);
  const lbi_dd square = lbi_exact_product(y, y);
  const double residual = lbi_fma(-square.low, y, lbi_fma(-square.high, y, a));
  const double scale = x == 0 ? 0 : as_double((ulong)(third + 682u) << 52);
  const lbi_estimate root = {{y, lbi_term(residual, refined * (factor * (1.0 / 3)))},
                             0x1p-77,
                             scale,
                             field - 1u < 2046u || bits == 0};
  return lbi_times_sign_of(root, x);
}

LBI_INLINE double lbi_cbrt_f64_middle(double x) {
  return lbi_round_scaled_if_sure(lbi_cbrt_f64_quick(x * 0x1p600), -200);
}
#endif

#include "../pow/shared/accurate.h"

// For a midpoint m of p bits and one more, m^3 / x - 1 is at least 2^(-3p - 3) in size, so this is
// proved to round correctly.
LBI_INLINE ulong lbi_cbrt_accurate(lbi_format format, ulong x) {
  return lbi_rootn_accurate(format, x, 3);
}
