// The way into and out of the accurate path; docs/evidence/method.md has the argument.
//
// lbi_NAME_accurate(format, x, ...) takes any arguments, as the bits of doubles, and uses integers
// alone. For double it returns the bits of the result. For float it returns those of a double that
// rounds as the result does, to float and to every narrower type.
#pragma once

#include "rounding.h"
#include "wide.h"

typedef enum { LBI_F32, LBI_F64 } lbi_format;

#define LBI_WIDE_SIGN 0x8000000000000000ul
#define LBI_WIDE_INFINITY 0x7ff0000000000000ul
#define LBI_WIDE_NAN 0x7ff8000000000000ul
#define LBI_WIDE_ONE 0x3ff0000000000000ul
#define LBI_WIDE_HIDDEN_BIT 0x0010000000000000ul

LBI_INLINE int lbi_precision(lbi_format format) { return format == LBI_F64 ? 53 : 24; }
LBI_INLINE int lbi_limb_count(lbi_format format) { return format == LBI_F64 ? 8 : 4; }

// 2^n overflows, and 2^-n rounds to zero.
LBI_INLINE int lbi_range(lbi_format format) { return format == LBI_F64 ? 1076 : 151; }

LBI_INLINE ulong lbi_bits_abs(ulong x) { return x & ~LBI_WIDE_SIGN; }
LBI_INLINE ulong lbi_bits_sign(ulong x) { return x & LBI_WIDE_SIGN; }
LBI_INLINE bool lbi_bits_are_nan(ulong x) { return lbi_bits_abs(x) > LBI_WIDE_INFINITY; }
LBI_INLINE bool lbi_bits_are_finite(ulong x) { return lbi_bits_abs(x) < LBI_WIDE_INFINITY; }

// Neither 0, infinite nor NaN. Do not test one value for equality with two constants instead: LLVM
// makes a switch of that, which llvm-spirv 19 refuses or makes invalid.
LBI_INLINE bool lbi_bits_are_regular(ulong x) {
  return lbi_bits_abs(x) - 1 < LBI_WIDE_INFINITY - 1;
}

// floor(log2 |x|) of a normal x; -1023 for a smaller one, and 1024 if it is not finite.
LBI_INLINE int lbi_bits_exponent(ulong x) { return (int)(lbi_bits_abs(x) >> 52) - 1023; }

// n 2^exponent, which must be 0 or normal.
LBI_INLINE ulong lbi_bits_of(uint n, int exponent) {
  if (n == 0) return 0;
  const int length = 32 - lbi_leading_zeros(n);
  return ((ulong)(exponent + length + 1021) << 52) + ((ulong)n << (53 - length));
}

// Whether |x| >= n, or x is NaN.
LBI_INLINE bool lbi_bits_reach(ulong x, int n) {
  return lbi_bits_abs(x) >= lbi_bits_of((uint)n, 0);
}

// With p bits, a relative change under 2^(-p - 1) leaves a number's rounding alone. 8 |x| < 2^-p
// if x is negligible, and 2 x^2 < 2^-p if its square is.
LBI_INLINE bool lbi_is_negligible(lbi_format format, ulong x) {
  return lbi_bits_exponent(x) < -lbi_precision(format) - 3;
}
LBI_INLINE bool lbi_is_square_negligible(lbi_format format, ulong x) {
  return lbi_bits_exponent(x) < -lbi_precision(format) / 2 - 1;
}

// The lowest bit of a finite x != 0 weighs 2^n: x is an odd integer for n = 0, an even one above.
LBI_INLINE int lbi_bits_lowest(ulong x) {
  const ulong significand = x | LBI_WIDE_HIDDEN_BIT;
  return lbi_bits_exponent(x) - 53 + lbi_bit_length(significand & -significand);
}

// For a finite x.
LBI_RARE void lbi_wide_from_bits(lbi_wide_out result, ulong x, int count) {
  const int exponent = lbi_bits_exponent(x);
  const ulong hidden = exponent > -1023 ? LBI_WIDE_HIDDEN_BIT : 0;
  lbi_wide_set(result, (x & (LBI_WIDE_HIDDEN_BIT - 1)) | hidden, lbi_greater(exponent, -1022) - 52,
               (uint)(x >> 63), count);
}

LBI_INLINE void lbi_wide_argument(lbi_wide_out result, lbi_format format, ulong x) {
  lbi_wide_from_bits(result, x, lbi_limb_count(format));
}

// The bits of top 2^(exponent - 61), for a top in [2^61, 2^62] whose last bit is sticky, in the
// format of that precision and largest exponent.
LBI_INLINE ulong lbi_encode(ulong top, int exponent, int precision, int largest,
                            lbi_rounding rounding) {
  if (exponent > largest) return (ulong)(2 * largest + 1) << (precision - 1);
  const int binade = lbi_greater(exponent, 1 - largest);
  const int dropped = lbi_lesser(62 - precision + binade - exponent, 63);
  const ulong kept = top >> dropped;
  const ulong nearest = (top + (1ul << (dropped - 1)) - 1 + (kept & 1)) >> dropped;
  const ulong odd = kept | (kept << dropped != top);
  return ((ulong)(binade + largest - 1) << (precision - 1)) +
         (rounding == LBI_TO_NEAREST ? nearest : odd);
}

LBI_INLINE ulong lbi_encode_result(lbi_format format, ulong top, int exponent) {
  return lbi_encode(top, exponent, 53, 1023, format == LBI_F64 ? LBI_TO_NEAREST : LBI_TO_ODD);
}

// Rounds away the last of at least 4 limbs first. An exact result or a midpoint is a short number,
// so this restores it if the error was under 2^27 u, and no function needs to look for those. Any
// other result keeps its side of a midpoint if it is also 2^31 u away from that.
LBI_RARE ulong lbi_wide_round(lbi_format format, lbi_wide_in x) {
  const ulong sign = (ulong)x->is_negative << 63;
  if (lbi_wide_is_zero(x)) return sign;
  ulong carry = x->limb[x->count - 1] >> 31;
  uint sticky = 0;
  LBI_ROLLED
  for (int i = x->count - 2; i >= 2; --i) {
    carry += x->limb[i];
    sticky |= (uint)carry;
    carry >>= 32;
  }
  const ulong leading = ((ulong)x->limb[0] << 30) + ((x->limb[1] + carry) >> 2);
  const ulong top = leading | ((sticky | ((x->limb[1] + carry) & 3)) != 0);
  return sign | lbi_encode_result(format, top, x->exponent - 1);
}

// No sweep covers a float function of two arguments, so those start again with double's limbs
// unless the third limb shows their result to be 2^30 u from every number of two.
LBI_INLINE bool lbi_wide_is_final(lbi_wide_in x) {
  return x->count == lbi_limb_count(LBI_F64) || x->limb[2] + 1 > 1;
}

LBI_INLINE ulong lbi_bits_from_float(float x) {
  const uint magnitude = lbi_magnitude_bits(x);
  const ulong rebias = (magnitude < LBI_INFINITY_BITS ? 1023ul - 127 : 2047ul - 255) << 52;
  const ulong normal = ((ulong)magnitude << 29) + rebias;
  return (ulong)(as_uint(x) & LBI_SIGN_BIT) << 32 |
         (magnitude < 0x00800000u ? lbi_bits_of(magnitude, -149) : normal);
}

LBI_INLINE float lbi_bits_to_float(ulong x, lbi_rounding rounding) {
  if (lbi_bits_are_nan(x)) return LBI_NAN;
  const ulong top = ((x & (LBI_WIDE_HIDDEN_BIT - 1)) | LBI_WIDE_HIDDEN_BIT) << 9;
  const uint magnitude = (uint)lbi_encode(top, lbi_bits_exponent(x), 24, 127, rounding);
  return as_float((uint)(lbi_bits_sign(x) >> 32) | (lbi_bits_abs(x) == 0 ? 0 : magnitude));
}

// A function's argument as its accurate path takes it.
LBI_OVERLOAD ulong lbi_operand(float x) { return lbi_bits_from_float(x); }
LBI_OVERLOAD int lbi_operand(int n) { return n; }
#if LB_FP64
LBI_OVERLOAD ulong lbi_operand(double x) { return as_ulong(x); }
#endif
