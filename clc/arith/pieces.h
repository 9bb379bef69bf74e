// Functions that are tabulated as a polynomial for each piece of their domain, in the distance t
// from its centre. scripts/sollya/pieces.sollya makes the tables and bounds the error of what
// follows. A row has four coefficients of two words, then the others.
#pragma once

#include "far_estimate.h"
#include "polynomial.h"

// Any `index` is safe.
#define LBI_PIECE(t, index, table, NAME)                                                 \
  lbi_piece(t, table, (index < NAME##_LAST ? index : NAME##_LAST) * (NAME##_DEGREE + 5), \
            NAME##_DEGREE)

// For an odd degree. Horner's rule, but for Estrin's from degree 6 up. The last four steps are
// compensated. Their sums are exact even where a coefficient is small, since its high word is a
// multiple of the product's last place.
LBI_INLINE lbi_dd lbi_piece(double t, LBI_CONSTANT double* table, ulong row, int degree) {
  LBI_ROW(top, 2, table, row + degree + 3);
  double upper = lbi_fma(top[1], t, top[0]);
  LBI_UNROLL
  for (int i = degree + 1; i >= 10; i -= 2) {
    LBI_ROW(pair, 2, table, row + i);
    upper = lbi_fma(upper, t * t, lbi_fma(pair[1], t, pair[0]));
  }
  LBI_ROW(middle, 2, table, row + 8);
  lbi_dd sum = {lbi_fma(lbi_fma(upper, t, middle[1]), t, middle[0]), 0};
  LBI_UNROLL
  for (int i = 6; i >= 0; i -= 2) {
    LBI_ROW(words, 2, table, row + i);
    const lbi_dd next = lbi_fast_add((lbi_dd){words[0], words[1]}, lbi_exact_product(sum.high, t));
    sum = (lbi_dd){next.high, i == 6 ? next.low : lbi_fma(sum.low, t, next.low)};
  }
  return sum;
}

typedef struct {
  ulong index;
  double t;
} lbi_place;

// Where x + shift lies among pieces of which each binade from `first` up has 2^bits. `shift` is 0
// or 1. Ties go down, so that rounding the sum cannot make |t| exceed |x|, and t is exact.
LBI_INLINE lbi_place lbi_place_in_binades(double x, double shift, double first, int bits) {
  const int dropped = 52 - bits;
  const ulong pieces = (as_ulong(x + shift) + (0x7fffffffffffful >> bits)) >> dropped;
  const double centre = as_double(pieces << dropped);
  return (lbi_place){pieces - (as_ulong(first) >> dropped), x - (centre - shift)};
}
