#if LBI_FORM_F32
// cospi(x) = sin(pi (1/2 - |r|)), where |x| = 2 k + r exactly. The polynomial is that of sinpi.
//
// Its measured relative error is under 2^-49.5, worst at -0x1.c56458p-6. Correct rounding is known
// by trying every input. That rests on coefficients that a search has nudged.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_cospi_f32(float x, lbi_rounding rounding) {
  return lbi_cos_of_half_turns(x, rounding);
}
#endif

#if LBI_FORM_NOFP64
// cos(pi x) without double. sine_nofp64.h has the method and the error.
#include "shared/sine_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_cospi_nofp64_quick(float x) {
  return lbi_ff_cos(lbi_ff_reduce_half_turns(x));
}

LBI_INLINE float lbi_cospi_nofp64_middle(float x) {
  if (!lbi_ff_is_far_in_half_turns(x)) return LBI_NAN;
  return lbi_round_if_sure(lbi_ff_cos(lbi_ff_reduce_far_half_turns(x)));
}
#endif

#if LB_FP64
// cos(pi x) in double. reduction_f64.h has the quick path's method and error. At a half-integer its
// value and error are 0, and adding 0 leaves +0.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_double_trial lbi_try_cospi(double x, lbi_grain grain) {
  const lbi_double_trial tried =
      lbi_try_unscaled(lbi_estimate_cosine(lbi_steps_of_half_turns(x), grain));
  return (lbi_double_trial){lbi_plus_zero(tried.value), tried.is_sure};
}

LBI_INLINE lbi_double_trial lbi_cospi_f64_quick(double x) { return lbi_try_cospi(x, LBI_COARSE); }

LBI_INLINE lbi_double_trial lbi_cospi_f64_middle(double x) {
  return lbi_try_cospi(lbi_within_a_turn(x), LBI_FINE);
}
#endif

#include "shared/accurate.h"

LBI_WIDE_CALLER ulong lbi_cospi_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  const int quarters = lbi_quarter_turns(x);
  if (quarters >= 0) return (quarters & 1) != 0 ? 0 : (ulong)quarters << 62 | LBI_WIDE_ONE;
  // (pi x)^2 < (4 x)^2.
  if (lbi_is_square_negligible(format, x + 2 * LBI_WIDE_HIDDEN_BIT)) return LBI_WIDE_ONE;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_cospi(&y);
  return lbi_wide_round(format, &y);
}
