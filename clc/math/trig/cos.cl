#if LBI_FORM_F32
// cos(x) = -(-1)^k sin(pi r), where |x| / pi = k + 1/2 + r. The reduction and the polynomial are
// those of sin.
//
// Its measured relative error is under 2^-32, worst at 0x1.7f4134p+101; it is that large only next
// to a zero, in the last binades of the reduction's ranges. Correct rounding is known by trying
// every input. That rests on coefficients that a search has nudged.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_cos_f32(float x, lbi_rounding rounding) {
  return lbi_cos_of_radians(lbi_prepare_radians(x), rounding);
}

LBI_INLINE lbi_float_trial lbi_cos_f32_lanes(float x) {
  return lbi_sure_if_near(x, lbi_cos_of_radians(lbi_near_radians(x), LBI_TO_NEAREST));
}
#endif

#if LBI_FORM_NOFP64
// cos(x) without double. sine_nofp64.h has the method and the error.
#include "shared/sine_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_cos_nofp64_quick(float x) {
  return lbi_ff_cos(lbi_ff_reduce_radians(x));
}

LBI_INLINE float lbi_cos_nofp64_middle(float x) {
  if (!lbi_ff_is_far_in_radians(x)) return LBI_NAN;
  return lbi_round_if_sure(lbi_ff_cos(lbi_ff_reduce_far_radians(x)));
}
#endif

#if LB_FP64
// cos(x) in double. reduction_f64.h has the quick path's method and error. The middle path has
// the fine form, and the reduction of far_f64.h.
#include "shared/far_f64.h"
#include "shared/reduction_f64.h"

LBI_INLINE lbi_double_trial lbi_cos_f64_quick(double x) {
  return lbi_try_unscaled(lbi_estimate_cosine(lbi_steps_of_radians(x), LBI_COARSE));
}

LBI_INLINE lbi_estimate lbi_cos_f64_middle(double x) {
  return lbi_estimate_cosine(lbi_steps_of_far_radians(x), LBI_FINE);
}
#endif

#include "shared/accurate.h"

LBI_WIDE_CALLER ulong lbi_cos_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  if (lbi_is_square_negligible(format, x)) return LBI_WIDE_ONE;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_sin_or_cos(&y, 1);
  return lbi_wide_round(format, &y);
}
