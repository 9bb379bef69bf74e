// The port to OpenCL C: all that the library takes from a language, beside + - * and conversions.
// cxx.h is its counterpart. One of them comes before any other source of the library.
#pragma once

#include "../include/lastbit/config.h"
#include "forms.h"
#include "groups.h"

#if defined(__AMDGCN__) && __clang_major__ < 17 && LB_FP64
#error "before LLVM 17, AMD's double sqrt is inexact: use a newer LLVM, or -DLB_NOFP64"
#endif

// Every fused operation is written out, so that all devices round at the same places.
#pragma OPENCL FP_CONTRACT OFF

// NVIDIA's constant memory holds 64 KB, and serves a warp's different addresses one at a time. So
// tables go in global memory. Where the language forbids that, a float function that has a large
// table takes its default form, which has none.
#if defined(LBI_ON_GPU) && \
    (__OPENCL_C_VERSION__ == 200 || defined(__opencl_c_program_scope_global_variables))
#define LBI_CONSTANT __global const
#else
#define LBI_CONSTANT __constant const
#if defined(__NVPTX__) || defined(__NV_CL_C_VERSION)
#define LBI_AVOIDS_TABLES
#endif
#endif
#define LBI_TABLE static LBI_CONSTANT
#define LBI_PRIVATE __private
#define LBI_GLOBAL __global
#define LBI_UNROLL _Pragma("unroll")

// On a processor, this keeps the rare path's needs out of the common one's registers.
#if defined(LBI_ON_GPU) || (defined(__SPIR__) && !defined(LBI_SINGLE_FILE))
#define LBI_USUALLY(condition) (condition)
#else
#define LBI_USUALLY(condition) __builtin_expect(condition, 1)
#endif

// For a long function that is seldom called.
#define LBI_RARE static __attribute__((noinline, unused))

// For a rare function that is mostly calls with wide numbers. For NVIDIA, LLVM's optimiser would
// keep all their addresses in registers across the calls.
#ifdef __NVPTX__
#define LBI_WIDE_CALLER LBI_RARE __attribute__((optnone))
#else
#define LBI_WIDE_CALLER LBI_RARE
#endif

// Intel's CPU runtime would run a rare function on masked lanes, where one lane costs as much as
// ten scalar calls. It leaves alone one that has a loop without an exit, which is never entered.
#if defined(cl_intel_vec_len_hint) || (defined(__SPIR__) && !defined(LBI_SINGLE_FILE))
#define LBI_SERIAL LBI_RARE
#define LBI_KEEP_SERIAL            \
  volatile bool lbi_never = false; \
  if (lbi_never)                   \
    for (;;) lbi_never = false;
#else
#define LBI_SERIAL LBI_INLINE
#define LBI_KEEP_SERIAL
#endif

// Declares `name`, by which 2 or 4 doubles of a table are read from its word `first` on. That
// should be a ulong, which shares a double's lane. For x86, vectorisers would gather each word
// across the lanes, which takes over twice as long as loading each lane's row. Intel's cannot
// gather a volatile vector, nor LLVM's an integer of 128 bits.
#if defined(cl_intel_vec_len_hint)
#define LBI_ROW(name, count, table, first)                      \
  typedef double##count __attribute__((aligned(8))) lbi_##name; \
  const double##count name =                                    \
      *(volatile LBI_CONSTANT lbi_##name*)((LBI_CONSTANT char*)table + 8 * (first))
#elif defined(__x86_64__) && LB_FP64
typedef unsigned __int128 __attribute__((aligned(8), may_alias)) lbi_two_words;
LBI_INLINE void lbi_copy_row(LBI_PRIVATE double* to, LBI_CONSTANT double* row, int count) {
  LBI_UNROLL
  for (int i = 0; i < count; i += 2) {
    const lbi_two_words both = *(LBI_CONSTANT lbi_two_words*)(row + i);
    to[i] = as_double((ulong)both);
    to[i + 1] = as_double((ulong)(both >> 64));
  }
}
#define LBI_ROW(name, count, table, first) \
  double name[count];                      \
  lbi_copy_row(name, table + (first), count)
#else
#define LBI_ROW(name, count, table, first) LBI_CONSTANT double* name = table + (first)
#endif

// LBI_SHARED is LBI_INLINE, but a module holds one copy for all its callers (spirv/compile.cmake).
#ifdef LBI_SINGLE_FILE
#define LBI_SHARED LBI_INLINE
#else
#define LBI_SHARED static __attribute__((hot, unused))
#endif

// The primitives are the compiler's intrinsics and never OpenCL C's functions, whose names may be
// ours or the program's. Under strict_begin.cl's pragma, the Clangs that have an elementwise form
// turn the older one into a call to the C library.
#if __has_builtin(__builtin_elementwise_sqrt)
#define LBI_SQRT(older) __builtin_elementwise_sqrt
#else
#define LBI_SQRT(older) older
#endif
#if __has_builtin(__builtin_elementwise_fma)
#define LBI_FMA(older) __builtin_elementwise_fma
#else
#define LBI_FMA(older) older
#endif

// For n != 0.
LBI_INLINE int lbi_leading_zeros(uint n) { return __builtin_clz(n); }

#include "without_fma.inc"

// Clang's GPU targets ignore strict_begin.cl's first pragma, and would rewrite an fma whose
// operands they can see.
#if defined(__FAST_RELAXED_MATH__) && defined(__AMDGCN__)
#define LBI_HIDE(a, b, c, ptx_class) __asm__("" : "+v"(a), "+v"(b), "+v"(c))
#elif defined(__FAST_RELAXED_MATH__) && defined(__NVPTX__)
#define LBI_HIDE(a, b, c, ptx_class) __asm__("" : ptx_class(a), ptx_class(b), ptx_class(c))
#else
#define LBI_HIDE(a, b, c, ptx_class)
#endif

LBI_OVERLOAD float lbi_fma(float a, float b, float c) {
#if defined(LBI_LACKS_FMA) || defined(LBI_MAY_LACK_FMA)
  // Mesa's routine gives -0 for -0 + 0.
  const bool is_plus_zero = ((a == 0) | (b == 0)) & (as_uint(c) == 0);
  return as_float(as_uint(LBI_FMA(__builtin_fmaf)(a, b, c)) & ~((uint)is_plus_zero << 31));
#endif
  LBI_HIDE(a, b, c, "+f");
  return LBI_FMA(__builtin_fmaf)(a, b, c);
}
LBI_OVERLOAD float lbi_abs(float x) { return __builtin_fabsf(x); }
LBI_OVERLOAD float lbi_floor(float x) { return __builtin_floorf(x); }
LBI_OVERLOAD float lbi_ceil(float x) { return __builtin_ceilf(x); }
LBI_OVERLOAD float lbi_trunc(float x) { return __builtin_truncf(x); }
LBI_OVERLOAD float lbi_rint(float x) { return __builtin_rintf(x); }

#ifdef LBI_LACKS_FMA
LBI_OVERLOAD float lbi_near_fma(float a, float b, float c) { return lbi_fma_by_halves(a, b, c); }
LBI_INLINE float lbi_loose_fma(float a, float b, float c) { return a * b + c; }
#define LBI_EXACT_FLOAT_PRODUCT(a, b) ((a) * (b))
#endif

// OpenCL allows these 2.5 and 3 ulp of error.
LBI_OVERLOAD float lbi_divide(float a, float b) { return a / b; }
LBI_OVERLOAD float lbi_approximate_sqrt(float x) { return LBI_SQRT(__builtin_sqrtf)(x); }

// Seeds, for a normal x with a normal result: within 2.5 ulp, and within 5.5 ulp. A GPU has an
// instruction for each.
#if defined(__NVPTX__) && !defined(LBI_SINGLE_FILE)
LBI_INLINE float lbi_approximate_reciprocal(float x) { return __nvvm_rcp_approx_ftz_f(x); }
LBI_INLINE float lbi_approximate_rsqrt(float x) { return __nvvm_rsqrt_approx_ftz_f(x); }

// Where the target has these, correctly rounded whatever the build options.
#define LBI_EXACT_FLOAT_SQRT __nvvm_sqrt_rn_f
#define LBI_EXACT_FLOAT_DIVIDE __nvvm_div_rn_f
#define LBI_EXACT_FLOAT_PRODUCT lbi_ptx_product
LBI_INLINE float lbi_ptx_product(float a, float b) {
  __asm__("mul.rn.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
  return a;
}
#elif defined(__AMDGCN__)
LBI_INLINE float lbi_approximate_reciprocal(float x) { return __builtin_amdgcn_rcpf(x); }
LBI_INLINE float lbi_approximate_rsqrt(float x) { return __builtin_amdgcn_rsqf(x); }
#else
LBI_INLINE float lbi_approximate_reciprocal(float x) { return 1.0f / x; }
LBI_INLINE float lbi_approximate_rsqrt(float x) { return 1.0f / lbi_approximate_sqrt(x); }
#endif

// The layer defines this with -cl-fp32-correctly-rounded-divide-sqrt. That option binds the
// standard sqrt, which is ours; Clang's is known to be the same only on a processor.
#if defined(LBI_ROUNDS_DIVIDE_SQRT) && !defined(__FAST_RELAXED_MATH__)
#define LBI_EXACT_FLOAT_DIVIDE lbi_divide
#if defined(__x86_64__) || defined(__aarch64__)
#define LBI_EXACT_FLOAT_SQRT lbi_approximate_sqrt
#endif
#endif

#if LB_FP64
// Mesa splits this fma, if it must, before it inlines the call. So it folds to the device's result.
#ifdef LBI_MAY_LACK_FMA
LBI_RARE double lbi_devices_fma(double a, double b, double c) {
  return LBI_FMA(__builtin_fma)(a, b, c);
}
#endif

LBI_OVERLOAD double lbi_fma(double a, double b, double c) {
#if defined(LBI_LACKS_FMA)
  return lbi_fma_in_integers(a, b, c);
#elif defined(LBI_MAY_LACK_FMA)
  if (lbi_devices_fma(1 + 0x1p-30, 1 - 0x1p-30, -1.0) == 0) return lbi_fma_in_integers(a, b, c);
#endif
  LBI_HIDE(a, b, c, "+d");
  return LBI_FMA(__builtin_fma)(a, b, c);
}
LBI_OVERLOAD double lbi_abs(double x) { return __builtin_fabs(x); }
LBI_OVERLOAD double lbi_floor(double x) { return __builtin_floor(x); }
LBI_OVERLOAD double lbi_ceil(double x) { return __builtin_ceil(x); }
LBI_OVERLOAD double lbi_trunc(double x) { return __builtin_trunc(x); }
LBI_OVERLOAD double lbi_rint(double x) { return __builtin_rint(x); }

#ifdef LBI_LACKS_FMA
LBI_OVERLOAD double lbi_near_fma(double a, double b, double c) { return lbi_fma(a, b, c); }
#endif

// Correctly rounded on every device.
LBI_INLINE double lbi_sqrt(double x) { return LBI_SQRT(__builtin_sqrt)(x); }

// So is this. For AMD, fast-math options would make `/` approximate, so its steps are written out.
LBI_OVERLOAD double lbi_divide(double a, double b) {
#if defined(__AMDGCN__) && !defined(__GFX6__)
  bool is_scaled;
  const double d = __builtin_amdgcn_div_scale(a, b, false, &is_scaled);
  const double n = __builtin_amdgcn_div_scale(a, b, true, &is_scaled);
  double r = __builtin_amdgcn_rcp(d);
  r = lbi_fma(r, lbi_fma(-d, r, 1.0), r);
  r = lbi_fma(r, lbi_fma(-d, r, 1.0), r);
  const double q = n * r;
  return __builtin_amdgcn_div_fixup(__builtin_amdgcn_div_fmas(lbi_fma(-d, q, n), r, q, is_scaled),
                                    b, a);
#else
  return a / b;
#endif
}
#endif
