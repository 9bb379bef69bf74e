#if LBI_FORM_F32
// asin(x). A square root folds the argument to |t| <= 1/2. An odd polynomial of degree 23 follows.
//
// Its measured relative error is under 2^-49.5, worst at 0x1.0550acp-1. Correct rounding is known
// by trying every input.
#include "shared/arcsine_f32.h"

LBI_INLINE float lbi_asin_f32(float x, lbi_rounding rounding) {
  return lbi_arcsine(x, LBI_RADIANS, rounding);
}
#endif

#if LBI_FORM_NOFP64
// asin(x) without double. angle_nofp64.h has the method and the error.
#include "shared/angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_asin_nofp64_quick(float x) { return lbi_ff_asin(x); }
#endif

#if LB_FP64
// asin(x) in double. arcsine_f64.h has the quick path's method and error.
#include "shared/arcsine_f64.h"

LBI_INLINE lbi_double_trial lbi_asin_f64_quick(double x) {
  return lbi_try_unscaled(lbi_estimate_asin(x));
}
#endif

#include "shared/accurate.h"

LBI_INLINE ulong lbi_asin_accurate(lbi_format format, ulong x) {
  return lbi_arc_accurate(format, x, false, LBI_WIDE_RADIANS);
}
