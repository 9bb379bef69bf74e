// Floating-point numbers of up to 288 bits, in integers alone: the arithmetic of the accurate path.
//
// A result has as many limbs as its longest operand, n, and is truncated. Each operation keeps one
// more limb until then, so its relative error is under u = 2^(2 - 32 n), and a sum or product that
// fits is exact. The accurate path states its errors in u: 2^-254 for double, 2^-126 for float.
//
// A GPU kernel pays for the registers of its rarest path. So the numbers stay in memory, and the
// loops over their limbs stay rolled. PoCL, too, would inline every function that took one by
// value. As in MPFR, the first argument takes the result, and may also be an operand.
#pragma once

#include "limbs.h"

#define LBI_WIDE_LIMBS 9

// Below every other exponent, so that zero needs no case of its own in a sum.
#define LBI_WIDE_ZERO_EXPONENT (-0x100000)

// The fraction, which is 0 or in [1/2, 1), times 2^exponent. Operations may ignore limbs from
// `count` on, and leave them 0.
typedef struct {
  uint limb[LBI_WIDE_LIMBS];
  int count;
  int exponent;
  uint is_negative;
} lbi_wide;

typedef LBI_PRIVATE lbi_wide* lbi_wide_out;
typedef LBI_PRIVATE const lbi_wide* lbi_wide_in;

// The length of an array for lbi_wide_normalize, which reads ahead.
#define LBI_WIDE_BUFFER (2 * LBI_WIDE_LIMBS + 2)

// A fraction times 2^exponent. If its first count + 2 limbs are 0, the others must be.
LBI_INLINE void lbi_wide_normalize(lbi_wide_out x, LBI_PRIVATE const uint* limb, int exponent,
                                   uint is_negative, int count) {
  int first = 0;
  LBI_ROLLED
  while (first <= count && limb[first] == 0) ++first;
  const int shift = lbi_leading_zeros(limb[first] | 1);
  x->count = count;
  x->exponent = limb[first] == 0 ? LBI_WIDE_ZERO_EXPONENT : exponent - 32 * first - shift;
  x->is_negative = is_negative;
  LBI_ROLLED
  for (int i = 0; i < LBI_WIDE_LIMBS; ++i) {
    const ulong pair = lbi_join_limbs(limb[first + i], limb[first + i + 1]);
    x->limb[i] = (uint)(pair >> (32 - shift)) & -(uint)(i < count);
  }
}

// magnitude * 2^exponent, for a count of 2 or more.
LBI_INLINE void lbi_wide_set(lbi_wide_out x, ulong magnitude, int exponent, uint is_negative,
                             int count) {
  const int length = lbi_bit_length(magnitude);
  const ulong top = magnitude << ((64 - length) & 63);
  const lbi_wide value = {{(uint)(top >> 32), (uint)top},
                          count,
                          length == 0 ? LBI_WIDE_ZERO_EXPONENT : exponent + length,
                          is_negative};
  *x = value;
}

// With no `n < 0`, which rusticl 22.3 gets wrong for a widened int.
LBI_INLINE void lbi_wide_integer(lbi_wide_out x, long n) {
  const ulong is_negative = (ulong)n >> 63;
  lbi_wide_set(x, ((ulong)n ^ -is_negative) + is_negative, 0, (uint)is_negative, 2);
}

// A row of a table from print_wide, in scripts/sollya/wide.sollya.
LBI_RARE void lbi_wide_constant(lbi_wide_out x, LBI_CONSTANT uint* table, int row, int count) {
  LBI_CONSTANT uint* words = table + row * (1 + LBI_WIDE_LIMBS);
  x->count = count;
  x->exponent = (int)(words[0] >> 1) + LBI_WIDE_ZERO_EXPONENT;
  x->is_negative = words[0] & 1;
  LBI_ROLLED
  for (int i = 0; i < LBI_WIDE_LIMBS; ++i) x->limb[i] = words[1 + i] & -(uint)(i < count);
}

LBI_INLINE bool lbi_wide_is_zero(lbi_wide_in x) { return x->limb[0] == 0; }

// floor(|x| 2^n), which must be under 2^63.
LBI_INLINE ulong lbi_wide_floor(lbi_wide_in x, int n) {
  const int length = x->exponent + n;
  return length > 0 ? lbi_join_limbs(x->limb[0], x->limb[1]) >> (64 - length) : 0;
}

// The integer nearest to |x|.
LBI_INLINE long lbi_wide_nearest(lbi_wide_in x) { return (long)((lbi_wide_floor(x, 1) + 1) >> 1); }

// a b + c. It is quickest if `a` is the factor with fewer bits. If the sum cancels, the part of the
// product that was dropped counts too: under 2^-26 u |a b|.
//
// Sums and products all come here, to make this one function long. PoCL inlines a short one
// whatever it is told, and kernels then take seconds to build.
LBI_RARE void lbi_wide_fma(lbi_wide_out result, lbi_wide_in a, lbi_wide_in b, lbi_wide_in c) {
  const int count = lbi_greater(lbi_greater(a->count, b->count), c->count);
  const int gap = c->exponent - (a->exponent + b->exponent);
  const int exponent = gap > 0 ? c->exponent : c->exponent - gap;
  const uint subtracts = a->is_negative ^ b->is_negative ^ c->is_negative;
  uint is_negative = gap > 0 ? c->is_negative : c->is_negative ^ subtracts;

  // The larger term goes after a limb for the carry, the smaller after zeros to shift in.
  uint sum[LBI_WIDE_BUFFER] = {0};
  uint padded[2 * LBI_WIDE_LIMBS + 4] = {0};
  LBI_PRIVATE uint* small = padded + LBI_WIDE_LIMBS + 2;
  LBI_PRIVATE uint* addend = gap > 0 ? sum + 1 : small;
  LBI_ROLLED
  for (int i = 0; i < c->count; ++i) addend[i] = c->limb[i];
  lbi_multiply_limbs(gap > 0 ? small : sum + 1, count + 2, a->limb, a->count, b->limb, b->count);

  const int shift = gap > 0 ? gap : -gap;
  if (shift < 32 * (count + 1)) {
    // A difference adds the two's complement.
    LBI_PRIVATE const uint* shifted = small - (shift >> 5);
    ulong carry = subtracts;
    LBI_ROLLED
    for (int i = count; i >= 0; --i) {
      carry += (uint)(lbi_join_limbs(shifted[i - 1], shifted[i]) >> (shift & 31)) ^ -subtracts;
      carry += sum[i + 1];
      sum[i + 1] = (uint)carry;
      carry >>= 32;
    }
    sum[0] = (uint)carry & ~subtracts;
    if (carry < subtracts) {
      lbi_negate_limbs(sum + 1, count + 1);
      is_negative ^= 1;
    }
  }
  sum[count + 2] = 0;
  lbi_wide_normalize(result, sum, exponent + 32, is_negative, count);
}

// a + n b.
LBI_RARE void lbi_wide_add_times(lbi_wide_out result, lbi_wide_in a, long n, lbi_wide_in b) {
  lbi_wide factor;
  lbi_wide_integer(&factor, n);
  lbi_wide_fma(result, &factor, b, a);
}

LBI_INLINE void lbi_wide_add(lbi_wide_out result, lbi_wide_in a, lbi_wide_in b) {
  lbi_wide_add_times(result, a, 1, b);
}

LBI_INLINE void lbi_wide_subtract(lbi_wide_out result, lbi_wide_in a, lbi_wide_in b) {
  lbi_wide_add_times(result, a, -1, b);
}

// x + n / 2.
LBI_RARE void lbi_wide_plus_halves(lbi_wide_out result, lbi_wide_in x, long n) {
  lbi_wide factor, half_unit;
  lbi_wide_integer(&factor, n);
  lbi_wide_set(&half_unit, 1, -1, 0, 2);
  lbi_wide_fma(result, &factor, &half_unit, x);
}

LBI_INLINE void lbi_wide_plus(lbi_wide_out result, lbi_wide_in x, long n) {
  lbi_wide_plus_halves(result, x, 2 * n);
}

LBI_RARE void lbi_wide_multiply(lbi_wide_out result, lbi_wide_in a, lbi_wide_in b) {
  lbi_wide zero;
  lbi_wide_integer(&zero, 0);
  lbi_wide_fma(result, a, b, &zero);
}

// x times a table's only row.
LBI_INLINE void lbi_wide_times_constant(lbi_wide_out result, lbi_wide_in x,
                                        LBI_CONSTANT uint* table) {
  lbi_wide constant_factor;
  lbi_wide_constant(&constant_factor, table, 0, x->count);
  lbi_wide_multiply(result, x, &constant_factor);
}

// a / b for b != 0, by long division. The quotient's limbs replace the remainder's as those clear.
LBI_RARE void lbi_wide_divide(lbi_wide_out result, lbi_wide_in a, lbi_wide_in b) {
  const int count = lbi_greater(a->count, b->count);
  uint digits[LBI_WIDE_BUFFER] = {0};
  LBI_ROLLED
  for (int i = 0; i < a->count; ++i) digits[i + 1] = a->limb[i];
  LBI_ROLLED
  for (int i = 0; i <= count; ++i) digits[i] = lbi_divide_limbs(digits + i, b->limb, b->count);
  lbi_wide_normalize(result, digits, a->exponent - b->exponent + 32,
                     a->is_negative ^ b->is_negative, count);
}

LBI_INLINE void lbi_wide_invert(lbi_wide_out result, lbi_wide_in x) {
  lbi_wide one;
  lbi_wide_integer(&one, 1);
  lbi_wide_divide(result, &one, x);
}

// For x >= 0 of at most 8 limbs, within 2 u. Each of Heron's steps takes a relative error e to
// e^2 / 2: four in one word take 1/4 to 2^-31, and the wide ones go on to 2^-63, 2^-127 and 2^-255.
LBI_RARE void lbi_wide_sqrt(lbi_wide_out x) {
  if (lbi_wide_is_zero(x)) return;
  const lbi_wide square = *x;
  const ulong leading = lbi_join_limbs(x->limb[0], x->limb[1]) >> (x->exponent & 1);
  ulong seed = (leading >> 33) + 0x80000000u;
  LBI_ROLLED
  for (int i = 0; i < 4; ++i) seed = (seed + leading / seed) >> 1;
  lbi_wide_set(x, seed, ((x->exponent + 1) >> 1) - 32, 0, 2);
  LBI_ROLLED
  for (int right_limbs = 1; right_limbs < square.count; right_limbs *= 2) {
    lbi_wide quotient;
    lbi_wide_divide(&quotient, &square, x);
    lbi_wide_add(x, x, &quotient);
    x->exponent -= 1;
  }
}
