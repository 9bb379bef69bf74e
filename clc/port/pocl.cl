// The start of lastbit-pocl.cl, which `lastbit link --builtins` compiles into PoCL's library.
#define LBI_ROUNDS_DIVIDE_SQRT
#define LBI_HAS_NAMED_SPACES
#include "lastbit.cl"

// Like PoCL's own, these stay calls until it has made its loops over work-items. That keeps them
// from its fault at barriers (docs/evidence/runtimes.md).
#define LBI_FOR_POCL __attribute__((overloadable, noinline))

// LLVM vectorises a call across work-items, whatever branches lie behind it, if the function lists
// variants that take vectors. PoCL would inline or delete all of them first, unless they are weak
// and their names start with __wrap_. The lists are added by
// host_harness/product/link/vector_variants.cpp.
#define LBI_KEPT __attribute__((weak, visibility("hidden"), const))

// The widest vector that every function passes in one register. LLVM prefers it to AVX-512's too.
#if defined(__AVX__)
#define LBI_VECTOR_BITS 256
#else
#define LBI_VECTOR_BITS 128
#endif

// (T)high is exact, or the power of two above it.
#define LBI_SATURATED(I, T, low, high)                                                 \
  LBI_OVERLOAD I lbi_saturated_##I(T x) {                                              \
    return x >= (T)(high) ? (I)(high) : (I)(x > (T)(low) ? x : x == x ? (T)(low) : 0); \
  }
#define LBI_SATURATED_FROM(T)                 \
  LBI_SATURATED(char, T, CHAR_MIN, CHAR_MAX)  \
  LBI_SATURATED(uchar, T, 0, UCHAR_MAX)       \
  LBI_SATURATED(short, T, SHRT_MIN, SHRT_MAX) \
  LBI_SATURATED(ushort, T, 0, USHRT_MAX)      \
  LBI_SATURATED(int, T, INT_MIN, INT_MAX)     \
  LBI_SATURATED(uint, T, 0, UINT_MAX)         \
  LBI_SATURATED(long, T, LONG_MIN, LONG_MAX)  \
  LBI_SATURATED(ulong, T, 0, ULONG_MAX)
LBI_SATURATED_FROM(float)
LBI_SATURATED_FROM(double)
