#if LBI_FORM_F32
// sinpi(x) = (-1)^k sin(pi r), where |x| = k + r exactly. An odd polynomial of degree 15 follows.
//
// Its measured relative error is under 2^-49, worst at 0x1.81cfep+0. Correct rounding is known by
// trying every input. That rests on coefficients that a search has nudged.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_sinpi_f32(float x, lbi_rounding rounding) {
  return lbi_sin_of_half_turns(x, rounding);
}
#endif

#if LBI_FORM_NOFP64
// sin(pi x) without double. sine_nofp64.h has the method and the error.
#include "shared/sine_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_sinpi_nofp64_quick(float x) {
  return lbi_ff_sin(lbi_ff_reduce_half_turns(x), x);
}

LBI_INLINE float lbi_sinpi_nofp64_middle(float x) {
  if (!lbi_ff_is_far_in_half_turns(x)) return lbi_ff_linear(x, lbi_ff_pi);
  return lbi_round_if_sure(lbi_ff_sin(lbi_ff_reduce_far_half_turns(x), x));
}
#endif

#if LB_FP64
// sin(pi x) in double. reduction_f64.h has the quick path's method and error. At an integer its
// value and error are 0, and adding 0 leaves +0, which takes the sign of x.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_sinpi_f64_estimate(double x) {
  return lbi_times_sign_of(lbi_estimate_sine(lbi_steps_of_half_turns(x), LBI_COARSE), x);
}

LBI_INLINE lbi_double_trial lbi_try_sinpi(double x, lbi_grain grain) {
  const lbi_double_trial tried =
      lbi_try_unscaled(lbi_estimate_sine(lbi_steps_of_half_turns(x), grain));
  return (lbi_double_trial){lbi_times_sign_of(lbi_plus_zero(tried.value), x), tried.is_sure};
}

LBI_INLINE lbi_double_trial lbi_sinpi_f64_quick(double x) { return lbi_try_sinpi(x, LBI_COARSE); }

LBI_INLINE double lbi_sinpi_f64_middle(double x) {
  if (!lbi_has_room_below(x)) return LBI_LINEAR(lbi_sinpi_f64_estimate, x);
  return lbi_nan_if_unsure(lbi_try_sinpi(lbi_within_a_turn(x), LBI_FINE));
}
#endif

#include "shared/accurate.h"

LBI_WIDE_CALLER ulong lbi_sinpi_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  if ((lbi_quarter_turns(x) & 1) == 0) return lbi_bits_sign(x);
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_sinpi(&y);
  return lbi_wide_round(format, &y);
}
