// The unit of an inverse trigonometric function's result. It is always known at compile time.
#ifndef LASTBIT_MATH_KERNELS_ANGLE_UNIT_H
#define LASTBIT_MATH_KERNELS_ANGLE_UNIT_H

#include "../../core/primitives.h"
#include "../../include/lastbit/constant_values.h"

typedef enum { LBI_RADIANS, LBI_HALF_TURNS } lbi_angle_unit;

LBI_INLINE double lbi_straight_angle(lbi_angle_unit unit) {
  return unit == LBI_RADIANS ? LB_PI_F64 : 1.0;
}

#endif
