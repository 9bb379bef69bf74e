// Internal: each f32 and f64 symbol over a group of 4 or 8 lanes, for the vector overloads.
//
// Runtimes do not reliably turn a call per lane into vector instructions, so the build does: it
// runs LLVM's loop vectoriser over the scalar body, which changes no operation and so no bit. A
// group is passed in memory because targets disagree on how to pass a vector. The results replace
// `first`; `second` holds the second arguments or takes the second results, and a function of one
// argument ignores it.
#ifndef LASTBIT_GROUPS_H
#define LASTBIT_GROUPS_H

#include "symbols.h"

// One lane of each shape.
#define LBI_LANE_UNARY(symbol, first, second) first = symbol(first)
#define LBI_LANE_BINARY(symbol, first, second) first = symbol(first, second)
#define LBI_LANE_WITH_INT LBI_LANE_BINARY
#define LBI_LANE_PAIR(symbol, first, second) first = symbol(first, &second)
#define LBI_LANE_WITH_SIGN LBI_LANE_PAIR

// The type of a shape's second argument or result.
#define LBI_SECOND_UNARY(T) T
#define LBI_SECOND_BINARY(T) T
#define LBI_SECOND_WITH_INT(T) int
#define LBI_SECOND_PAIR(T) T
#define LBI_SECOND_WITH_SIGN(T) int

#define LBI_GROUP(N, shape, symbol, T)                         \
  LB_API void lbi_x##N##_##symbol(__private T* restrict first, \
                                  __private LBI_SECOND_##shape(T)* restrict second)

#ifdef LBI_SINGLE_FILE
#define LBI_DECLARE_GROUPS(shape, symbol, T)
#define LBI_DEFINE_GROUPS(shape, symbol, T)
#define LBI_DEFINE_QUICK_GROUPS(shape, symbol, quick)
#else
#define LBI_DECLARE_GROUPS(shape, symbol, T) \
  LBI_GROUP(4, shape, symbol, T);            \
  LBI_GROUP(8, shape, symbol, T);

// clang-format off
#define LBI_PRAGMA(text) _Pragma(#text)
#define LBI_VECTORISED(N, statement)                                               \
  {                                                                                \
    int i = 0;                                                                     \
    LBI_PRAGMA(clang loop vectorize_width(N) interleave_count(1) unroll(disable))  \
    do statement; while (++i < N);                                                 \
  }
#define LBI_DEFINE_GROUP(N, shape, symbol, T)                        \
  LBI_GROUP(N, shape, symbol, T) {                                   \
    (void)second;                                                    \
    LBI_VECTORISED(N, LBI_LANE_##shape(symbol, first[i], second[i])) \
  }
#define LBI_DEFINE_GROUPS(shape, symbol, T) \
  LBI_DEFINE_GROUP(4, shape, symbol, T)     \
  LBI_DEFINE_GROUP(8, shape, symbol, T)

// For a function of two arguments whose rare path cannot be vectorised. `quick` is straight-line
// code that gives the same result, or NaN to leave that lane to the scalar symbol.
#define LBI_DEFINE_QUICK_GROUP(N, shape, symbol, quick)                    \
  LBI_GROUP(N, shape, symbol, float) {                                     \
    float result[N];                                                       \
    LBI_VECTORISED(N, result[i] = quick(first[i], second[i]))              \
    bool has_nan = false;                                                  \
    LBI_PRAGMA(unroll)                                                     \
    for (int i = 0; i < N; ++i) has_nan |= result[i] != result[i];         \
    LBI_PRAGMA(nounroll)                                                   \
    for (int i = has_nan ? 0 : N; i < N; ++i) {                            \
      if (result[i] != result[i]) result[i] = symbol(first[i], second[i]); \
    }                                                                      \
    LBI_VECTORISED(N, first[i] = result[i])                                \
  }
#define LBI_DEFINE_QUICK_GROUPS(shape, symbol, quick) \
  LBI_DEFINE_QUICK_GROUP(4, shape, symbol, quick)     \
  LBI_DEFINE_QUICK_GROUP(8, shape, symbol, quick)
// clang-format on
#endif

#define LBI_DECLARE_F32_GROUPS(name, shape, modules, origin, f32_ulp, f16_ulp, low, high) \
  LBI_IN_##modules(LBI_DECLARE_GROUPS(shape, lb_##name##_f32, float))
LB_FUNCTIONS(LBI_DECLARE_F32_GROUPS)
#if LB_FP64
LBI_DECLARE_GROUPS(BINARY, lb_hypot_f64, double)
#endif

#endif
