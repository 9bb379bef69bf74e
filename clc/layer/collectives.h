// Reductions and scans of floating-point values over a work-group or sub-group. A function cannot
// declare local memory, so they are made of the device's operations on integers.
#pragma once

#include "group_sum.h"
#include "linkage.h"

// Which work-items a result covers: all, those up to this one, or those before it.
#define LBI_WHOLE 0
#define LBI_INCLUSIVE 1
#define LBI_EXCLUSIVE 2
#define LBI_EACH_SPAN(X, T, operation)                       \
  X(T, reduce_##operation, operation, LBI_WHOLE)             \
  X(T, scan_inclusive_##operation, operation, LBI_INCLUSIVE) \
  X(T, scan_exclusive_##operation, operation, LBI_EXCLUSIVE)

#ifdef cl_khr_fp16
#define LBI_IF_FP16(text) text
#else
#define LBI_IF_FP16(text)
#endif
#define LBI_EACH_REAL(X) X(float) LBI_IF_FP64(X(double)) LBI_IF_FP16(X(half))
#define LBI_EACH_INTEGER(X) X(int) X(uint) X(long) X(ulong)

#define LBI_WORD_half ushort
#define LBI_WORD_float uint
#define LBI_WORD_double ulong
#define LBI_LAYOUT_half ((lbi_layout){10, 0x8000})
#define LBI_LAYOUT_float ((lbi_layout){23, LBI_SIGN_BIT})
#define LBI_LAYOUT_double ((lbi_layout){52, LBI_DOUBLE_SIGN_BIT})
#define LBI_FROM_WORD(T, bits) __builtin_astype((LBI_WORD_##T)(bits), T)

// A caller's -x must not be seen to cross a barrier: docs/evidence/runtimes.md.
#define LBI_TAKE_BITS(T, x)                                             \
  const volatile LBI_WORD_##T held = __builtin_astype(x, LBI_WORD_##T); \
  const ulong bits = held

#define LBI_FORWARD(T, name, operation, span) \
  LBI_OVERLOAD T LBI_OURS(name)(T n) { return LBI_VENDORS(name)(n); }
#define LBI_FORWARD_ALL(T)           \
  LBI_EACH_SPAN(LBI_FORWARD, T, add) \
  LBI_EACH_SPAN(LBI_FORWARD, T, min) \
  LBI_EACH_SPAN(LBI_FORWARD, T, max) LBI_IF_PRODUCTS(LBI_EACH_SPAN(LBI_FORWARD, T, mul))

#define LBI_DEFINE(T, name, operation, span)                                         \
  LBI_LAYER_API T LBI_OURS(name)(T x) {                                              \
    LBI_TAKE_BITS(T, x);                                                             \
    return LBI_FROM_WORD(T, LBI_OURS(operation##_bits)(bits, LBI_LAYOUT_##T, span)); \
  }

// From the first work-item to the last. In each turn one of them gives its bits to all.
#define LBI_DEFINE_PRODUCT(T, name, operation, span)                                  \
  LBI_LAYER_API T LBI_OURS(name)(T x) {                                               \
    LBI_TAKE_BITS(T, x);                                                              \
    const int own = LBI_OURS(scan_exclusive_add)(1), count = LBI_OURS(reduce_add)(1); \
    const int end = span == LBI_WHOLE ? count : own + (span == LBI_INCLUSIVE);        \
    const int turns = LBI_IN_STEP(reduce_max)(count);                                 \
    T product = 1;                                                                    \
    for (int i = 0; i < turns; ++i) {                                                 \
      const T factor = LBI_FROM_WORD(T, LBI_OURS(reduce_add)(i == own ? bits : 0));   \
      product = i < end ? product * factor : product;                                 \
    }                                                                                 \
    return product;                                                                   \
  }

#define LBI_DEFINE_ALL(T)           \
  LBI_EACH_SPAN(LBI_DEFINE, T, add) \
  LBI_EACH_SPAN(LBI_DEFINE, T, min) \
  LBI_EACH_SPAN(LBI_DEFINE, T, max) LBI_EACH_SPAN(LBI_DEFINE_PRODUCT, T, mul)

#ifdef cl_khr_work_group_uniform_arithmetic
#define LBI_IF_PRODUCTS(text) text
#else
#define LBI_IF_PRODUCTS(text)
#endif

// Intel's runtime has the feature's macro in every version.
#if __OPENCL_C_VERSION__ == 200 || (defined(__opencl_c_work_group_collective_functions) && \
                                    (__OPENCL_C_VERSION__ > 200 || defined(__cplusplus)))
#define LBI_HAS_work_group
#define LBI_OURS(name) lbi_work_group_##name
#define LBI_VENDORS(name) work_group_##name
#define LBI_IN_STEP LBI_OURS
#include "collective.inc"
#endif

#ifdef LBI_SUB_GROUPS
#undef LBI_IF_PRODUCTS
#define LBI_IF_PRODUCTS(text)
#ifdef cl_khr_subgroup_extended_types
#undef LBI_EACH_INTEGER
#define LBI_EACH_INTEGER(X) X(char) X(uchar) X(short) X(ushort) X(int) X(uint) X(long) X(ulong)
#endif

#define LBI_HAS_sub_group
#define LBI_OURS(name) lbi_sub_group_##name
#if defined(LBI_ROW_SUB_GROUPS) && defined(LBI_SUB_GROUP_SIZE)
#include "row_sub_groups.inc"
#else
#define LBI_VENDORS(name) sub_group_##name
#endif
#ifdef LBI_ROW_SUB_GROUPS
// PoCL has these even where the language has not.
int __attribute__((overloadable, convergent)) work_group_reduce_min(int n);
int __attribute__((overloadable, convergent)) work_group_reduce_max(int n);
#define LBI_IN_STEP(name) work_group_##name
#else
#define LBI_IN_STEP LBI_OURS
#endif
#include "collective.inc"

#ifdef cl_khr_subgroup_non_uniform_arithmetic
#undef LBI_IF_PRODUCTS
#define LBI_IF_PRODUCTS(text) text
#define LBI_HAS_sub_group_non_uniform
#define LBI_OURS(name) lbi_sub_group_non_uniform_##name
#define LBI_VENDORS(name) sub_group_non_uniform_##name
#define LBI_IN_STEP LBI_OURS
#include "collective.inc"
#endif
#endif
