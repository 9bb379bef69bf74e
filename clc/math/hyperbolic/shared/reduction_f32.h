// sinh and cosh by their addition theorems, for x = (n + r) log(2). No division is needed.
#pragma once

#include "../../exp/shared/reduction_f32.h"

typedef struct {
  double sinh_n, cosh_n;  // of n log(2), doubled
  double sinh_r, cosh_r;  // of r log(2), halved
} lbi_hyperbolic_parts;

LBI_INLINE lbi_hyperbolic_parts lbi_hyperbolic_split(float x) {
  const lbi_exp_parts split = lbi_exp_split(lbi_clamp(x, -90.0f, 90.0f), LB_LOG_2_E_F64);
  const double inverse = as_double(2 * as_ulong(1.0) - as_ulong(split.scale));
  const double r = split.rest;
  // The first is written so that it is -0 for n = 0, which keeps the sign of a zero added to it.
  const lbi_hyperbolic_parts parts = {lbi_negate(inverse - split.scale), split.scale + inverse,
                                      r * LBI_HORNER(r * r, lbi_sinh_series),
                                      LBI_HORNER(r * r, lbi_cosh_series)};
  return parts;
}
