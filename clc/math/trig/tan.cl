#if LBI_FORM_F32
// tan(x) is tan(pi r) for an even k and -1 / tan(pi r) for an odd one, where |x| / pi = k/2 + r.
// The reduction is that of sin. A rational function of degrees 7 and 6 takes one division either
// way.
//
// Its measured relative error is under 2^-32, worst at 0x1.7f4134p+101; it is that large only next
// to a zero or pole, in the last binades of the reduction's ranges. Correct rounding is known by
// trying every input. That rests on coefficients that a search has nudged.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_tan_of_radians(lbi_radians angle, float x, lbi_rounding rounding) {
  const double shifted = lbi_fma(angle.magnitude, angle.high, 0x1.8p51);
  const double r = lbi_radians_offset(angle, shifted, 0x1.8p51);
  const float tangent = lbi_tangent(r, (as_ulong(shifted) & 1) != 0, rounding);
  return lbi_times_sign_of(lbi_times_sign_of(tangent, lbi_parity_of(shifted)), x);
}

LBI_INLINE float lbi_tan_f32(float x, lbi_rounding rounding) {
  return lbi_tan_of_radians(lbi_prepare_radians(x), x, rounding);
}

LBI_INLINE lbi_float_trial lbi_tan_f32_lanes(float x) {
  return lbi_sure_if_near(x, lbi_tan_of_radians(lbi_near_radians(x), x, LBI_TO_NEAREST));
}
#endif

#if LBI_FORM_NOFP64
// tan(x), as a sine over a cosine, without double. sine_nofp64.h has the method and the error.
#include "shared/sine_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_tan_nofp64_quick(float x) {
  return lbi_ff_tan(lbi_ff_reduce_radians(x), x);
}

LBI_INLINE float lbi_tan_nofp64_middle(float x) {
  if (!lbi_ff_is_far_in_radians(x)) return LBI_NAN;
  return lbi_round_if_sure(lbi_ff_tan(lbi_ff_reduce_far_radians(x), x));
}
#endif

#if LB_FP64
// tan(x) in double. reduction_f64.h has the quick path's method and error.
// The middle path differs in its reduction alone.
#include "shared/far_f64.h"
#include "shared/reduction_f64.h"

LBI_INLINE lbi_double_trial lbi_tan_f64_quick(double x) {
  return lbi_try_unscaled(lbi_times_sign_of(lbi_estimate_tangent(lbi_steps_of_radians(x)), x));
}

LBI_INLINE lbi_estimate lbi_tan_f64_middle(double x) {
  return lbi_times_sign_of(lbi_estimate_tangent(lbi_steps_of_far_radians(x)), x);
}
#endif

#include "shared/accurate.h"

LBI_WIDE_CALLER ulong lbi_tan_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x)) return x;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide cosine = y;
  lbi_wide_sin_or_cos(&y, 0);
  lbi_wide_sin_or_cos(&cosine, 1);
  lbi_wide_divide(&y, &y, &cosine);
  return lbi_wide_round(format, &y);
}
