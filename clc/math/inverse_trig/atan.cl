#if LBI_FORM_F32
// atan(x). One division folds the argument to |t| <= tan(pi/8). An odd polynomial of degree 19
// follows.
//
// Its measured relative error is under 2^-48.5, worst at -0x1.902c62p-2. Correct rounding is known
// by trying every input. That rests on coefficients that a search has nudged.
#include "shared/arctangent_f32.h"

LBI_INLINE float lbi_atan_f32(float x, lbi_rounding rounding) {
  return lbi_arctangent(x, LBI_RADIANS, rounding);
}
#endif

#if LBI_FORM_NOFP64
// atan(x) without double. angle_nofp64.h has the method and the error.
#include "shared/angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_atan_nofp64_quick(float x) { return lbi_ff_atan2(x, 1.0f); }
#endif

#if LB_FP64
// atan(x) in double. The quick path is the angle of (1, x); see arctangent_f64.h.
#include "shared/arctangent_f64.h"

LBI_INLINE lbi_double_trial lbi_atan_f64_quick(double x) {
  return lbi_try_unscaled(lbi_estimate_angle(x, 1));
}
#endif

#include "shared/accurate.h"

LBI_INLINE ulong lbi_atan_accurate(lbi_format format, ulong x) {
  return lbi_slope_accurate(format, x, LBI_WIDE_RADIANS);
}
