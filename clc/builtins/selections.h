// The builtins that only compare and choose, as expressions in a scalar or vector type T. A vector
// then takes vector instructions; lane by lane, some compilers would branch. Where x and y are
// equal, as zeros are, the result is x.
#pragma once

// clang-format off
#define LBI_SELECT_max(T, x, y) (x < y ? y : x)
#define LBI_SELECT_min(T, x, y) (y < x ? y : x)
#define LBI_SELECT_fmax(T, x, y) (((x < y) | (x != x)) ? y : x)
#define LBI_SELECT_fmin(T, x, y) (((y < x) | (x != x)) ? y : x)
#define LBI_SELECT_clamp(T, x, low, high) (x = LBI_SELECT_fmax(T, x, low), LBI_SELECT_fmin(T, x, high))
#define LBI_SELECT_step(T, edge, x) (x < edge ? (T)0 : (T)1)
#define LBI_SELECT_fdim(T, x, y) (x <= y ? (T)0 : x - y)
// clang-format on

// The builtins that are one instruction are ours too, where the compiler has that for any width. A
// runtime makes a module's instructions into calls of those names, which must not reach a program's
// own overload. And PoCL's trunc of a vector gives garbage for a NaN that the optimiser can see.
#if __has_builtin(__builtin_elementwise_fma)
#define LBI_NAMES_INSTRUCTIONS
#endif
