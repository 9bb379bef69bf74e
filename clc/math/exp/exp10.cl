#if LBI_FORM_F32
// exp10(x) = 2^n 2^r in double, where n + r = x log2(10), with a rational of degree 5 for 2^r.
// log2(10) rounds badly to double, so it comes as two factors; x times the first is exact.
//
// No power of ten is a midpoint in any of the types. Its measured relative error is under 2^-51,
// worst at -0x1.ee1032p-2. Correct rounding is known by trying every input.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_exp10_f32(float x, lbi_rounding rounding) {
  const double multiple = lbi_clamp(x, -46.0f, 39.0f) * LBI_LOG2_OF_10_INTEGER;
  return lbi_round(lbi_exp_join(lbi_exp_split(multiple, LBI_LOG2_OF_10_FRACTION), 1), rounding);
}
#endif

#if LBI_FORM_NOFP64
// 10^x = e^z without double (reduction_nofp64.h), where z = x log(10) is within 2^-40.
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_exp10_nofp64_quick(float x) {
  return lbi_ff_exp(lbi_multiply(lbi_words(lbi_ff_ln_10), x), 0x1p-40f, 0);
}

LBI_INLINE float lbi_exp10_nofp64_middle(float x) {
  return lbi_ff_far_exp(lbi_multiply(lbi_words(lbi_ff_ln_10), x), 0x1p-40f);
}
#endif

#if LB_FP64
// 10^x in double. The quick path is e^(x ln(10)), whose exponent is within 2^-94 in two words.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_exp10_f64_quick(double x) {
  return lbi_estimate_exp(lbi_multiply(lbi_words(lbi_exp_ln10), x), 0);
}

LBI_INLINE double lbi_exp10_f64_middle(double x) {
  return lbi_far_exp(lbi_multiply(lbi_words(lbi_exp_ln10), x), 0, 0);
}
#endif

#include "shared/accurate.h"

// Within 2^12 u: the exponent is under 760, and off by 2 u at most.
LBI_WIDE_CALLER ulong lbi_exp10_accurate(lbi_format format, ulong x) {
  if (lbi_bits_reach(x, lbi_range(format) * 3 / 10 + 2)) return lbi_limit_of_exp(x);
  if (lbi_is_negligible(format, x)) return LBI_WIDE_ONE;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_times_constant(&y, &y, lbi_wide_ln_10);
  lbi_wide_exp(&y);
  return lbi_wide_round(format, &y);
}
