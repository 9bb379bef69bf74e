#if LBI_FORM_F32
// log(x) = n log(2) + 2 atanh(s) in double, with a polynomial of degree 6 in s^2 (reduction_f32.h).
//
// Its measured relative error is under 2^-50.5, worst at 0x1.d78926p-1. Correct rounding is known
// by trying every input.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_log_f32(float x, lbi_rounding rounding) {
  const double steps = 389443;
  const double value = lbi_log_join(lbi_log_split(x), steps);
  return lbi_log_edges(lbi_round(value, rounding), x, 0.0f);
}
#endif

#if LBI_FORM_NOFP64
// The natural logarithm without double. reduction_nofp64.h has the method and the error.
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_log_nofp64_quick(float x) { return lbi_ff_log(x); }

LBI_INLINE float lbi_log_nofp64_middle(float x) {
  if (!lbi_ff_is_positive_subnormal(x)) return LBI_NAN;
  return lbi_round_if_sure(lbi_ff_log_of_any(x));
}
#endif

#if LB_FP64
// log(x) in double. reduction_f64.h has the quick path's method and error.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_log_f64_quick(double x) { return lbi_estimate_log(x, LBI_COARSE); }

LBI_INLINE lbi_estimate lbi_log_f64_middle(double x) { return lbi_estimate_far_log(x, 0); }
#endif

#include "shared/accurate.h"

// Within 2^9 u.
LBI_WIDE_CALLER ulong lbi_log_accurate(lbi_format format, ulong x) {
  if (lbi_is_log_special(x)) return lbi_special_log(x);
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_log(&y);
  return lbi_wide_round(format, &y);
}
