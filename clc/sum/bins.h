// For a block that no window holds. Each digit has two bins of 64 bits, so no carry is passed on
// until the block ends. A term adds less than 2^32 to a lower bin, and at most 2^52 to an upper
// one, so 2^10 terms fit. The two kinds lie apart, or GCC would join their stores and stall the
// loads.
#pragma once

#include "accumulator.h"

LBI_INLINE void lbi_bin_shifted(LBI_PRIVATE long* bins, int count, long value, int position) {
  const ulong digit = (uint)position >> 5;
  const int shift = position & 31;
  bins[digit] += (uint)value << shift;
  bins[count + digit + 1] += value >> (32 - shift);
}

LBI_INLINE void lbi_add_to_bins(LBI_PRIVATE long* bins, int count, lbi_addend addend,
                                bool has_high) {
  lbi_bin_shifted(bins, count, addend.low, addend.position);
  if (has_high) lbi_bin_shifted(bins, count, addend.high, addend.position + LBI_HIGH_SHIFT);
}

LBI_INLINE void lbi_add_bins(LBI_PRIVATE int* words, int count, LBI_PRIVATE const long* bins,
                             int flags) {
  lbi_set_flags(words, flags);
  long carry = 0;
  LBI_ROLLED
  for (int i = 0; i + 1 < count; ++i)
    carry = lbi_add_to_digit(words + 1 + i, carry + bins[i] + bins[count + i]);
}
