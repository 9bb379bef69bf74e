#if LBI_FORM_F32
// sinh(a + b) = sinh(a) cosh(b) + cosh(a) sinh(b) in double, where a is a multiple of log(2) and
// |b| <= log(2) / 2, with polynomials of degree 9 and 10 in b (reduction_f32.h).
//
// Its measured relative error is under 2^-48, worst at -0x1.64547ep+6. Correct rounding is known by
// trying every input. That rests on one coefficient that a search has nudged.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_sinh_f32(float x, lbi_rounding rounding) {
  const lbi_hyperbolic_parts parts = lbi_hyperbolic_split(x);
  return lbi_round(lbi_fma(parts.sinh_n, parts.cosh_r, parts.cosh_n * parts.sinh_r), rounding);
}
#endif

#if LBI_FORM_NOFP64
// sinh(x) = (e^x - e^-x) / 2 without double, or its series where that would cancel.
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_sinh_nofp64_quick(float x) {
  const float a = lbi_abs(x);
  const lbi_ff_estimate far = lbi_ff_half_sum_of_exps(a, -1.0f);
  return lbi_times_sign_of(
      lbi_ff_near_zero(a, 0x1.555556p-3f, 0x1.111112p-7f, 0x1.a01a02p-13f, far), x);
}

LBI_INLINE float lbi_sinh_nofp64_middle(float x) {
  return lbi_times_sign_of(lbi_ff_far_half_exp(lbi_abs(x)), x);
}
#endif

#if LB_FP64
// sinh(x) in double. reduction_f64.h has the quick path's method and error.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_sinh_f64_quick(double x) {
  return lbi_times_sign_of(lbi_estimate_hyperbolic(lbi_abs(x), -1), x);
}

LBI_INLINE double lbi_sinh_f64_middle(double x) {
  return lbi_times_sign_of(lbi_far_hyperbolic(lbi_abs(x)), x);
}
#endif

#include "shared/accurate.h"

LBI_WIDE_CALLER ulong lbi_sinh_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x)) return x;
  if (lbi_is_beyond_exp(format, x)) return lbi_bits_sign(x) | LBI_WIDE_INFINITY;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_half_sum_of_exps(&y, -1);
  return lbi_wide_round(format, &y);
}
