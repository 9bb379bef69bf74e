// The sign of base^y - target, for the few powers that lie too close to a midpoint for double.
// base and target are positive and have at most 25 bits. y is a float or an int, base^y is within
// 2^-10 of target, relatively, and both are within [2^-151, 2^129].
//
// Equality is decided exactly. Write y = n / 2^k in lowest terms. base^y is rational only if base
// is a 2^k-th power, of r say. If r is not a power of two, r^n has finitely many bits only for
// n > 0, and then every lower power of r has fewer. So square roots and products of 25-bit numbers,
// all exact in double, reach target if anything does. If base is a power of two, then so is an
// equal target, and every term below is exactly zero.
//
// Otherwise the logarithms are compared. With base = 2^e f, target = 2^E g, f and g near 1,
//   y log(base) - log(target) = y log(f) - log(g) + (y e - E) log(2),
// where y e - E is exact. log(f) / 2 = s + s^3 / 3 + s^5 / 5 + ... with s = (f - 1) / (f + 1), so
// all that is needed is to multiply a long fixed-point number by ratios of short ones. Each such
// step errs by under 2^-130, which makes a term of a series wrong by under 2^-128. There are 94
// terms, and each series leaves off less than 2^-130. So the sum, half the difference of the
// logarithms, is within 2^-121, and the sign is right unless base^y is within 2^-120 of target,
// relatively, without being equal.
#pragma once

#include "../../../arith/bits.h"

// Adding this to a double under 2^51 rounds it to an integer, which the low bits then hold.
#define LBI_POW_ROUNDER 0x1.8p52

LBI_INLINE double lbi_pow_nearest_integer(double x) {
  return (x + LBI_POW_ROUNDER) - LBI_POW_ROUNDER;
}

// x = 2^exponent fraction, with the fraction between sqrt(1/2) and sqrt(2).
typedef struct {
  double exponent;
  double fraction;
} lbi_pow_split;

LBI_INLINE lbi_pow_split lbi_pow_split_near_one(double x) {
  const uint root_half_high_word = 0x3fe6a09eu;
  const int exponent = (int)((uint)(as_ulong(x) >> 32) - root_half_high_word) >> 20;
  const lbi_pow_split split = {(double)exponent,
                               as_double(as_ulong(x) - ((ulong)(uint)exponent << 52))};
  return split;
}

LBI_INLINE double lbi_round_to_25_bits(double x) {
  return as_double((as_ulong(x) + (1ul << 27)) & -(1ul << 28));
}

LBI_INLINE bool lbi_is_exact_power(double base, double y, double target) {
  double root = base;
  double n = y;
  for (; n != lbi_pow_nearest_integer(n); n *= 2) {
    // Only the rounded copy goes round the loop: llvm-spirv 19 crashes if a fenced root does.
    const double next = lbi_sqrt(root);
    root = lbi_round_to_25_bits(next);
    if (root != next) return false;
  }
  double power = root;
  for (; lbi_round_to_25_bits(power) == power && n > 1; n -= 1) power *= root;
  return n == 1 && power == target;
}

// The sum of digit[i] 2^(-26 i). The digits are signed integers that may exceed the radix, so
// nothing is ever carried.
#define LBI_POW_RADIX 0x1p26
#define LBI_POW_DIGITS 6
typedef struct {
  double digit[LBI_POW_DIGITS];
} lbi_long_fixed;

// x numerator / denominator by long division. Both are multiples of 2^-25 under 3, or small
// integers. The remainder is about half the denominator at most, and the leading digit times the
// numerator is under 2^9, so each dividend is exact in double.
LBI_INLINE lbi_long_fixed lbi_times_ratio(lbi_long_fixed x, double numerator, double denominator) {
  const double reciprocal = lbi_divide(1.0, denominator);
  double remainder = 0;
  LBI_UNROLL
  for (int i = 0; i < LBI_POW_DIGITS; ++i) {
    const double dividend = lbi_fma(remainder, LBI_POW_RADIX, lbi_term(x.digit[i], numerator));
    x.digit[i] = lbi_fma(dividend, reciprocal, LBI_POW_ROUNDER) - LBI_POW_ROUNDER;
    remainder = lbi_fma(-x.digit[i], denominator, dividend);
  }
  return x;
}

// sum + weight log(f) / 2, from that many terms of the series.
LBI_INLINE lbi_long_fixed lbi_add_half_log(lbi_long_fixed sum, double weight, double f, int terms) {
  lbi_long_fixed power;
  LBI_UNROLL
  for (int i = 0; i < LBI_POW_DIGITS; ++i) {
    power.digit[i] = lbi_pow_nearest_integer(weight);
    weight = (weight - power.digit[i]) * LBI_POW_RADIX;
  }
  for (int degree = 1; degree < 2 * terms; degree += 2) {
    power = lbi_times_ratio(power, f - 1, f + 1);
    const lbi_long_fixed term = lbi_times_ratio(power, 1, degree);
    LBI_UNROLL
    for (int i = 0; i < LBI_POW_DIGITS; ++i) sum.digit[i] += term.digit[i];
    power = lbi_times_ratio(power, f - 1, f + 1);
  }
  return sum;
}

// log(base^y / target) / 2.
LBI_INLINE lbi_long_fixed lbi_half_log_of_ratio(double base, double y, double target) {
  const lbi_pow_split left = lbi_pow_split_near_one(base);
  const lbi_pow_split right = lbi_pow_split_near_one(target);
  lbi_long_fixed sum;
  LBI_UNROLL
  for (int i = 0; i < LBI_POW_DIGITS; ++i) sum.digit[i] = 0;
  sum = lbi_add_half_log(sum, y, left.fraction, 26);
  sum = lbi_add_half_log(sum, -1, right.fraction, 26);
  return lbi_add_half_log(sum, lbi_fma(y, (double)left.exponent, -(double)right.exponent), 2, 42);
}

// -1, 0 or 1. Kept out of line: it is long, and rarely called.
LBI_RARE int lbi_compare_power(double base, double y, double target) {
  LBI_KEEP_SERIAL
  if (lbi_is_exact_power(base, y, target)) return 0;
  const lbi_long_fixed sum = lbi_half_log_of_ratio(base, y, target);

  // This rounds only once it is too large for later digits to change its sign.
  double difference = 0;
  LBI_UNROLL
  for (int i = 0; i < LBI_POW_DIGITS; ++i) {
    difference = lbi_fma(difference, LBI_POW_RADIX, sum.digit[i]);
  }
  return (difference > 0) - (difference < 0);
}
