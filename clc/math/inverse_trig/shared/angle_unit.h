// The unit of an inverse trigonometric function's result. It is always known at compile time.
#pragma once

#include "../../../arith/bits.h"
#include "../../../include/lastbit/constant_values.h"

typedef enum { LBI_RADIANS, LBI_HALF_TURNS } lbi_angle_unit;

LBI_INLINE double lbi_straight_angle(lbi_angle_unit unit) {
  return unit == LBI_RADIANS ? LB_PI_F64 : 1.0;
}
