// The reduction that every exponential shares: 2^(x c) = 2^n 2^r, with n the integer nearest x c.
#ifndef LASTBIT_KERNELS_EXP_H
#define LASTBIT_KERNELS_EXP_H

#include "../../include/lastbit/constant_values.h"
#include "../coefficients/exp.h"
#include "steps.h"

// Adding this rounds to an integer n and leaves n + 1023, the exponent field of 2^n, in the low
// bits.
#define LBI_EXP_SHIFT (0x1.8p52 + 1023)

typedef struct {
  double scale;  // 2^n
  double rest;   // r, at most 1/2 in magnitude
} lbi_exp_parts;

// For |n| < 1023. The product is not rounded before n is taken from it. NaN and -0 go to `rest`.
LBI_INLINE lbi_exp_parts lbi_exp_split(double x, double c) {
  const double shifted = lbi_fma(x, c, LBI_EXP_SHIFT);
  const lbi_exp_parts parts = {as_double(as_ulong(shifted) << 52),
                               lbi_fma(x, c, -(shifted - LBI_EXP_SHIFT))};
  return parts;
}

// 2^n 2^r, with a relative error under 2^-50. For `steps`, see steps.h.
LBI_INLINE double lbi_exp_join(lbi_exp_parts parts, double steps) {
  return (parts.scale * steps) * LBI_SCALED_HORNER(parts.rest, lbi_exp2_series, 1 / steps);
}

// x moved into [low, high]; a NaN stays.
LBI_INLINE float lbi_exp_clamp(float x, float low, float high) {
  const float raised = x < low ? low : x;
  return raised > high ? high : raised;
}

#endif
