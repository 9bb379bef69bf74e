// The reduction that every exponential shares: 2^(x c) = 2^n 2^r, with n the integer nearest x c.
#pragma once

#include "../../../arith/steps.h"
#include "../../../include/lastbit/constant_values.h"
#include "../tables/f32.h"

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
                               lbi_fma(x, c, lbi_negate(shifted - LBI_EXP_SHIFT))};
  return parts;
}

typedef struct {
  double numerator, denominator;
} lbi_exp_fraction;

// 2^n 2^r as a fraction, so that a caller can share the division. With tanh(r log(2) / 2) = r P /
// Q,
//   2^r = (Q + r P) / (Q - r P),
// and quadratics in r^2 do the work of a polynomial of degree 11. The relative error is under
// 2^-50, and there is none when r is 0. For `steps`, see steps.h.
LBI_INLINE lbi_exp_fraction lbi_exp_as_fraction(lbi_exp_parts parts, double steps) {
  const double r = parts.rest;
  const double p = LBI_SCALED_HORNER(r * r, lbi_half_tanh_numerator, steps);
  const double q = LBI_SCALED_HORNER(r * r, lbi_half_tanh_denominator, steps);
  const lbi_exp_fraction fraction = {parts.scale * lbi_fma(r, p, q), lbi_fma(-r, p, q)};
  return fraction;
}

LBI_INLINE double lbi_exp_join(lbi_exp_parts parts, double steps) {
  const lbi_exp_fraction fraction = lbi_exp_as_fraction(parts, steps);
  return lbi_divide(fraction.numerator, fraction.denominator);
}
