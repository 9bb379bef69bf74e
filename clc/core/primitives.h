// The only operations that the library takes from the device, beside + - * / and conversions.
// The modules use LLVM intrinsics: those need no vendor library, and an override of a standard
// name such as sqrt cannot capture them.
#ifndef LASTBIT_CORE_PRIMITIVES_H
#define LASTBIT_CORE_PRIMITIVES_H

#include "../include/lastbit/config.h"

// Every fused operation is written out, so that all devices round at the same places.
#pragma OPENCL FP_CONTRACT OFF

#ifdef LBI_SINGLE_FILE
#define LBI_PRIMITIVE(standard, intrinsic) standard
#else
#define LBI_PRIMITIVE(standard, intrinsic) intrinsic
#endif

// As LBI_INLINE, but a module holds one copy for all its callers: see spirv/compile.cmake.
#ifdef LBI_SINGLE_FILE
#define LBI_SHARED LBI_INLINE
#else
#define LBI_SHARED static __attribute__((hot, unused))
#endif

#define LBI_SIGN_BIT 0x80000000u
#define LBI_INFINITY_BITS 0x7f800000u
#define LBI_INFINITY as_float(LBI_INFINITY_BITS)
#define LBI_NAN as_float(0x7fc00000u)

LBI_OVERLOAD float lbi_fma(float a, float b, float c) {
  return LBI_PRIMITIVE(fma, __builtin_fmaf)(a, b, c);
}
LBI_OVERLOAD float lbi_abs(float x) { return LBI_PRIMITIVE(fabs, __builtin_fabsf)(x); }

// OpenCL allows this one 3 ulp of error.
LBI_INLINE float lbi_approximate_sqrt(float x) { return LBI_PRIMITIVE(sqrt, __builtin_sqrtf)(x); }

LBI_INLINE uint lbi_magnitude_bits(float x) { return as_uint(x) & ~LBI_SIGN_BIT; }
LBI_INLINE bool lbi_is_nan(float x) { return lbi_magnitude_bits(x) > LBI_INFINITY_BITS; }

// x moved into [low, high]; a NaN stays.
LBI_INLINE float lbi_clamp(float x, float low, float high) {
  const float raised = x < low ? low : x;
  return raised > high ? high : raised;
}

// x, negated if the sign bit of `source` is set.
LBI_INLINE float lbi_times_sign_of(float x, float source) {
  return as_float(as_uint(x) ^ (as_uint(source) & LBI_SIGN_BIT));
}

#if LB_FP64
LBI_OVERLOAD double lbi_fma(double a, double b, double c) {
  return LBI_PRIMITIVE(fma, __builtin_fma)(a, b, c);
}
LBI_OVERLOAD double lbi_abs(double x) { return LBI_PRIMITIVE(fabs, __builtin_fabs)(x); }

// For a sum or difference. Under -cl-fast-relaxed-math, Clang lets a minus sign reassociate its
// operand whatever the pragmas say.
LBI_INLINE double lbi_negate(double x) { return as_double(as_ulong(x) ^ (1ul << 63)); }

// Correctly rounded on every device.
LBI_INLINE double lbi_sqrt(double x) { return LBI_PRIMITIVE(sqrt, __builtin_sqrt)(x); }
#endif

#endif
