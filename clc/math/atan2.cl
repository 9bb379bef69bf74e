// atan2(y, x). An estimate names the one midpoint that can be near, and a precise cotangent
// says on which side of it the angle lies. kernels/atan2.h has the argument for every pair.
#include "../core/export.h"
#include "kernels/atan2.h"

LBI_INLINE float lbi_atan2_rounded(float y, float x, lbi_rounding rounding) {
  return lbi_polar_angle(y, x, LBI_RADIANS, rounding);
}

LBI_EXPORT_BINARY(atan2)
