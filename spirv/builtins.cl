// The standard mangled names (_Z5hypotff, ...), as calls to the library.
//
// They are always inlined, because llvm-spirv turns any call to such a name into the vendor's
// function, even when the module defines it. The same file serves both profiles: a function that
// nofp64 lacks leaves an undefined lb_ symbol, which fails the build and cannot pass unnoticed.
#include "forwarding.h"

#define LBI_BUILTIN __attribute__((always_inline, overloadable))

// clang-format off
#define LBI_BUILTINS(name, shape, modules, origin, f32_ulp, f16_ulp, low, high) \
  LBI_IF_##origin(LBI_FORWARD(LBI_BUILTIN, name, lb_##name, shape, float)       \
                  LBI_FORWARD(LBI_BUILTIN, name, lb_##name, shape, half))
// clang-format on

LB_FUNCTIONS(LBI_BUILTINS)
LBI_FORWARD(LBI_BUILTIN, hypot, lb_hypot, BINARY, double)
