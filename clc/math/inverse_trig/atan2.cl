#if LBI_FORM_F32
// atan2(y, x). An estimate names the one midpoint that can be near, and a precise cotangent
// says on which side of it the angle lies. polar_angle_f32.h has the argument for every pair.
#include "shared/lanes_f32.h"
#include "shared/polar_angle_f32.h"

LBI_INLINE float lbi_atan2_f32(float y, float x, lbi_rounding rounding) {
  return lbi_polar_angle(y, x, LBI_RADIANS, rounding);
}

LBI_INLINE lbi_float_trial lbi_atan2_f32_lanes(float y, float x) {
  return lbi_try_polar_angle(y, x, LBI_RADIANS);
}
#endif

#if LBI_FORM_NOFP64
// atan2(y, x) without double. angle_nofp64.h has the method and the error.
#include "shared/angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_atan2_nofp64_quick(float y, float x) { return lbi_ff_atan2(y, x); }

LBI_INLINE float lbi_atan2_nofp64_middle(float y, float x) { return lbi_ff_far_atan2(y, x, false); }
#endif

#if LB_FP64
// atan2(y, x) in double. arctangent_f64.h has the quick path's method and error.
#include "shared/arctangent_f64.h"

LBI_INLINE lbi_double_trial lbi_atan2_f64_quick(double y, double x) {
  return lbi_try_unscaled(lbi_estimate_atan2(y, x));
}

LBI_INLINE double lbi_atan2_f64_middle(double y, double x) { return lbi_far_atan2(y, x, false); }
#endif

#include "shared/accurate.h"

LBI_INLINE ulong lbi_atan2_accurate(lbi_format format, ulong y, ulong x) {
  return lbi_point_accurate(format, y, x, LBI_WIDE_RADIANS);
}
