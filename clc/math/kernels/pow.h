// |x|^y for pow, powr, pown and rootn: an estimate in double, and a rarely needed exact comparison.
//
// Estimate. With |x| = 2^e f and s = (f - 1) / (f + 1), z = y (e + s P(s^2)) and |x|^y = 2^k Q(r),
// where z = k + r. In units of 2^-53, the relative error of z is 1 from s, 2 from P, 3 from
// evaluating it, and 1 each from the sum, the product and rootn's 1 / n: 9 in all. |z| < 151
// wherever rounding is in question, so that costs 2^-43.1 in the result. Q and its evaluation add
// 2^-45.9. The estimate is therefore within 2^-42.9, and if no midpoint lies within 2^-42 of it, it
// rounds as the true value does.
//
// Otherwise, for about one input in 2^17, pow_compare.h finds the side of that midpoint. It finds
// every tie exactly, and is right for every other power at least 2^-120 from the midpoint,
// relatively. Exact results need no care, as they are half an ulp from any midpoint.
//
// What this rests on: that no inexact power comes closer than 2^-120. That is not a theorem. About
// 2^60 pairs have a result other than 0, 1 or infinity; if their bits beyond the 25th behave as
// random, the closest is near 2^-85, and the chance of any within 2^-120 is 2^-35. The worst cases
// that the CORE-MATH project has published agree: among 32,000 of them the closest is near 2^-82.
// The 16-bit types have only 2^32 pairs, which can all be tried.
#ifndef LASTBIT_MATH_KERNELS_POW_H
#define LASTBIT_MATH_KERNELS_POW_H

#include "../../core/polynomial.h"
#include "../../core/rounding.h"
#include "../coefficients/pow.h"
#include "pow_compare.h"

#define LBI_POW_ERROR_BOUND 0x1p-42

// Whether the exponent is y itself or, for rootn, 1 / y.
typedef enum { LBI_POWER, LBI_ROOT } lbi_pow_kind;

// x^y for finite y and finite x > 0. Results far out of float's range are clamped.
LBI_INLINE double lbi_estimate_power(double x, double y) {
  const lbi_pow_split split = lbi_pow_split_near_one(x);
  const double s = (split.fraction - 1) / (split.fraction + 1);
  const double z = y * lbi_fma(s, LBI_ESTRIN(s * s, lbi_pow_log2_coefficients), split.exponent);
  const double not_huge = z < 160 ? z : 160;
  const double clamped = not_huge > -160 ? not_huge : -160;

  const double shifted = clamped + LBI_POW_ROUNDER;
  const double r = clamped - (shifted - LBI_POW_ROUNDER);
  return as_double(as_ulong(LBI_ESTRIN(r, lbi_pow_exp2_coefficients)) + (as_ulong(shifted) << 52));
}

// Whether a midpoint of the result's type may lie between the estimate and the true value.
LBI_INLINE bool lbi_is_power_in_doubt(double estimate, lbi_rounding rounding) {
  if (rounding == LBI_TO_NEAREST) {
    return (float)(estimate * (1 - LBI_POW_ERROR_BOUND)) !=
           (float)(estimate * (1 + LBI_POW_ERROR_BOUND));
  }
  // The midpoints of f16 and bf16 are floats of at most 12 bits. 1 is none, and tiny y come close.
  const float nearest = (float)estimate;
  const bool may_be_midpoint = ((as_uint(nearest) & 0xfffu) == 0) & (nearest != 1);
  return may_be_midpoint & (lbi_abs(estimate - nearest) < estimate * LBI_POW_ERROR_BOUND);
}

// x^y or x^(1/y), rounded, for finite y and finite x > 0.
LBI_INLINE float lbi_finite_power(float x, double y, lbi_pow_kind kind, lbi_rounding rounding) {
  const double estimate = lbi_estimate_power(x, kind == LBI_ROOT ? 1 / y : y);
  if (!lbi_is_power_in_doubt(estimate, rounding)) return lbi_round(estimate, rounding);

  // For y > 0, x^(1/y) is above m when m^y is below x; for y < 0, when it is above.
  const double midpoint = lbi_round_to_25_bits(estimate);
  const int side = kind == LBI_ROOT ? lbi_compare_power(midpoint, y, x) * (y > 0 ? -1 : 1)
                                    : lbi_compare_power(x, y, midpoint);
  return lbi_round(as_double(as_long(midpoint) + side), rounding);
}

// exp(y log|x|) or exp(log|x| / y), for all arguments but a root with y = 0. Where that has the
// form 0 times infinity, it is NaN.
LBI_INLINE float lbi_power_of_magnitude(float x, double y, lbi_pow_kind kind,
                                        lbi_rounding rounding) {
  const float magnitude = lbi_abs(x);
  const bool is_x_regular = lbi_magnitude_bits(x) - 1 < LBI_INFINITY_BITS - 1;
  if (is_x_regular & (lbi_abs(y) < 0x1p128)) return lbi_finite_power(magnitude, y, kind, rounding);

  const double growth = (magnitude - 1) * y;
  const float unless_infinite = growth < 0 ? 0 : LBI_NAN;
  return growth > 0 ? LBI_INFINITY : unless_infinite;
}

// The magnitude, negated if n is odd and the sign bit of x is set.
LBI_INLINE float lbi_with_sign_of_power(float magnitude, float x, int n) {
  return as_float(as_uint(magnitude) | (as_uint(x) & ((uint)n << 31)));
}

#endif
