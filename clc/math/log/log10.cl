#if LBI_FORM_F32
// log10(x) = log2(x) log10(2) in double, with log2 from reduction_f32.h.
//
// Its measured relative error is under 2^-50, worst at 0x1.fe87eep-1. Correct rounding is known by
// trying every input.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_log10_f32(float x, lbi_rounding rounding) {
  const double steps = 9;
  const double value =
      lbi_log_in_steps(lbi_log_split(x), steps) * (LB_LN_2_F64 * LB_LOG_10_E_F64 / steps);
  return lbi_log_edges(lbi_round(value, rounding), x, 0.0f);
}
#endif

#if LBI_FORM_NOFP64
// log10(x) = log(x) log10(e) without double (reduction_nofp64.h).
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_log10_nofp64_quick(float x) {
  return lbi_multiply(lbi_ff_log(x), lbi_ff_log10_e);
}

LBI_INLINE float lbi_log10_nofp64_middle(float x) {
  if (!lbi_ff_is_positive_subnormal(x)) return LBI_NAN;
  return lbi_round_if_sure(lbi_multiply(lbi_ff_log_of_any(x), lbi_ff_log10_e));
}
#endif

#if LB_FP64
// log10(x) in double. The quick path is log(x) times a constant, for which its error has room.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_log10_f64_quick(double x) {
  return lbi_multiply(lbi_estimate_log(x, LBI_COARSE), lbi_log_log10_e);
}

LBI_INLINE lbi_estimate lbi_log10_f64_middle(double x) {
  return lbi_multiply(lbi_estimate_far_log(x, 0), lbi_log_log10_e);
}
#endif

#include "shared/accurate.h"

// Within 2^9 u.
LBI_WIDE_CALLER ulong lbi_log10_accurate(lbi_format format, ulong x) {
  if (lbi_is_log_special(x)) return lbi_special_log(x);
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_log(&y);
  lbi_wide_times_constant(&y, &y, lbi_wide_log10_e);
  return lbi_wide_round(format, &y);
}
