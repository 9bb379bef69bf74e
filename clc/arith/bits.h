// Signs, classes and limits of floating-point numbers, from their bits.
#pragma once

#define LBI_SIGN_BIT 0x80000000u
#define LBI_INFINITY_BITS 0x7f800000u
#define LBI_INFINITY as_float(LBI_INFINITY_BITS)
#define LBI_NAN as_float(0x7fc00000u)

LBI_OVERLOAD uint lbi_magnitude_bits(float x) { return as_uint(x) & ~LBI_SIGN_BIT; }
LBI_OVERLOAD bool lbi_is_nan(float x) { return lbi_magnitude_bits(x) > LBI_INFINITY_BITS; }

// x moved into [low, high]; a NaN stays.
LBI_INLINE float lbi_clamp(float x, float low, float high) {
  const float raised = x < low ? low : x;
  return raised > high ? high : raised;
}

// x, negated if the sign bit of `source` is set.
LBI_OVERLOAD float lbi_times_sign_of(float x, float source) {
  return as_float(as_uint(x) ^ (as_uint(source) & LBI_SIGN_BIT));
}

// x, or +0 for -0. Mesa would drop the sum.
LBI_OVERLOAD float lbi_plus_zero(float x) {
#if defined(LBI_LACKS_FMA) || defined(LBI_MAY_LACK_FMA)
  return as_float(as_uint(x) == LBI_SIGN_BIT ? 0 : as_uint(x));
#endif
  return x + 0.0f;
}

// Two more names for fma, which are cheaper for floats on a device that has none:
//  - lbi_near_fma rounds a number within 2^-22 ulp of a * b + c, and 2^-147 more if |a * b| is
//  under
//    2^-102. It may give +0 for -0, and NaN for an infinity.
//  - lbi_loose_fma rounds the product too. It is for where that hardly counts, as in an error
//    bound, or where the product is exact or far below the sum.
#ifndef LBI_LACKS_FMA
#define lbi_near_fma lbi_fma
#define lbi_loose_fma lbi_fma
#endif

// a * b, rounded before anything is added to it. GPU compilers fuse a plain product whatever the
// source says, so none may reach a sum or a caller; scripts/fuse.py checks that. An exact zero is
// +0.
LBI_OVERLOAD float lbi_term(float a, float b) {
#ifdef LBI_LACKS_FMA
  return as_uint(a * b) == LBI_SIGN_BIT ? 0.0f : a * b;
#endif
  return lbi_fma(a, b, 0.0f);
}

// The same with the right sign of zero, for two more instructions.
LBI_OVERLOAD float lbi_product(float a, float b) {
#ifdef LBI_EXACT_FLOAT_PRODUCT
  return LBI_EXACT_FLOAT_PRODUCT(a, b);
#endif
  return lbi_fma(a, b, lbi_times_sign_of(0.0f, a * b));
}

#if LB_FP64
#define LBI_DOUBLE_SIGN_BIT 0x8000000000000000ul
#define LBI_DOUBLE_EXPONENT_FIELD 0x7ff0000000000000ul

LBI_OVERLOAD ulong lbi_magnitude_bits(double x) { return as_ulong(x) & ~LBI_DOUBLE_SIGN_BIT; }
LBI_OVERLOAD bool lbi_is_nan(double x) { return lbi_magnitude_bits(x) > LBI_DOUBLE_EXPONENT_FIELD; }

LBI_OVERLOAD double lbi_times_sign_of(double x, double source) {
  return as_double(as_ulong(x) ^ (as_ulong(source) & LBI_DOUBLE_SIGN_BIT));
}

LBI_OVERLOAD double lbi_term(double a, double b) { return lbi_fma(a, b, 0.0); }

LBI_OVERLOAD double lbi_product(double a, double b) {
  return lbi_fma(a, b, lbi_times_sign_of(0.0, a * b));
}

LBI_OVERLOAD double lbi_plus_zero(double x) {
#if defined(LBI_LACKS_FMA) || defined(LBI_MAY_LACK_FMA)
  return as_double(as_ulong(x) == LBI_DOUBLE_SIGN_BIT ? 0 : as_ulong(x));
#endif
  return x + 0.0;
}

// For a sum or difference. Under -cl-fast-relaxed-math, Clang lets a minus sign reassociate its
// operand whatever the pragmas say.
LBI_INLINE double lbi_negate(double x) { return as_double(as_ulong(x) ^ LBI_DOUBLE_SIGN_BIT); }

// x >= limit, for an x that came from a float and a positive limit. No float equals what x is
// compared with, so compilers compare doubles, and a choice between doubles needs no wider mask.
LBI_INLINE bool lbi_reaches(double x, float limit) { return x > limit * (1 - 0x1p-30); }

// For code that serves both types.
LBI_OVERLOAD double lbi_approximate_sqrt(double x) { return lbi_sqrt(x); }
#endif
