// The device library's own code, in loops that Clang compiles for the host's processor.
#include "port/opencl.h"

// Only the loops are exported.
#undef LB_API
#undef LBI_SHARED
#define LB_API LBI_INLINE
#define LBI_SHARED LBI_INLINE
#include "library.cl"

// ---- Maths, as in spirv/generate/groups.py. The count is a multiple of 8.

#define SECOND_UNARY(T) T
#define SECOND_BINARY(T) T
#define SECOND_WITH_INT(T) int
#define SECOND_PAIR(T) T
#define SECOND_WITH_SIGN(T) int

#define REST_UNARY
#define REST_BINARY , second[i]
#define REST_WITH_INT , second[i]
#define REST_PAIR , second + i
#define REST_WITH_SIGN , second + i

// clang-format off
#define LOOP(name, shape, T, step, statement)                                                    \
  void lastbit_##name(T* restrict first, SECOND_##shape(T)* restrict second, void* third,        \
                      ulong count) {                                                             \
    (void)second, (void)third;                                                                       \
    for (ulong i = 0; i < count; i += step) statement;                                           \
  }

#define LOOPS(name, shape, ...)                                                            \
  LOOP(name##_f16, shape, ushort, 1, first[i] = lb_##name##_f16(first[i] REST_##shape))    \
  LOOP(name##_f32, shape, float, 8, lbi_x8_lb_##name##_f32(first + i, second + i))         \
  LOOP(name##_f64, shape, double, 8, lbi_x8_lb_##name##_f64(first + i, second + i))
LB_FUNCTIONS(LOOPS)
// clang-format on

// ---- The other builtins, and sums.

#include "builtin_loops.cl"
#include "sums.cl"

// ---- The native stream: fill.cl.in, for each distribution and type.

#include "random/fills.cl"
