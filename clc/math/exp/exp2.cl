#if LBI_FORM_F32
// exp2(x) = 2^n 2^r in double, where n + r = x, with a rational of degree 5 for 2^r.
//
// The result is exact for an integer x, which settles the ties at half the least subnormal. Its
// measured relative error is under 2^-51, worst at 0x1.7cac02p-21. Correct rounding is known by
// trying every input.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_exp2_f32(float x, lbi_rounding rounding) {
  const double steps = 523;
  const float bounded = lbi_clamp(x, -151.0f, 128.0f);
  return lbi_round(lbi_exp_join(lbi_exp_split(bounded, 1), steps), rounding);
}
#endif

#if LBI_FORM_NOFP64
// 2^x = e^z without double (reduction_nofp64.h), where z = x log(2) is within 2^-40.
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_exp2_nofp64_quick(float x) {
  return lbi_ff_exp(lbi_multiply(lbi_words(lbi_ff_ln_2), x), 0x1p-40f, 0);
}

LBI_INLINE float lbi_exp2_nofp64_middle(float x) {
  return lbi_ff_far_exp(lbi_multiply(lbi_words(lbi_ff_ln_2), x), 0x1p-40f);
}
#endif

#if LB_FP64
// 2^x in double, by the method of reduction_f64.h. The quick path takes the steps from x exactly,
// and multiplies what remains by ln(2) in two words. The high one is within 1.3 u of r, which adds
// 0.3 u r^2 < 2^-73.7 to the error. The middle path is e^(x ln(2)), with its exponent within 2^-94.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_exp2_f64_quick(double x) {
  const double shifted = lbi_fma(x, 256.0, LBI_EXP_SHIFTER);
  const double remainder = lbi_fma(x, 256.0, LBI_EXP_SHIFTER - shifted);
  const lbi_dd r = lbi_multiply(lbi_words(lbi_exp_step), remainder);
  return lbi_exp_from((lbi_reduced_exp){as_ulong(shifted), r, r.high}, 0x1p-73, lbi_abs(x) < 1021);
}

LBI_INLINE double lbi_exp2_f64_middle(double x) {
  return lbi_far_exp(lbi_multiply(lbi_words(lbi_exp_ln2), x), 0, 0);
}
#endif

#include "shared/accurate.h"

// Within 2^12 u: the exponent is under 760, and off by 2 u at most.
LBI_WIDE_CALLER ulong lbi_exp2_accurate(lbi_format format, ulong x) {
  if (lbi_bits_reach(x, lbi_range(format))) return lbi_limit_of_exp(x);
  if (lbi_is_negligible(format, x)) return LBI_WIDE_ONE;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_times_constant(&y, &y, lbi_wide_ln_2);
  lbi_wide_exp(&y);
  return lbi_wide_round(format, &y);
}
