// The port to C++, CUDA and HIP; opencl.h says what each name means. The library's sources follow
// it, inside the same namespace.
#pragma once

#include "../include/lastbit/float_mode.h"
#include "cxx_single.h"
#include "cxx_target.h"
#include "forms.h"

// Functions are static, so that the linker cannot swap in a copy built for another processor.
#ifdef LBI_ON_GPU
#define LBI_INLINE static inline LBI_EVERYWHERE __attribute__((always_inline, unused))
#define LBI_UNROLL _Pragma("unroll")
#define LBI_ROLLED _Pragma("unroll 1")
#else
#define LBI_INLINE static inline LBI_EVERYWHERE __attribute__((unused))
#define LBI_UNROLL
#define LBI_ROLLED
#endif

#define LB_API LBI_INLINE
#define LBI_CHEAP_API LBI_INLINE
#define LBI_OVERLOAD LBI_INLINE
#define LBI_SHARED LBI_INLINE
#define LBI_RARE static LBI_EVERYWHERE __attribute__((noinline, unused))
#define LBI_WIDE_CALLER LBI_RARE
#define LBI_SERIAL LBI_INLINE
#define LBI_KEEP_SERIAL
#define LBI_USUALLY(condition) (condition)
#define LBI_TABLE inline constexpr
#define LBI_CONSTANT const
#define LBI_PRIVATE
#define LBI_GLOBAL
#define LBI_ROW(name, count, table, first) const double* name = table + (first)

// nvcc has the C library's names on a GPU, and Clang its builtins.
#if defined(__NVCC__) || defined(__CUDACC_RTC__)
#define LBI_PRIMITIVE(name) ::name
#else
#define LBI_PRIMITIVE(name) __builtin_##name
#endif

namespace lastbit::detail {

template <typename To, typename From>
LBI_INLINE To reinterpret(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  LBI_PRIMITIVE(memcpy)(&to, &from, sizeof to);
  return to;
}

// For the arguments and results of <lastbit/math.hpp>. Compilers move arithmetic out of a
// DefaultFloatMode's scope, unless it starts and ends at a volatile access.
template <typename T>
LBI_INLINE T held(T x) {
#ifndef LBI_ON_GPU
  if (has_had_guard) {
    const volatile T copy = x;
    return copy;
  }
#endif
  return x;
}

// An argument of another type as a double. A float's conversion keeps subnormals.
template <typename T>
LBI_INLINE double widened(T x) {
  return static_cast<double>(held(x));
}
LBI_INLINE double widened(float x) { return lbi_single(held(x)); }

// clang-format off
template <typename T> LBI_INLINE int as_int(T x) { return reinterpret<int>(x); }
template <typename T> LBI_INLINE uint as_uint(T x) { return reinterpret<uint>(x); }
template <typename T> LBI_INLINE lbi_long as_long(T x) { return reinterpret<lbi_long>(x); }
template <typename T> LBI_INLINE ulong as_ulong(T x) { return reinterpret<ulong>(x); }
template <typename T> LBI_INLINE lbi_single as_float(T x) { return reinterpret<float>(x); }
template <typename T> LBI_INLINE double as_double(T x) { return reinterpret<double>(x); }
// clang-format on

LBI_INLINE double lbi_fma(double a, double b, double c) { return LBI_PRIMITIVE(fma)(a, b, c); }
LBI_INLINE double lbi_abs(double x) { return LBI_PRIMITIVE(fabs)(x); }
LBI_INLINE double lbi_floor(double x) { return LBI_PRIMITIVE(floor)(x); }
LBI_INLINE double lbi_ceil(double x) { return LBI_PRIMITIVE(ceil)(x); }
LBI_INLINE double lbi_trunc(double x) { return LBI_PRIMITIVE(trunc)(x); }
LBI_INLINE double lbi_rint(double x) { return LBI_PRIMITIVE(rint)(x); }
LBI_INLINE double lbi_divide(double a, double b) { return a / b; }
LBI_INLINE lbi_single lbi_divide(lbi_single a, lbi_single b) { return a / b; }
LBI_INLINE double lbi_sqrt(double x) { return LBI_PRIMITIVE(sqrt)(x); }

#ifdef __CUDA_ARCH__
LBI_INLINE int lbi_leading_zeros(uint n) { return __clz(as_int(n)); }
LBI_INLINE lbi_single lbi_fma(lbi_single a, lbi_single b, lbi_single c) {
  asm("fma.rn.f32 %0, %1, %2, %0;" : "+f"(c.value) : "f"(a.value), "f"(b.value));
  return c;
}
LBI_UNARY(lbi_abs, "abs")
LBI_UNARY(lbi_floor, "cvt.rmi.f32")
LBI_UNARY(lbi_ceil, "cvt.rpi.f32")
LBI_UNARY(lbi_trunc, "cvt.rzi.f32")
LBI_UNARY(lbi_rint, "cvt.rni.f32")
LBI_UNARY(lbi_approximate_sqrt, "sqrt.rn")
LBI_UNARY(lbi_approximate_reciprocal, "rcp.approx.ftz")
LBI_UNARY(lbi_approximate_rsqrt, "rsqrt.approx.ftz")
#define LBI_EXACT_FLOAT_SQRT lbi_approximate_sqrt
#define LBI_EXACT_FLOAT_DIVIDE lbi_divide
#define LBI_EXACT_FLOAT_PRODUCT(a, b) ((a) * (b))
#else
LBI_INLINE int lbi_leading_zeros(uint n) { return __builtin_clz(n); }
LBI_INLINE float lbi_fma(float a, float b, float c) { return LBI_PRIMITIVE(fmaf)(a, b, c); }
LBI_INLINE float lbi_abs(float x) { return LBI_PRIMITIVE(fabsf)(x); }
LBI_INLINE float lbi_floor(float x) { return LBI_PRIMITIVE(floorf)(x); }
LBI_INLINE float lbi_ceil(float x) { return LBI_PRIMITIVE(ceilf)(x); }
LBI_INLINE float lbi_trunc(float x) { return LBI_PRIMITIVE(truncf)(x); }
LBI_INLINE float lbi_rint(float x) { return LBI_PRIMITIVE(rintf)(x); }
LBI_INLINE float lbi_approximate_sqrt(float x) { return LBI_PRIMITIVE(sqrtf)(x); }
#ifdef __AMDGCN__
LBI_INLINE float lbi_approximate_reciprocal(float x) { return __builtin_amdgcn_rcpf(x); }
LBI_INLINE float lbi_approximate_rsqrt(float x) { return __builtin_amdgcn_rsqf(x); }
#else
LBI_INLINE float lbi_approximate_reciprocal(float x) { return 1 / x; }
LBI_INLINE float lbi_approximate_rsqrt(float x) { return 1 / lbi_approximate_sqrt(x); }
#endif
#endif

}  // namespace lastbit::detail
