// Calls each function in float and double: by its standard name, or with -DOWN_NAMES by lastbit's.
// The constant arguments are those for which optimisers have a rule.
#ifndef LBI_SINGLE_FILE
#include <lastbit/lastbit.h>
#endif

#ifdef OWN_NAMES
#define NAME_STANDARD(name) lb_##name
#else
#define NAME_STANDARD(name) name
#endif
#define NAME_EXTRA(name) lb_##name

#define ARGUMENTS_UNARY (x[0])
#define ARGUMENTS_BINARY (x[0], x[1])
#define ARGUMENTS_WITH_INT (x[0], *n)
#define ARGUMENTS_PAIR (x[0], x + 1)
#define ARGUMENTS_WITH_SIGN (x[0], n)

#define KERNEL(name, call, T) \
  kernel void name##_in_##T(global T* x, global int* n) { *x = call; }
#if LB_FP64
#define KERNELS(name, call) KERNEL(name, call, float) KERNEL(name, call, double)
#else
#define KERNELS(name, call) KERNEL(name, call, float)
#endif

#define CALL(name, shape, origin, low, high) KERNELS(name, NAME_##origin(name) ARGUMENTS_##shape)
LB_FUNCTIONS(CALL)

KERNELS(square_root, NAME_STANDARD(rootn)(*x, 2))
KERNELS(cube, NAME_STANDARD(pown)(*x, 3))
