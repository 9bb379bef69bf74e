#if LBI_FORM_F32
// hypot(x, y), through the square root of double, in which nothing overflows or underflows.
//
// A midpoint m of f32, f16 or bf16, subnormal ones too, has at most 25 bits, so m^2 has at most 50.
// With a >= b the magnitudes, s is a^2 + b^2 rounded to double and cut to 50 bits. No other number
// of 50 bits lies between s and the true sum, or on it. a^2 - s is exact, as a^2 <= s <= 2 a^2, and
// adding b^2 in an fma rounds once, which keeps the sign of what s leaves out.
//
// sqrt(s) is moved that way by one ulp of double, or stays if nothing is left out.
//  - If s = m^2, the root is exactly m. It ends on the true side of m, or on m for a tie.
//  - Otherwise s is on the true side of m^2 and 2^-50 of itself away. So its root is two ulp from
//    m, and neither its rounding nor the move reaches m.
// The conversion to float does the rest.
#include "../root/shared/masked_f32.h"
#include "shared/legs.h"

LBI_INLINE float lbi_hypot_f32(float x, float y, lbi_rounding rounding) {
  const lbi_legs legs = lbi_sort_legs(x, y);
  const double a = as_float(legs.larger);
  const double b = as_float(legs.smaller);
  const double s = as_double(as_ulong(lbi_fma(b, b, a * a)) & ~7ul);
  const double left_out = lbi_fma(b, b, lbi_fma(a, a, -s));
  const ulong step = (ulong)(left_out > 0) - (ulong)(left_out < 0);
  const float result = lbi_round(as_double(as_ulong(lbi_sqrt(s)) + step), rounding);
  // An infinite leg gives infinity by itself, unless the other is NaN and so the larger.
  return legs.smaller == LBI_INFINITY_BITS ? LBI_INFINITY : result;
}

// For a >= b, and a root r of s, the rounded a^2 + b^2, within 3 ulp. s is at most twice a^2's high
// word, so their difference is exact. Then h = (a^2 + b^2 - r^2) / s is under 2^-20, and its errors
// are 2^-40.3 for dividing by s and not r^2, 2^-42 for the series' second term, 2^-41.6 for a
// division that is 2.5 ulp off, and 2^-42 for the roundings and any underflow: 2^-39.3 in all.
LBI_INLINE lbi_stepped_root lbi_step_to_hypot(float a, float b, float r) {
  const lbi_ff square = lbi_exact_product(a, a);
  const float s = lbi_fma(b, b, square.high);
  const float left_out = lbi_fma(b, b, square.high - s) + square.low;
  // The small term serves two zeros.
  return (lbi_stepped_root){r, lbi_divide(lbi_fma(-r, r, s) + left_out, s + 0x1p-120f)};
}

// An overflow or a leg that is not finite makes h NaN.
LBI_INLINE lbi_float_trial lbi_hypot_f32_masked(float x, float y) {
  const lbi_legs legs = lbi_sort_legs(x, y);
  const float a = as_float(legs.larger), b = as_float(legs.smaller);
  const float r = lbi_approximate_sqrt(lbi_fma(b, b, lbi_term(a, a)));
  return lbi_try_root(lbi_step_to_hypot(a, b, r), legs.larger - 1u >= as_uint(0x1p-40f));
}
#endif

#if LBI_FORM_NOFP64
// hypot(x, y) in float alone. scaled.inc has the method and its proof; this file scales by
// powers of two, which is exact both ways unless the result overflows or the smaller leg is too
// small to matter.
//
// f16 and bf16 need the side only when the float result r is one of their midpoints. Then r has 12
// bits and a has 11, so a^2 - r^2 is exact, and adding b^2 in an fma keeps the sign.
#include "shared/legs.h"
#include "shared/scaled.h"

LBI_INLINE float lbi_hypot_nofp64(float x, float y, lbi_rounding rounding) {
  const lbi_legs legs = lbi_sort_legs(x, y);
  const uint exponent = legs.larger & LBI_INFINITY_BITS;
  const uint binade = exponent > as_uint(0x1p-126f) ? exponent : as_uint(0x1p-126f);
  const float two_over_binade = as_float(LBI_INFINITY_BITS - binade);
  const float a = lbi_term(as_float(legs.larger), two_over_binade);
  const float b = as_float(legs.smaller) * two_over_binade;

  const float nearest = lbi_scaled_hypot(a, b);
  const float excess = lbi_near_fma(b, b, lbi_near_fma(-nearest, nearest, a * a));
  const float odd = lbi_make_odd(nearest, excess < 0, excess != 0);
  const float result =
      lbi_term((rounding == LBI_TO_NEAREST ? nearest : odd) * 0.5f, as_float(binade));

  // An infinite leg gives infinity even if the other is NaN.
  const bool is_infinite = (legs.larger == LBI_INFINITY_BITS) | (legs.smaller == LBI_INFINITY_BITS);
  const float not_finite = is_infinite ? LBI_INFINITY : LBI_NAN;
  return legs.larger < LBI_INFINITY_BITS ? result : not_finite;
}
#endif

#if LB_FP64
// hypot(x, y) for double. scaled.inc has the method and its proof; this file scales by powers
// of two, which is exact both ways unless the result overflows or the smaller leg is too small to
// matter.
#include "../../arith/estimate.h"
#include "shared/scaled.h"

// The squares are exact, or negligible. Their sum is within 2^-104 of itself, so with the root's
// error the value is within 2^-101.
LBI_INLINE lbi_estimate lbi_hypot_f64_lanes(double x, double y) {
  const lbi_dd first = lbi_exact_product(x, x), second = lbi_exact_product(y, y);
  const lbi_dd sum = lbi_add((lbi_dd){first.high, first.low + second.low}, second.high);
  const lbi_dd root = lbi_square_root(sum);
  return (lbi_estimate){root, root.high * 0x1p-100, 1,
                        lbi_is_between(sum.high, 0x1p-800, 0x1p1000)};
}

LBI_INLINE double lbi_hypot_f64(double x, double y) {
  const double infinity = LBI_INFINITY;
  const double first = lbi_abs(x);
  const double second = lbi_abs(y);
  const double larger = first > second ? first : second;
  const double smaller = first > second ? second : first;

  const double power = as_double(as_ulong(larger) & as_ulong(infinity));
  const double binade = power > 0x1p-1022 ? power : 0x1p-1022;
  const double two_over_binade = as_double(as_ulong(infinity) - as_ulong(binade));
  const double scaled =
      lbi_scaled_hypot(lbi_term(larger, two_over_binade), smaller * two_over_binade);
  const double result = lbi_term(scaled * 0.5, binade);

  const bool has_nan = (x != x) | (y != y);
  const double unless_infinite = has_nan ? (double)LBI_NAN : result;
  const bool has_infinity = (first == infinity) | (second == infinity);
  return has_infinity ? infinity : unless_infinite;
}
#endif
