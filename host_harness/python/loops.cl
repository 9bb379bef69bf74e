// The device library's own code, in loops that Clang compiles for the host's processor.
#define LBI_ROUNDS_DIVIDE_SQRT
#include "port/opencl.h"

// Only the loops are exported.
#undef LB_API
#undef LBI_SHARED
#define LB_API LBI_INLINE
#define LBI_SHARED LBI_INLINE
#include "library.cl"

// ---- Maths. Each loop takes its arguments' arrays and then its results', as ufuncs.cpp says.

#define SECOND_UNARY(T) T
#define SECOND_BINARY(T) T
#define SECOND_WITH_INT(T) int
#define SECOND_PAIR(T) T
#define SECOND_WITH_SIGN(T) int

#define REST_UNARY
#define REST_BINARY , second[0]
#define REST_WITH_INT , second[0]
#define REST_PAIR , second
#define REST_WITH_SIGN , second

// Whether the second operand is an argument or a result.
enum { UNARY, BINARY = 1, WITH_INT = 1, PAIR = 2, WITH_SIGN = 2 };

// `statement` works on n lanes, as a group does.
// clang-format off
#define LOOP(name, shape, T, n, hint, statement)                                    \
  void lastbit_##name(void* const* arrays, ulong count) {                           \
    const T* xs = arrays[0];                                                        \
    T* results = arrays[shape == BINARY ? 2 : 1];                                   \
    SECOND_##shape(T)* seconds = arrays[shape];                                     \
    LBI_PRAGMA(clang loop vectorize(hint))                                          \
    for (ulong at = 0; at < count; at += n) {                                       \
      T first[n];                                                                   \
      SECOND_##shape(T) second[n];                                                  \
      __builtin_memcpy(first, xs + at, sizeof first);                               \
      if (shape == BINARY) __builtin_memcpy(second, seconds + at, sizeof second);   \
      statement;                                                                    \
      __builtin_memcpy(results + at, first, sizeof first);                          \
      if (shape == PAIR) __builtin_memcpy(seconds + at, second, sizeof second);     \
    }                                                                               \
  }

#define LOOPS(name, shape, ...)                                                     \
  LOOP(name##_f16, shape, ushort, 1, assume_safety,                                 \
       first[0] = lb_##name##_f16(first[0] REST_##shape))                           \
  LOOP(name##_f32, shape, float, 8, disable, lbi_x8_lb_##name##_f32(first, second)) \
  LOOP(name##_f64, shape, double, 8, disable, lbi_x8_lb_##name##_f64(first, second))
LB_FUNCTIONS(LOOPS)
// clang-format on

// ---- The other builtins, and sums.

#include "builtin_loops.cl"
#include "sums.cl"

// ---- The native stream: fill.cl.in, for each distribution and type.

#include "random/fills.cl"
