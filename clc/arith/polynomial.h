// c[0] + c[1] x + c[2] x^2 + ... for a table c. The loops unroll to a row of fma.
#pragma once

#include "bits.h"

#define LBI_COUNT(c) ((int)(sizeof(c) / sizeof((c)[0])))

// Horner's rule: fewest operations and least rounding error, but one long dependency chain.
#define LBI_HORNER(x, c) lbi_horner(x, c, LBI_COUNT(c))

// Estrin's first level: terms are paired, then summed by Horner's rule in x^2. Half the chain,
// but the leading term is rounded twice: in its pair, and in the last sum.
#define LBI_ESTRIN(x, c) lbi_estrin(x, c, LBI_COUNT(c))

// The same scheme for the four coefficients of an LBI_ROW.
#define LBI_CUBIC(x, c) lbi_fma(lbi_fma(c[3], x, c[2]), (x) * (x), lbi_fma(c[1], x, c[0]))

// The ratio of the polynomials <name>_numerator and <name>_denominator, by one of those schemes.
#define LBI_RATIONAL(SCHEME, x, name) \
  lbi_divide(SCHEME(x, name##_numerator), SCHEME(x, name##_denominator))

#define LBI_T float
#include "polynomial.inc"

// Horner's rule for the nofp64 forms.
LBI_INLINE float lbi_ff_horner(float x, LBI_CONSTANT float* c, int count) {
  float sum = c[count - 1];
  LBI_UNROLL
  for (int i = count - 2; i >= 0; --i) sum = lbi_near_fma(sum, x, c[i]);
  return sum;
}

#if LB_FP64
#define LBI_T double
#include "polynomial.inc"
#endif
