// |x|^y for pow, powr, pown and rootn: an estimate in double, and a rarely needed exact comparison.
//
// Estimate. |x| = 2^e c (1 + r) with c from a table and |r| <= 2^-9, so log2|x| is e + log2(c) +
// r P(r); c = 1 near x = 1, and nothing cancels by more than half. y log2|x| = k / 256 + t, and
// |x|^y = 2^(k/256) Q(t) with a second table. In units of 2^-53, the relative error of the exponent
// is 2 from the table and adding e, 3 from P, 3 from the other roundings and 1 from rootn's 1 / n:
// under 10 in all. The exponent is at most 151 wherever rounding is in question, so that costs
// 2^-42.9 in the result. Q, its table and their roundings add 2^-45.5. So if no midpoint lies
// within 2^-42 of the estimate, relatively, it rounds as the true value does.
//
// Otherwise, for about one input in 2^17, compare_f32.h finds the side of that midpoint. It finds
// every tie exactly, and is right for every other power at least 2^-120 from the midpoint,
// relatively. Exact results need no care, as they are far from any midpoint.
//
// What this rests on: that no other power comes closer than 2^-120. That is not a theorem. About
// 2^60 pairs have a result other than 0, 1 or infinity; if their bits beyond the 25th behave as
// random, the closest is near 2^-85, and the chance of any within 2^-120 is 2^-35. A sample of
// 16,000 of the CORE-MATH project's worst cases for pow agrees: its closest is near 2^-82. The
// 16-bit types have only 2^32 pairs, which can all be tried.
//
// The rare branch keeps PoCL from vectorising, but enough precision in straight-line code costs
// more than that. So the estimate is tuned as scalar code: tables for a short chain of operations,
// and tests in integer registers. lanes_f32.h has the one for vectors.
#pragma once

#include "../../../arith/polynomial.h"
#include "../../../arith/rounding.h"
#include "../tables/f32.h"
#include "compare_f32.h"

#define LBI_POW_ERROR_BOUND 0x1p-42

// Whether the exponent is y itself or, for rootn, 1 / y.
typedef enum { LBI_POWER, LBI_ROOT } lbi_pow_kind;

// log2(x), from the bits of x > 0. The exponent field may run below 1, as for a normalised
// subnormal.
LBI_INLINE double lbi_pow_log2(uint bits) {
  const float table_start = 0x1.6a8p-1f;
  const uint offset = bits - as_uint(table_start);
  const int exponent = (int)offset >> 23;
  const double fraction = as_double(as_ulong((double)table_start) + ((ulong)(offset << 9) << 20));
  LBI_CONSTANT double* entry = lbi_pow_log2_table + 2 * ((offset >> 15) & 255);
  const double r = lbi_fma(fraction, entry[0], -1.0);
  const double linear = lbi_fma(r, lbi_pow_log2_coefficients[0], exponent + entry[1]);
  return lbi_fma(r * r, lbi_estrin(r, lbi_pow_log2_coefficients + 1, 4), linear);
}

// Adding this to an exponent under 2^43 rounds it to k / 256, and the low bits then hold k.
#define LBI_POW_STEP_ROUNDER (LBI_POW_ROUNDER / 256)

// The exponent k / 256 + t of a power of two. k is the bits of LBI_POW_STEP_ROUNDER + k / 256.
typedef struct {
  ulong k;
  double t;
} lbi_pow_exponent;

LBI_INLINE lbi_pow_exponent lbi_log2_of_power(uint x_bits, double y) {
  const double log2_x = lbi_pow_log2(x_bits);
  const double shifted = lbi_fma(y, log2_x, LBI_POW_STEP_ROUNDER);
  const double t = lbi_fma(y, log2_x, LBI_POW_STEP_ROUNDER - shifted);
  const lbi_pow_exponent exponent = {as_ulong(shifted), t};
  return exponent;
}

// False too for an exponent that is huge or NaN.
LBI_INLINE bool lbi_is_exponent_within(lbi_pow_exponent exponent, int low, int high) {
  return exponent.k - as_ulong(LBI_POW_STEP_ROUNDER + low) <= (ulong)(256 * (high - low));
}

// 2^exponent, with a float's sign bit.
LBI_INLINE double lbi_pow_exp2(lbi_pow_exponent exponent, uint sign) {
  const ulong sign_and_binade = (exponent.k >> 8 << 52) + ((ulong)sign << 32);
  const ulong scale = as_ulong(lbi_pow_exp2_table[exponent.k & 255]) + sign_and_binade;
  return lbi_term(LBI_ESTRIN(exponent.t, lbi_pow_exp2_coefficients), as_double(scale));
}

// Whether a midpoint of the result's type may lie between the estimate and the true value.
LBI_INLINE bool lbi_is_power_in_doubt(double estimate, lbi_rounding rounding) {
  if (rounding == LBI_TO_NEAREST) {
    const bool is_subnormal = ((as_ulong(estimate) >> 52) & 0x7ff) < 1023 - 126;
    if (!lbi_is_near_midpoint(estimate, 42) && !is_subnormal) return false;
    return (float)(estimate * (1 - LBI_POW_ERROR_BOUND)) !=
           (float)(estimate * (1 + LBI_POW_ERROR_BOUND));
  }
  // The midpoints of f16 and bf16 are floats of at most 12 bits. 1 is none, and tiny y come close.
  const float nearest = (float)estimate;
  const bool may_be_midpoint = ((as_uint(nearest) & 0xfffu) == 0) & (lbi_abs(nearest) != 1);
  return may_be_midpoint & (lbi_abs(estimate - nearest) < lbi_abs(estimate) * LBI_POW_ERROR_BOUND);
}

// The estimate of x^y or x^(1/y), moved to the true side of the midpoint m that it is near.
LBI_INLINE double lbi_settle_power(double estimate, double x, double y, lbi_pow_kind kind) {
  // For y > 0, x^(1/y) is above m when m^y is below x; for y < 0, when it is above.
  const double signed_m = lbi_round_to_25_bits(estimate);
  const double m = lbi_abs(signed_m);
  const int side =
      kind == LBI_ROOT ? lbi_compare_power(m, y, x) * (y > 0 ? -1 : 1) : lbi_compare_power(x, y, m);
  return as_double(as_long(signed_m) + side);
}

// Whether these are the bits of a positive float that is neither zero, subnormal nor infinite.
LBI_INLINE bool lbi_is_positive_normal(uint bits) {
  return bits - as_uint(0x1p-126f) < LBI_INFINITY_BITS - as_uint(0x1p-126f);
}

// Any other y takes every power but 1^y out of range.
LBI_INLINE bool lbi_is_moderate_exponent(float y) {
  return (as_uint(y) & LBI_INFINITY_BITS) < as_uint(0x1p32f);
}

// exp(y log|x|) when x or y is so extreme that it is 0 or infinity; NaN for 0 times infinity.
LBI_INLINE float lbi_limit_of_power(float x, double y) {
  const double growth = (lbi_abs(x) - 1) * y;
  const float unless_infinite = growth < 0 ? 0 : LBI_NAN;
  return growth > 0 ? LBI_INFINITY : unless_infinite;
}

// exp(y log(x)), or exp(log(x) / y) with y != 0, for |y| < 2^32. x comes as the bits of its
// magnitude, and the result takes the sign bit `sign`.
LBI_INLINE float lbi_signed_power(uint magnitude, double y, uint sign, lbi_pow_kind kind,
                                  lbi_rounding rounding) {
  const float x = as_float(magnitude);
  uint normalised = magnitude;
  if (!lbi_is_positive_normal(magnitude)) {
    if (magnitude == 0 || magnitude >= LBI_INFINITY_BITS) {
      return as_float(as_uint(lbi_limit_of_power(x, y)) | sign);
    }
    normalised = as_uint((float)(int)magnitude) - (149u << 23);
  }

  const lbi_pow_exponent exponent =
      lbi_log2_of_power(normalised, kind == LBI_ROOT ? lbi_divide(1.0, y) : y);
  if (!lbi_is_exponent_within(exponent, -151, 129)) {
    const bool is_overflow = exponent.k > as_ulong(LBI_POW_STEP_ROUNDER);
    return as_float((is_overflow ? LBI_INFINITY_BITS : 0) | sign);
  }
  double power = lbi_pow_exp2(exponent, sign);
  if (lbi_is_power_in_doubt(power, rounding)) power = lbi_settle_power(power, x, y, kind);
  return lbi_round(power, rounding);
}

// The sign bit of x^n and of its n-th root.
LBI_INLINE uint lbi_sign_of_power(float x, int n) { return as_uint(x) & ((uint)n << 31); }
