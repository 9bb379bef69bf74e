// What the middle paths in double use to reach the ends of its range.
#pragma once

#include "estimate.h"

// Neither 0, infinite nor NaN.
LBI_INLINE bool lbi_is_regular(double x) {
  return lbi_magnitude_bits(x) - 1 < LBI_DOUBLE_EXPONENT_FIELD - 1;
}

typedef struct {
  double significand;
  int exponent;
} lbi_parts;

// |x| = significand 2^exponent for a regular x, with the significand in [1, 2).
LBI_INLINE lbi_parts lbi_split(double x) {
  const ulong bits = lbi_magnitude_bits(x);
  const bool is_subnormal = bits < as_ulong(0x1p-1022);
  const ulong normal = is_subnormal ? as_ulong((double)as_long(bits)) : bits;
  return (lbi_parts){as_double((normal & 0xffffffffffffful) | as_ulong(1.0)),
                     (int)(normal >> 52) - (is_subnormal ? 1023 + 1074 : 1023)};
}

// x 2^exponent, which may be subnormal or overflow, or NaN if its rounding is unsure. Adding the
// least normal number to a subnormal one makes it round in the same place. That sum's low word is
// rounded twice, by under 2^-104 of the addend in all.
LBI_OVERLOAD double lbi_round_scaled_if_sure(lbi_estimate x, int exponent) {
  const int total = exponent + (int)(lbi_magnitude_bits(x.scale) >> 52) - 1023;
  const lbi_dd value = lbi_times_sign_of(lbi_normalize(x.value), x.value.high);
  const int field = (int)(as_ulong(value.high) >> 52) + total;
  const ulong least = field > 0 ? 0 : (ulong)(uint)(total > -2000 ? 1 - total : 2000) << 52;
  const lbi_dd sum = lbi_fast_sum(as_double(least), value.high);
  const double error = lbi_fma(as_double(least), 0x1p-103, x.error);
  const lbi_double_trial trial = lbi_try_to_round(sum.high, sum.low + value.low, error, 1.0);
  const ulong bits = as_ulong(trial.value) + (field > 0 ? (ulong)(uint)total << 52 : -least);
  const double magnitude = as_double(field < 2047 ? bits : LBI_DOUBLE_EXPONENT_FIELD);
  const bool is_sure = x.is_valid && trial.is_sure && lbi_is_between(value.high, 0x1p-900, 0x1p900);
  return is_sure ? lbi_times_sign_of(lbi_times_sign_of(magnitude, x.value.high), x.scale)
                 : (double)LBI_NAN;
}

// A function that is linear near 0, at an x that has no room below. There it is its value at
// 2^600 x, scaled back, to within 2^-590 of itself.
#define LBI_LINEAR(estimate, x) \
  (lbi_has_room_below(x) ? (double)LBI_NAN : lbi_round_scaled_if_sure(estimate(x * 0x1p600), -600))
