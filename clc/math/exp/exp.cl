#if LBI_FORM_F32
// exp(x) = 2^n 2^r in double, where n + r = x log2(e), with a rational of degree 5 for 2^r.
//
// Its measured relative error is under 2^-48.5, worst at -0x1.92d30ap+6; most of that comes from
// rounding log2(e). Correct rounding is known by trying every input.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_exp_f32(float x, lbi_rounding rounding) {
  const float bounded = lbi_clamp(x, -104.0f, 89.0f);
  return lbi_round(lbi_exp_join(lbi_exp_split(bounded, LB_LOG_2_E_F64), 1), rounding);
}
#endif

#if LBI_FORM_NOFP64
// e^x without double. reduction_nofp64.h has the method and the error.
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_exp_nofp64_quick(float x) {
  return lbi_ff_exp((lbi_ff){x, -0.0f}, 0.0f, 0);
}

LBI_INLINE float lbi_exp_nofp64_middle(float x) { return lbi_ff_far_exp((lbi_ff){x, -0.0f}, 0.0f); }
#endif

#if LB_FP64
// e^x in double. reduction_f64.h has the quick path's method and error, 2^-69.7.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_exp_f64_quick(double x) { return lbi_estimate_exp((lbi_dd){x, 0}, 0); }

LBI_INLINE double lbi_exp_f64_middle(double x) { return lbi_far_exp((lbi_dd){x, 0}, 0, 0); }
#endif

#include "shared/accurate.h"

// Within 2^12 u, since |x| < 760.
LBI_WIDE_CALLER ulong lbi_exp_accurate(lbi_format format, ulong x) {
  if (lbi_is_beyond_exp(format, x)) return lbi_limit_of_exp(x);
  if (lbi_is_negligible(format, x)) return LBI_WIDE_ONE;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_exp(&y);
  return lbi_wide_round(format, &y);
}
