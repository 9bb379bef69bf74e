// Functions of a >= 0 that are tabulated as a quintic for each piece of their domain, in the
// distance t from its centre. Each binade of a + 1 has 32 pieces, so the terms from t^2 on are
// about 2^-12 of the value and need only one word. scripts/sollya/float_words.sollya makes the
// tables. A row has two coefficients of two words, then four of one.
#pragma once

#include "estimate_nofp64.h"

#define LBI_FF_LAST_ROW(table) ((uint)LBI_COUNT(table) / 8u - 1u)

typedef struct {
  LBI_CONSTANT float* row;
  float t;
} lbi_ff_place;

// Any `a` is safe. Ties go down, so that rounding the sum cannot make |t| exceed a, and t is exact.
LBI_INLINE lbi_ff_place lbi_ff_find_piece(float a, LBI_CONSTANT float* table, uint last_row) {
  const uint steps = (as_uint(a + 1.0f) + 0x1ffffu) >> 18;
  const uint index = steps - (as_uint(1.0f) >> 18);
  const lbi_ff_place place = {table + 8u * (index < last_row ? index : last_row),
                              a - (as_float(steps << 18) - 1.0f)};
  return place;
}

LBI_INLINE lbi_ff lbi_ff_piece(lbi_ff_place place) {
  const float t = place.t;
  const float third = lbi_loose_fma(lbi_loose_fma(place.row[7], t, place.row[6]), t, place.row[5]);
  const float second = lbi_near_fma(third, t, place.row[4]);
  const lbi_ff slope = {place.row[2], lbi_near_fma(second, t, place.row[3])};
  return lbi_horner_step(slope, t, lbi_words(place.row));
}

#define LBI_FF_PIECES(a, table) lbi_ff_piece(lbi_ff_find_piece(a, table, LBI_FF_LAST_ROW(table)))

// The error of a piece's value, and more. Its low word is nearly the terms from t^2 on, which meet
// five roundings: their coefficient's, three in the sums, and the test's. `rest` is for the
// polynomial's remainder. Away from the ends of a piece this is far below a fixed bound.
LBI_INLINE float lbi_ff_piece_error(lbi_ff value, float rest) {
  return lbi_loose_fma(lbi_abs(value.low), 0x1.4p-22f, rest);
}
