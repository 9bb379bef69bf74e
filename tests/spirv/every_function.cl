// Calls each function, by its standard name if it has one. It uses no work-item
// function, since a vendor's library provides those.
#include <lastbit/lastbit.h>

#define ARGUMENTS_UNARY(v, n) (v[0])
#define ARGUMENTS_BINARY(v, n) (v[0], v[1])
#define ARGUMENTS_WITH_INT(v, n) (v[0], *n)
#define ARGUMENTS_PAIR(v, n) (v[0], v + 1)
#define ARGUMENTS_WITH_SIGN(v, n) (v[0], n)

#define NAME_STANDARD(name) name
#define NAME_EXTRA(name) lb_##name

// clang-format off
#define CALL(name, shape, origin, low, high)                \
  *x = NAME_##origin(name) ARGUMENTS_##shape(x, n); x += 2; \
  *v = NAME_##origin(name) ARGUMENTS_##shape(v, m); v += 2;
// clang-format on

kernel void every_function(global float* x, global int* n, global float4* v, global int4* m,
                           ulong seed) {
  LB_FUNCTIONS(CALL)
  *x = lb_random_normal_f32(seed, 0, *n, 0.0f, 1.0f);
}
