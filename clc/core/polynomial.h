// c[0] + c[1] x + c[2] x^2 + ... for a __constant array c. The loops unroll to a row of fma.
#ifndef LASTBIT_CORE_POLYNOMIAL_H
#define LASTBIT_CORE_POLYNOMIAL_H

#include "primitives.h"

#define LBI_COUNT(c) ((int)(sizeof(c) / sizeof((c)[0])))

// Horner's rule: fewest operations and least rounding error, but one long dependency chain.
#define LBI_HORNER(x, c) lbi_horner(x, c, LBI_COUNT(c))

// Estrin's first level: terms are paired, then summed by Horner's rule in x^2. Half the chain.
#define LBI_ESTRIN(x, c) lbi_estrin(x, c, LBI_COUNT(c))

// The ratio of two polynomials, from the arrays <name>_numerator and <name>_denominator.
#define LBI_RATIONAL(x, name) (LBI_HORNER(x, name##_numerator) / LBI_HORNER(x, name##_denominator))

// clang-format off
#define LBI_DEFINE_POLYNOMIALS(T)                                                 \
  LBI_OVERLOAD T lbi_horner(T x, __constant const T* c, int count) {              \
    T sum = c[count - 1];                                                         \
    _Pragma("unroll")                                                             \
    for (int i = count - 2; i >= 0; --i) sum = lbi_fma(sum, x, c[i]);             \
    return sum;                                                                   \
  }                                                                               \
  LBI_OVERLOAD T lbi_estrin(T x, __constant const T* c, int count) {              \
    const T square = x * x;                                                       \
    const int top = (count - 1) & ~1;                                             \
    T sum = lbi_horner(x, c + top, count - top);                                  \
    _Pragma("unroll")                                                             \
    for (int i = top - 2; i >= 0; i -= 2)                                         \
      sum = lbi_fma(sum, square, lbi_fma(c[i + 1], x, c[i]));                     \
    return sum;                                                                   \
  }
// clang-format on

LBI_DEFINE_POLYNOMIALS(float)
#if LB_FP64
LBI_DEFINE_POLYNOMIALS(double)
#endif

#endif
