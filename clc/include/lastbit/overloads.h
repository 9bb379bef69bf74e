// lb_<function> for float, half and their vectors. Every lane is computed by the scalar body, so a
// vector gives the scalar's bits.
#ifndef LASTBIT_OVERLOADS_H
#define LASTBIT_OVERLOADS_H

#include "groups.h"
#include "symbols.h"

// In the macros below, f is the overload to define, `symbol` the scalar symbol, T the user's
// scalar type, S the symbol's (ushort for half), W the width's suffix and N the lane count. T2 and
// S2 are the types of the second argument or result. `run` computes the lanes a and b.

// clang-format off
#define LBI_LANES(T, W, S, N) union { T##W whole; S lane[N == 3 ? 4 : N]; }

#define LBI_RUN_LANES(shape, symbol, N, second) \
  _Pragma("unroll") for (int i = 0; i < N; ++i) LBI_LANE_##shape(symbol, a.lane[i], second[i]);

#ifdef LBI_SINGLE_FILE
#define LBI_PAD(lanes, N)
#define LBI_RUN_FOURS LBI_RUN_LANES
#define LBI_RUN_EIGHTS LBI_RUN_LANES
#else
// The spare lane of a 3-vector repeats the first: an undefined value could index a table.
#define LBI_PAD(lanes, N) lanes.lane[N == 3 ? 3 : 0] = lanes.lane[0];
#define LBI_RUN_FOURS(shape, symbol, N, second) lbi_x4_##symbol(a.lane, second);
#define LBI_RUN_EIGHTS(shape, symbol, N, second) lbi_x8_##symbol(a.lane, second);
#endif

#define LBI_ONE_ARGUMENT(f, T, T2, W, N, run, shape, symbol, S, S2) \
  LBI_OVERLOAD T##W f(T##W x) {                                     \
    LBI_LANES(T, W, S, N) a = {x};                                  \
    LBI_PAD(a, N)                                                   \
    run(shape, symbol, N, a.lane)                                   \
    return a.whole;                                                 \
  }

#define LBI_TWO_ARGUMENTS(f, T, T2, W, N, run, shape, symbol, S, S2) \
  LBI_OVERLOAD T##W f(T##W x, T2##W y) {                             \
    LBI_LANES(T, W, S, N) a = {x};                                   \
    LBI_LANES(T2, W, S2, N) b = {y};                                 \
    LBI_PAD(a, N)                                                    \
    LBI_PAD(b, N)                                                    \
    run(shape, symbol, N, b.lane)                                    \
    return a.whole;                                                  \
  }

#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_generic_address_space)
#define LBI_WITH_GENERIC(code) code
#else
#define LBI_WITH_GENERIC(code)
#endif

#define LBI_STORING(f, T, T2, W, space)              \
  LBI_OVERLOAD T##W f(T##W x, space T2##W* second) { \
    T2##W value;                                     \
    const T##W first = f(x, &value);                 \
    *second = value;                                 \
    return first;                                    \
  }

#define LBI_OTHER_SPACES(f, T, T2, W) \
  LBI_STORING(f, T, T2, W, __local)   \
  LBI_STORING(f, T, T2, W, __global)  \
  LBI_WITH_GENERIC(LBI_STORING(f, T, T2, W, __generic))

#define LBI_TWO_RESULTS(f, T, T2, W, N, run, shape, symbol, S, S2) \
  LBI_OVERLOAD T##W f(T##W x, __private T2##W* second) {           \
    LBI_LANES(T, W, S, N) a = {x};                                 \
    LBI_LANES(T2, W, S2, N) b;                                     \
    LBI_PAD(a, N)                                                  \
    run(shape, symbol, N, b.lane)                                  \
    *second = b.whole;                                             \
    return a.whole;                                                \
  }                                                                \
  LBI_OTHER_SPACES(f, T, T2, W)

// Sixteen lanes are two calls. As two groups in one array, a user's -O2 would split them into
// 256-bit integers, which SPIR-V lacks.
#define LBI_SIXTEEN_UNARY(f, T, T2) \
  LBI_OVERLOAD T##16 f(T##16 x) { return (T##16)(f(x.lo), f(x.hi)); }
#define LBI_SIXTEEN_BINARY(f, T, T2) \
  LBI_OVERLOAD T##16 f(T##16 x, T2##16 y) { return (T##16)(f(x.lo, y.lo), f(x.hi, y.hi)); }
#define LBI_SIXTEEN_WITH_INT LBI_SIXTEEN_BINARY
#define LBI_SIXTEEN_PAIR(f, T, T2)                              \
  LBI_OVERLOAD T##16 f(T##16 x, __private T2##16* second) {     \
    T2##8 low, high;                                            \
    const T##16 first = (T##16)(f(x.lo, &low), f(x.hi, &high)); \
    *second = (T2##16)(low, high);                              \
    return first;                                               \
  }                                                             \
  LBI_OTHER_SPACES(f, T, T2, 16)
#define LBI_SIXTEEN_WITH_SIGN LBI_SIXTEEN_PAIR

// Two lanes fit one scalar register, so the runtime can still vectorise them across work-items.
#define LBI_EACH_WIDTH(define, f, T, T2, narrow, wide, shape, symbol, S, S2) \
  define(f, T, T2, , 1, LBI_RUN_LANES, shape, symbol, S, S2)                 \
  define(f, T, T2, 2, 2, LBI_RUN_LANES, shape, symbol, S, S2)                \
  define(f, T, T2, 3, 3, narrow, shape, symbol, S, S2)                       \
  define(f, T, T2, 4, 4, narrow, shape, symbol, S, S2)                       \
  define(f, T, T2, 8, 8, wide, shape, symbol, S, S2)                         \
  LBI_SIXTEEN_##shape(f, T, T2)

#define LBI_FORM_UNARY LBI_ONE_ARGUMENT
#define LBI_FORM_BINARY LBI_TWO_ARGUMENTS
#define LBI_FORM_WITH_INT LBI_TWO_ARGUMENTS
#define LBI_FORM_PAIR LBI_TWO_RESULTS
#define LBI_FORM_WITH_SIGN LBI_TWO_RESULTS

#define LBI_OVERLOADS(f, shape, symbol, T, S, narrow, wide)                                  \
  LBI_EACH_WIDTH(LBI_FORM_##shape, f, T, LBI_SECOND_##shape(T), narrow, wide, shape, symbol, \
                 S, LBI_SECOND_##shape(S))

#define LBI_FLOAT_OVERLOADS(name, shape, modules, origin, f32_ulp, f16_ulp, low, high) \
  LBI_IN_##modules(LBI_OVERLOADS(lb_##name, shape, lb_##name##_f32, float, float,      \
                                 LBI_RUN_FOURS, LBI_RUN_EIGHTS))
#define LBI_HALF_OVERLOADS(name, shape, modules, origin, f32_ulp, f16_ulp, low, high) \
  LBI_IN_##modules(LBI_OVERLOADS(lb_##name, shape, lb_##name##_f16, half, ushort,     \
                                 LBI_RUN_LANES, LBI_RUN_LANES))
// clang-format on

LB_FUNCTIONS(LBI_FLOAT_OVERLOADS)

#ifdef cl_khr_fp16
LB_FUNCTIONS(LBI_HALF_OVERLOADS)
#endif

#if LB_FP64
LBI_OVERLOADS(lb_hypot, BINARY, lb_hypot_f64, double, double, LBI_RUN_FOURS, LBI_RUN_EIGHTS)
#endif

#endif
