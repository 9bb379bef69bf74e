#if LBI_FORM_F32
// log1p(x) = log(1 + x) in double (reduction_f32.h). Near 0 the reduced argument is x / (2 + x), so
// the rounding of 1 + x does no harm.
//
// Its measured relative error is under 2^-50, worst at -0x1.ff67a8p-5. Trying every input shows
// correct rounding for all but two, which are within 2^-55 of a midpoint and are listed. No count
// of steps that was tried does better.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_log1p_f32(float x, lbi_rounding rounding) {
  const double steps = 221535;
  float value = lbi_round(lbi_log_join(lbi_log_split_sum(1, x), steps), rounding);
  value = x == -0x1.7ffffap-21f ? -0x1.800002p-21f : value;
  value = x == -0x1.1fffcap-17f ? -0x1.20001ap-17f : value;
  return lbi_log_edges(value, x, -1.0f);
}
#endif

#if LBI_FORM_NOFP64
// log(1 + x) without double (reduction_nofp64.h). Below 2^-8, x itself is the reduced argument r.
// Above, the low word of 1 + x enters through the derivative, which errs by under 2^-45.
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_log1p_nofp64_quick(float x) {
  const lbi_ff w = lbi_exact_sum(1.0f, x);
  const bool is_small = lbi_abs(x) < 0x1p-8f;
  lbi_ff_log_parts parts = lbi_ff_split_log(as_uint(w.high));
  parts.r = is_small ? x : parts.r;
  lbi_ff_estimate estimate = lbi_ff_join_log(parts);
  estimate.value.low =
      lbi_near_fma(is_small ? 0.0f : w.low, lbi_approximate_reciprocal(w.high), estimate.value.low);
  return lbi_valid_if((x > -1.0f) & (x != 0.0f), estimate);
}
#endif

#if LB_FP64
// log(1 + x) in double. The quick path takes the logarithm of the exact sum. Below 2^-9 that has
// e = 0 and c = 1, and x itself serves as r; below 2^-54 the result is x.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_log1p_f64_estimate(double x, lbi_grain grain) {
  const lbi_dd sum = lbi_exact_sum(1.0, x);
  const double into_r = lbi_abs(x) < 0x1p-9 ? sum.low : 0;
  lbi_reduced_log parts = lbi_split_log(sum.high, 0);
  parts.base.low += lbi_divide(sum.low - into_r, sum.high);
  parts.r += into_r;
  return lbi_sum_log(parts, sum.high, grain);
}

LBI_INLINE lbi_double_trial lbi_log1p_f64_quick(double x) {
  return lbi_unless(lbi_abs(x) < 0x1p-54, x,
                    lbi_try_to_round(lbi_log1p_f64_estimate(x, LBI_COARSE)));
}

LBI_INLINE lbi_estimate lbi_log1p_f64_middle(double x) {
  if (x > 0x1p1000) return lbi_estimate_far_log(x, 0);
  return lbi_valid_if(lbi_abs(x) >= 0x1p-54, lbi_log1p_f64_estimate(x, LBI_FINE));
}
#endif

#include "shared/accurate.h"

// Within 2^9 u. 1 + x is exact unless x is huge.
LBI_WIDE_CALLER ulong lbi_log1p_accurate(lbi_format format, ulong x) {
  if (lbi_is_negligible(format, x) || x == LBI_WIDE_INFINITY) return x;
  if (x == (LBI_WIDE_SIGN | LBI_WIDE_ONE)) return LBI_WIDE_SIGN | LBI_WIDE_INFINITY;
  if (x > (LBI_WIDE_SIGN | LBI_WIDE_ONE) || lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_plus(&y, &y, 1);
  lbi_wide_log(&y);
  return lbi_wide_round(format, &y);
}
