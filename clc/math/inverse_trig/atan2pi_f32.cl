// atan2(y, x) / pi. An estimate names the one midpoint that can be near, and a precise cotangent
// says on which side of it the angle lies. polar_angle_f32.h has the argument for every pair.
#include "../../arith/rounding.h"
#include "lanes_f32.h"
#include "polar_angle_f32.h"

LBI_INLINE float lbi_atan2pi_f32(float y, float x, lbi_rounding rounding) {
  return lbi_polar_angle(y, x, LBI_HALF_TURNS, rounding);
}

LBI_INLINE lbi_float_trial lbi_atan2pi_f32_lanes(float y, float x) {
  return lbi_try_polar_angle(y, x, LBI_HALF_TURNS);
}
