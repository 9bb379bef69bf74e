#if LBI_FORM_F32
// rsqrt(x) = y (1 - h)^(-1/2), for any y and h = 1 - x y^2.
//
// The device's float square root and division give a y with |h| < 2^-19. In double, x y is exact,
// and two terms of the binomial series leave less than 2^-58 before the last rounding, which cannot
// cross a float midpoint m. It could land on one, but a search of all significands finds every
// rsqrt(x) more than 2^-52 m away from m. So the result does not depend on the device's y.
#include "shared/masked_f32.h"

LBI_INLINE float lbi_rsqrt_f32(float x, lbi_rounding rounding) {
  const float estimate = 1.0f / lbi_approximate_sqrt(x);
  const double y = estimate;
  const double h = lbi_fma(-x * y, y, 1.0);
  const float rounded = lbi_round(lbi_fma(y * h, lbi_fma(h, 0.375, 0.5), y), rounding);
  // At zero and infinity the estimate is exact, and h is NaN.
  return estimate + estimate == estimate ? estimate : rounded;
}

// For a normal x, and a y within 5.5 ulp. Then |h| < 2^-19.5, the series' second term is worth
// 3 h^2 / 4 < 2^-39.4 in h, and two roundings 2^-43.
LBI_INLINE lbi_stepped_root lbi_step_to_rsqrt(float x, float y) {
  const lbi_ff root = lbi_exact_product(x, y);
  return (lbi_stepped_root){y, lbi_fma(-root.low, y, lbi_fma(-root.high, y, 1.0f))};
}

LBI_INLINE lbi_float_trial lbi_rsqrt_f32_masked(float x) {
  return lbi_try_root(lbi_step_to_rsqrt(x, 1.0f / lbi_approximate_sqrt(x)), x >= 0x1p-126f);
}
#endif

#if LBI_FORM_NOFP64
// 1 / sqrt(x) without double.
//
// x = m 4^k with m in [1, 4). Two Newton steps from a polynomial give y = 1 / sqrt(m) to about an
// ulp. With e = 1 - m y^2, taken from an exact product, the result is y (1 + e/2 + 3 e^2/8), to
// about 2^-48 before the last fma rounds it. That rounds correctly, and so does rounding it again
// to f16 or bf16: every input of each type has been swept.
#include "shared/reduction_nofp64.h"

LBI_INLINE float lbi_rsqrt_nofp64(float x, lbi_rounding rounding) {
  (void)rounding;
  const lbi_ff_root root = lbi_ff_start_root(x);
  const float y = lbi_ff_refine_inverse_root(root.inverse_root, root.reduced);
  const lbi_ff my = lbi_exact_product(root.reduced, y);
  const float e = lbi_near_fma(-my.low, y, lbi_near_fma(-my.high, y, 1.0f));
  const float nearest = lbi_near_fma(lbi_near_fma(0.75f * e, e, e), 0.5f * y, y);

  // Zeros and +infinity trade places.
  const float special = lbi_ff_has_no_root(x) ? LBI_NAN : as_float(as_uint(x) ^ LBI_INFINITY_BITS);
  const float result = as_float(as_uint(nearest) - root.scale);
  return lbi_ff_is_positive_finite(as_uint(x)) ? result : special;
}
#endif

#if LB_FP64
// 1 / sqrt(x) in double. The quick path starts from y within 3 u, and takes a Newton step from the
// residual h = 1 - x y^2. That leaves 3 h^2 / 8, and with four roundings under 2^-101 y.
#include "../../arith/far_estimate.h"

LBI_INLINE lbi_estimate lbi_rsqrt_f64_quick(double x) {
  const double y = lbi_term(lbi_sqrt(x), lbi_divide(1.0, x));
  const lbi_dd root = lbi_exact_product(x, y);
  const double h = lbi_fma(-root.low, y, lbi_fma(-root.high, y, 1.0));
  return (lbi_estimate){
      {y, lbi_term(0.5 * y, h)}, y * 0x1p-99, 1, lbi_is_between(x, 0x1p-1021, 0x1p1021)};
}

LBI_INLINE double lbi_rsqrt_f64_middle(double x) {
  const bool is_small = x < 1;
  const lbi_estimate nearer = lbi_rsqrt_f64_quick(x * (is_small ? 0x1p600 : 0x1p-600));
  return lbi_round_scaled_if_sure(nearer, is_small ? 300 : -300);
}
#endif

#include "../../arith/wide_format.h"

// Within 3 u. For a midpoint m of p bits and one more, m^2 x - 1 is at least 2^(-3p - 3) in size,
// so this is proved to round correctly.
LBI_WIDE_CALLER ulong lbi_rsqrt_accurate(lbi_format format, ulong x) {
  if (lbi_bits_abs(x) == 0) return x | LBI_WIDE_INFINITY;
  if (x >= LBI_WIDE_INFINITY) return x == LBI_WIDE_INFINITY ? 0 : LBI_WIDE_NAN;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_sqrt(&y);
  lbi_wide_invert(&y, &y);
  return lbi_wide_round(format, &y);
}
