#if LBI_FORM_F32
// atan2(y, x) / pi. An estimate names the one midpoint that can be near, and a precise cotangent
// says on which side of it the angle lies. polar_angle_f32.h has the argument for every pair.
#include "shared/lanes_f32.h"
#include "shared/polar_angle_f32.h"

LBI_INLINE float lbi_atan2pi_f32(float y, float x, lbi_rounding rounding) {
  return lbi_polar_angle(y, x, LBI_HALF_TURNS, rounding);
}

LBI_INLINE lbi_float_trial lbi_atan2pi_f32_lanes(float y, float x) {
  return lbi_try_polar_angle(y, x, LBI_HALF_TURNS);
}
#endif

#if LBI_FORM_NOFP64
// atan2(y, x) / pi without double. angle_nofp64.h has the method and the error.
#include "shared/angle_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_atan2pi_nofp64_quick(float y, float x) {
  return lbi_multiply(lbi_ff_atan2(y, x), lbi_ff_inverse_pi);
}

LBI_INLINE float lbi_atan2pi_nofp64_middle(float y, float x) {
  return lbi_ff_far_atan2(y, x, true);
}
#endif

#if LB_FP64
// atan2(y, x) / pi in double. The quick path is atan2's times a constant, for which its error has
// room.
#include "shared/arctangent_f64.h"

LBI_INLINE lbi_estimate lbi_atan2pi_f64_quick(double y, double x) {
  return lbi_multiply(lbi_estimate_atan2(y, x), lbi_half_turns_per_radian);
}

LBI_INLINE double lbi_atan2pi_f64_middle(double y, double x) { return lbi_far_atan2(y, x, true); }
#endif

#include "shared/accurate.h"

LBI_INLINE ulong lbi_atan2pi_accurate(lbi_format format, ulong y, ulong x) {
  return lbi_point_accurate(format, y, x, LBI_WIDE_HALF_TURNS);
}
