// The exact sum of a group's values, from sums of integers, whose order does not matter. The values
// are cut into digits on a common grid, and the group adds one place at a time, lowest first.
#pragma once

#include "../arith/bits.h"

// A floating type, whose values are passed as their bits.
typedef struct {
  int fraction_bits;
  ulong sign_bit;
} lbi_layout;

LBI_INLINE ulong lbi_infinity_in(lbi_layout type) {
  return type.sign_bit - ((ulong)1 << type.fraction_bits);
}
LBI_INLINE ulong lbi_nan_in(lbi_layout type) {
  return lbi_infinity_in(type) | (ulong)1 << (type.fraction_bits - 1);
}

// A group has fewer than 2^16 work-items, so a place's sum is below 2^60.
#define LBI_PLACE_BITS 44
#define LBI_PLACE ((long)1 << LBI_PLACE_BITS)

// n 2^shift, truncated, modulo 2^64.
LBI_INLINE ulong lbi_shifted(ulong n, int shift) {
  return shift <= -64 || shift >= 64 ? 0 : shift >= 0 ? n << shift : n >> -shift;
}

// The same, with the last bit set if anything was cut off.
LBI_INLINE ulong lbi_shifted_to_odd(ulong n, int shift) {
  return lbi_shifted(n, shift) | (lbi_shifted(lbi_shifted(n, shift), -shift) != n);
}

// The digits of a sum so far. They are in [-2^43, 2^43), so the highest that is not zero has the
// sign of the whole. Rounding needs that one, the next two, and the sign of all that is below.
typedef struct {
  long high, middle, low, below;
} lbi_digits;

typedef struct {
  lbi_digits latest, leading;
  int position;  // Of the leading digit, whose unit is 2^position least subnormals.
  long carry;
} lbi_running_sum;

LBI_INLINE void lbi_add_place(__private lbi_running_sum* sum, long total, int position) {
  const lbi_digits old = sum->latest;
  total += sum->carry;
  sum->carry = (total + LBI_PLACE / 2) >> LBI_PLACE_BITS;
  const lbi_digits now = {total - sum->carry * LBI_PLACE, old.high, old.middle,
                          old.low != 0 ? old.low : old.below};
  sum->latest = now;
  if (now.high != 0) {
    sum->leading = now;
    sum->position = position;
  }
}

// The bits of a sum that is not zero, rounded to nearest even.
LBI_INLINE ulong lbi_round_digits(lbi_digits d, int position, lbi_layout type) {
  // Borrowing makes the digits those of the magnitude, truncated.
  const long sign = d.high < 0 ? -1 : 1;
  long low = sign * d.low - (sign * d.below < 0);
  long middle = sign * d.middle - (low < 0);
  long high = sign * d.high - (middle < 0);
  low &= LBI_PLACE - 1;
  middle &= LBI_PLACE - 1;
  if (high == 0) {
    high = middle;
    middle = low;
    low = 0;
    position -= LBI_PLACE_BITS;
  }
  const int spare = high >> 32 ? lbi_leading_zeros(high >> 32) : 32 + lbi_leading_zeros(high);
  const ulong top = (ulong)high << spare | lbi_shifted_to_odd(middle, spare - LBI_PLACE_BITS) |
                    lbi_shifted_to_odd(low, spare - 2 * LBI_PLACE_BITS) | (d.below != 0);

  const int length = position + 64 - spare;
  const int kept = length <= type.fraction_bits ? length : type.fraction_bits + 1;
  const ulong truncated = ((ulong)(length - kept) << type.fraction_bits) + (top >> (64 - kept));
  const ulong rounded = truncated + ((top << kept | (truncated & 1)) > (ulong)1 << 63);
  const ulong infinity = lbi_infinity_in(type);
  return (sign < 0 ? type.sign_bit : 0) | (rounded < infinity ? rounded : infinity);
}

// A value's part in four counts of 16 bits: of plus infinities, of minus infinities, of minus
// zeros, and of all else. A NaN is both infinities.
LBI_INLINE ulong lbi_tally(ulong bits, lbi_layout type) {
  const ulong magnitude = bits & (type.sign_bit - 1), infinity = lbi_infinity_in(type);
  if (magnitude > infinity) return 0x10001;
  if (magnitude == infinity) return bits == infinity ? 1 : 0x10000;
  return (ulong)1 << (bits == type.sign_bit ? 32 : 48);
}

LBI_INLINE ulong lbi_finish_sum(__private const lbi_running_sum* sum, ulong tally,
                                lbi_layout type) {
  const bool has_plus = (tally & 0xffff) != 0, has_minus = (tally & 0xffff0000) != 0;
  if (has_plus && has_minus) return lbi_nan_in(type);
  if (has_plus || has_minus) return (has_minus ? type.sign_bit : 0) | lbi_infinity_in(type);
  if (sum->leading.high == 0) return tally != 0 && tally >> 48 == 0 ? type.sign_bit : 0;
  return lbi_round_digits(sum->leading, sum->position, type);
}
