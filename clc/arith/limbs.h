// Fractions as arrays of 32-bit limbs, most significant first: limb i weighs 2^(-32 (i + 1)).
#pragma once

LBI_INLINE int lbi_lesser(int a, int b) { return a < b ? a : b; }
LBI_INLINE int lbi_greater(int a, int b) { return a > b ? a : b; }

LBI_INLINE ulong lbi_join_limbs(uint high, uint low) { return (ulong)high << 32 | low; }

LBI_INLINE int lbi_bit_length(ulong n) {
  const uint high = (uint)(n >> 32);
  if (high != 0) return 64 - lbi_leading_zeros(high);
  return n != 0 ? 32 - lbi_leading_zeros((uint)n) : 0;
}

LBI_INLINE uint lbi_limb_or_zero(LBI_PRIVATE const uint* limb, int length, int i) {
  return (uint)i < (uint)length ? limb[i] : 0;
}

// x becomes 1 - x, modulo 1.
LBI_INLINE void lbi_negate_limbs(LBI_PRIVATE uint* x, int length) {
  ulong carry = 1;
  LBI_ROLLED
  for (int i = length - 1; i >= 0; --i) {
    carry += ~x[i];
    x[i] = (uint)carry;
    carry >>= 32;
  }
}

// Writes a b over `length` zeros. Products of limbs that do not fit whole are left out, so the
// result is low by at most a_count units of its last limb but one.
LBI_INLINE void lbi_multiply_limbs(LBI_PRIVATE uint* product, int length, LBI_PRIVATE const uint* a,
                                   int a_count, LBI_PRIVATE const uint* b, int b_count) {
  LBI_ROLLED
  for (int i = lbi_lesser(a_count, length - 1) - 1; i >= 0; --i) {
    const ulong factor = a[i];
    if (factor == 0) continue;
    ulong carry = 0;
    LBI_ROLLED
    for (int j = lbi_lesser(b_count, length - 1 - i) - 1; j >= 0; --j) {
      carry += factor * b[j] + product[i + j + 1];
      product[i + j + 1] = (uint)carry;
      carry >>= 32;
    }
    product[i] = (uint)carry;
  }
}

// One step of long division: the quotient, which must fit a limb, of rest[0..count] by a divisor
// whose top bit is set. The remainder is left in rest[1..count]. The guess from the leading limbs
// is at most 2 too high (Knuth, The Art of Computer Programming, 4.3.1, theorem B).
LBI_INLINE uint lbi_divide_limbs(LBI_PRIVATE uint* rest, LBI_PRIVATE const uint* divisor,
                                 int count) {
  uint quotient =
      rest[0] < divisor[0] ? (uint)(lbi_join_limbs(rest[0], rest[1]) / divisor[0]) : ~0u;
  ulong borrow = 0;
  LBI_ROLLED
  for (int i = count; i > 0; --i) {
    borrow += (ulong)quotient * divisor[i - 1];
    const uint low = (uint)borrow;
    borrow = (borrow >> 32) + (rest[i] < low);
    rest[i] -= low;
  }
  LBI_ROLLED
  while (borrow > rest[0]) {
    ulong carry = 0;
    LBI_ROLLED
    for (int i = count; i > 0; --i) {
      carry += (ulong)rest[i] + divisor[i - 1];
      rest[i] = (uint)carry;
      carry >>= 32;
    }
    borrow -= carry;
    --quotient;
  }
  return quotient;
}
