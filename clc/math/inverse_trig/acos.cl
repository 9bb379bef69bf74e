#if LBI_FORM_F32
// acos(x). A square root folds the argument to |t| <= 1/2. An odd polynomial of degree 23 follows.
//
// Its measured relative error is under 2^-50.5, worst at 0x1.eebeaep-1. Correct rounding is known
// by trying every input. That rests on rounding pi/2 up.
#include "shared/arcsine_f32.h"

LBI_INLINE float lbi_acos_f32(float x, lbi_rounding rounding) {
  return lbi_arccosine(x, LBI_RADIANS, rounding);
}
#endif

#if LBI_FORM_NOFP64
// acos(x) without double. angle_nofp64.h has the method and the error.
#include "shared/angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_acos_nofp64_quick(float x) { return lbi_ff_acos(x); }
#endif

#if LB_FP64
// acos(x) in double. arcsine_f64.h has the quick path's method and error.
#include "shared/arcsine_f64.h"

LBI_INLINE lbi_double_trial lbi_acos_f64_quick(double x) {
  return lbi_try_unscaled(lbi_estimate_acos(x));
}
#endif

#include "shared/accurate.h"

LBI_INLINE ulong lbi_acos_accurate(lbi_format format, ulong x) {
  return lbi_arc_accurate(format, x, true, LBI_WIDE_RADIANS);
}
