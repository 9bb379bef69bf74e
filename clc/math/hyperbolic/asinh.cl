#if LBI_FORM_F32
// asinh(x) = log(a + h) in double (log/shared/reduction_f32.h), where a = |x| and h = sqrt(1 +
// a^2). When no power of two is taken out, (a + h - 1) / (a + h + 1) would cancel; it equals a / (1
// + h).
//
// Its measured relative error is under 2^-49.5, worst at -0x1.0f072ep-16. Correct rounding is known
// by trying every input.
#include "../log/shared/reduction_f32.h"

LBI_INLINE float lbi_asinh_f32(float x, lbi_rounding rounding) {
  const double steps = 957;
  const double a = lbi_abs(x);
  const double h = lbi_sqrt(lbi_fma(a, a, 1.0));
  const double w = a + h;
  const double power = lbi_nearest_power_of_2(w);
  const bool is_small = power == 1.0;
  const double difference = w - power;
  const lbi_log_parts parts = {power,
                               lbi_divide(is_small ? a : difference, (is_small ? h : w) + power)};
  const float value = lbi_round(lbi_log_join(parts, steps), rounding);
  return lbi_times_sign_of(lbi_abs(x) == LBI_INFINITY ? LBI_INFINITY : value, x);
}
#endif

#if LBI_FORM_NOFP64
// asinh(x) = log(a + sqrt(a^2 + 1)) without double, where a = |x|, or its series near 0.
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_asinh_nofp64_quick(float x) {
  const float a = lbi_abs(x);
  const lbi_ff_estimate far = lbi_ff_area(a, 1.0f);
  return lbi_times_sign_of(lbi_ff_near_zero(a, -0x1.555556p-3f, 0.075f, -0x1.6db6dcp-5f, far), x);
}

LBI_INLINE float lbi_asinh_nofp64_middle(float x) {
  return lbi_times_sign_of(lbi_ff_far_area(lbi_abs(x)), x);
}
#endif

#if LB_FP64
// asinh(x) in double. The quick path is log(|x| + sqrt(x^2 + 1)), in two words throughout. Where
// the square overflows it gives NaN.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_asinh_f64_estimate(double x) {
  const lbi_dd root = lbi_square_root(lbi_add(lbi_exact_product(x, x), 1.0));
  return lbi_times_sign_of(lbi_estimate_area(lbi_fast_add(root, (lbi_dd){lbi_abs(x), -0.0})), x);
}

LBI_INLINE lbi_double_trial lbi_asinh_f64_quick(double x) {
  return lbi_unless(lbi_abs(x) < LBI_OWN_RESULT_BELOW, x,
                    lbi_try_unscaled(lbi_asinh_f64_estimate(x)));
}

LBI_INLINE lbi_estimate lbi_asinh_f64_middle(double x) {
  return lbi_times_sign_of(lbi_estimate_far_area(lbi_abs(x)), x);
}
#endif

#include "shared/accurate.h"

LBI_WIDE_CALLER ulong lbi_asinh_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x) || !lbi_bits_are_finite(x)) return x;
  lbi_wide y;
  lbi_wide_argument(&y, format, lbi_bits_abs(x));
  lbi_wide_area(&y, 1);
  y.is_negative = (uint)(x >> 63);
  return lbi_wide_round(format, &y);
}
