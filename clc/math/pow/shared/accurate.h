// The accurate powers: |x|^y = exp(y log |x|), with the rules for signs and special values.
//
// The exponent is within (2^8 + 1) u, and under 750 wherever rounding is in question, so the power
// is within 2^18 u. That is close enough for lbi_wide_round to restore every exact power.
#pragma once

#include "../../exp/shared/accurate.h"
#include "../../log/shared/accurate.h"

// x^n for 0 < n < 2^6, within 2^6 u. Most exact powers are such, and this is far quicker.
LBI_INLINE void lbi_wide_small_power(lbi_wide_out x, uint n) {
  const lbi_wide base = *x;
  LBI_ROLLED
  for (int bit = 30 - lbi_leading_zeros(n); bit >= 0; --bit) {
    lbi_wide_multiply(x, x, x);
    if ((n >> bit & 1) != 0) lbi_wide_multiply(x, &base, x);
  }
}

// x^y or x^(1/y), for x > 0 and an exponent under 2^14. The result takes the sign bit of `sign`.
LBI_WIDE_CALLER ulong lbi_finite_power(lbi_format format, ulong x, ulong y, bool is_root,
                                       ulong sign) {
  const bool is_small = !is_root && y < lbi_bits_of(64, 0) && lbi_bits_lowest(y) >= 0;
  LBI_ROLLED
  for (int count = lbi_limb_count(format);; count = lbi_limb_count(LBI_F64)) {
    lbi_wide power, exponent;
    lbi_wide_from_bits(&power, x, count);
    lbi_wide_from_bits(&exponent, y, 2);
    if (is_small) {
      lbi_wide_small_power(&power, (uint)lbi_wide_floor(&exponent, 0));
    } else {
      lbi_wide_log(&power);
      if (is_root) {
        lbi_wide_divide(&power, &power, &exponent);
      } else {
        lbi_wide_multiply(&power, &exponent, &power);
      }
      lbi_wide_exp(&power);
    }
    power.is_negative = (uint)(sign >> 63);
    if (lbi_wide_is_final(&power)) return lbi_wide_round(format, &power);
  }
}

// x^y for x > 0 and y > 0 or y < 0, when that is 0 or infinite.
LBI_INLINE ulong lbi_power_out_of_range(ulong x, ulong y) {
  return (x > LBI_WIDE_ONE) == (lbi_bits_sign(y) == 0) ? LBI_WIDE_INFINITY : 0;
}

LBI_WIDE_CALLER ulong lbi_pow_accurate(lbi_format format, ulong x, ulong y) {
  if (lbi_bits_abs(y) == 0 || x == LBI_WIDE_ONE) return LBI_WIDE_ONE;
  if (lbi_bits_are_nan(x) || lbi_bits_are_nan(y)) return LBI_WIDE_NAN;
  const ulong base = lbi_bits_abs(x);
  const int lowest = lbi_bits_lowest(y);
  const ulong sign = lowest == 0 ? lbi_bits_sign(x) : 0;
  if (!lbi_bits_are_regular(x)) return sign | lbi_power_out_of_range(base, y);
  if (base != x && lowest < 0) return LBI_WIDE_NAN;
  if (base == LBI_WIDE_ONE) return sign | LBI_WIDE_ONE;

  // |log2(x)| is 0.72 to 1.45 times the distance of the bits of x from those of 1, over 2^52. So
  // |y log2(x)| is between 0.72 and 5.8 times 2^size. An infinite y counts as 2^1024.
  const ulong distance = base > LBI_WIDE_ONE ? base - LBI_WIDE_ONE : LBI_WIDE_ONE - base;
  const int size = lbi_bit_length(distance) - 53 + lbi_bits_exponent(y);
  if (size >= (format == LBI_F64 ? 11 : 8)) return sign | lbi_power_out_of_range(base, y);
  if (size < -lbi_precision(format) - 3) return sign | LBI_WIDE_ONE;
  return lbi_finite_power(format, base, y, false, sign);
}

LBI_INLINE ulong lbi_bits_of_int(int n) {
  return n < 0 ? LBI_WIDE_SIGN | lbi_bits_of(-(uint)n, 0) : lbi_bits_of((uint)n, 0);
}

LBI_WIDE_CALLER ulong lbi_rootn_accurate(lbi_format format, ulong x, int n) {
  const bool is_odd = (n & 1) != 0;
  if (n == 0 || lbi_bits_are_nan(x) || (x > LBI_WIDE_SIGN && !is_odd)) return LBI_WIDE_NAN;
  const ulong base = lbi_bits_abs(x);
  const ulong y = lbi_bits_of_int(n);
  const ulong sign = is_odd ? lbi_bits_sign(x) : 0;
  if (!lbi_bits_are_regular(x)) return sign | lbi_power_out_of_range(base, y);
  return lbi_finite_power(format, base, y, true, sign);
}
