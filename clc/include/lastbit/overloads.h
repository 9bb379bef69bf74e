// lb_<function> for float, half and their vectors. Each lane goes through the scalar symbol, so a
// vector gives the scalar's bits.
#ifndef LASTBIT_OVERLOADS_H
#define LASTBIT_OVERLOADS_H

#include "symbols.h"

// In the macros below, f is the overload to define, `symbol` the scalar symbol, T the user's
// scalar type, S the symbol's (ushort for half), W the width's suffix and N the lane count.

// clang-format off
#define LBI_LANES(T, W, S, N) union { T##W all; S lane[N]; }
#define LBI_EACH_LANE(N) _Pragma("unroll") for (int i = 0; i < N; ++i)

#define LBI_OVERLOAD_UNARY(f, symbol, T, S, W, N)         \
  LBI_OVERLOAD T##W f(T##W x) {                           \
    LBI_LANES(T, W, S, N) a = {x};                        \
    LBI_EACH_LANE(N) a.lane[i] = symbol(a.lane[i]);       \
    return a.all;                                         \
  }

#define LBI_OVERLOAD_TWO_ARGUMENTS(f, symbol, T, S, W, N, T2, S2) \
  LBI_OVERLOAD T##W f(T##W x, T2##W y) {                          \
    LBI_LANES(T, W, S, N) a = {x};                                \
    LBI_LANES(T2, W, S2, N) b = {y};                              \
    LBI_EACH_LANE(N) a.lane[i] = symbol(a.lane[i], b.lane[i]);    \
    return a.all;                                                 \
  }

#define LBI_OVERLOAD_STORING(f, symbol, T, S, W, N, T2, S2, space) \
  LBI_OVERLOAD T##W f(T##W x, space T2##W* second) {               \
    LBI_LANES(T, W, S, N) a = {x};                                 \
    LBI_LANES(T2, W, S2, N) b;                                     \
    LBI_EACH_LANE(N) a.lane[i] = symbol(a.lane[i], &b.lane[i]);    \
    *second = b.all;                                               \
    return a.all;                                                  \
  }

#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_generic_address_space)
#define LBI_WITH_GENERIC(code) code
#else
#define LBI_WITH_GENERIC(code)
#endif

#define LBI_OVERLOAD_TWO_RESULTS(f, symbol, T, S, W, N, T2, S2)  \
  LBI_OVERLOAD_STORING(f, symbol, T, S, W, N, T2, S2, __private) \
  LBI_OVERLOAD_STORING(f, symbol, T, S, W, N, T2, S2, __local)   \
  LBI_OVERLOAD_STORING(f, symbol, T, S, W, N, T2, S2, __global)  \
  LBI_WITH_GENERIC(LBI_OVERLOAD_STORING(f, symbol, T, S, W, N, T2, S2, __generic))

#define LBI_OVERLOAD_BINARY(f, symbol, T, S, W, N) \
  LBI_OVERLOAD_TWO_ARGUMENTS(f, symbol, T, S, W, N, T, S)
#define LBI_OVERLOAD_WITH_INT(f, symbol, T, S, W, N) \
  LBI_OVERLOAD_TWO_ARGUMENTS(f, symbol, T, S, W, N, int, int)
#define LBI_OVERLOAD_PAIR(f, symbol, T, S, W, N) \
  LBI_OVERLOAD_TWO_RESULTS(f, symbol, T, S, W, N, T, S)
#define LBI_OVERLOAD_WITH_SIGN(f, symbol, T, S, W, N) \
  LBI_OVERLOAD_TWO_RESULTS(f, symbol, T, S, W, N, int, int)

#define LBI_EACH_WIDTH(define, f, symbol, T, S) \
  define(f, symbol, T, S, , 1)                  \
  define(f, symbol, T, S, 2, 2)                 \
  define(f, symbol, T, S, 3, 3)                 \
  define(f, symbol, T, S, 4, 4)                 \
  define(f, symbol, T, S, 8, 8)                 \
  define(f, symbol, T, S, 16, 16)

#define LBI_FLOAT_OVERLOADS(name, shape, modules, origin, f32_ulp, f16_ulp, low, high) \
  LBI_IN_##modules(LBI_EACH_WIDTH(LBI_OVERLOAD_##shape, lb_##name, lb_##name##_f32, float, float))
#define LBI_HALF_OVERLOADS(name, shape, modules, origin, f32_ulp, f16_ulp, low, high) \
  LBI_IN_##modules(LBI_EACH_WIDTH(LBI_OVERLOAD_##shape, lb_##name, lb_##name##_f16, half, ushort))
// clang-format on

LB_FUNCTIONS(LBI_FLOAT_OVERLOADS)

#ifdef cl_khr_fp16
LB_FUNCTIONS(LBI_HALF_OVERLOADS)
#endif

#if LB_FP64
LBI_EACH_WIDTH(LBI_OVERLOAD_BINARY, lb_hypot, lb_hypot_f64, double, double)
#endif

#endif
