// atan2 and atan2pi: estimate the angle, then decide on which side of the estimate it lies.
//
// Reduction. The point is reflected and turned by a multiple of pi/4, exactly, to (d, n) with
// |n / d| <= tan(pi/8). Up to its sign, the angle is k pi/4 + atan(n / d).
//
// Estimate. A short polynomial gives the angle within 2^-30, relatively. Cut to 25 bits, that is a
// number m whose two 25-bit neighbours enclose the angle. Every midpoint of f32, f16 and bf16,
// subnormal ones too, has at most 25 bits. So m is the only one that can be near, and m moved a
// little towards the angle rounds as the angle does.
//
// Decision. With r = m - k pi/4, the angle exceeds m if n (r cot r) - d r > 0. Both r and d have at
// most 26 bits, so s = r^2 and d r are exact. Times B - s, for a B near its first pole, r cot r is
// a quadratic with short coefficients plus a rest under 2^-27. The quadratic's share is summed
// without error, and the rest needs only plain double. The errors are
//   - the polynomial's, 2^-81.7;
//   - seven roundings of numbers the size of the rest, which shrinks quickly with r;
//   - in radians, nine roundings of the k 2^-30.9 that a short k pi/4 leaves out.
//
// Distance. The sweep's "convergents" families (host_harness/judge/families/atan2.cpp) expand
// tan(m) as a continued fraction for every f32 midpoint m, which finds the closest pairs. That
// search is good to 2^-100 in the first row and 2^-83 in the others, and tests/float_bounds/
// measures it and both columns against MPFR. Relative to the angle:
//
//                             error under   distance to a midpoint over
//   atan2    m < 2^-12        2^-95         2^-89.2
//            |r| <= pi/16     2^-79.5       2^-77.6
//            larger r         2^-77.1       2^-75.0
//   atan2pi  |r| <= 1/16      2^-79.7       2^-77.9
//            larger r         2^-77.5       2^-72.0
//
// So the side is always right. For f16 and bf16, every pair has been tried.
//
// Tiny quotients. Below 2^-25, atan2 is y / x less at most 2^-51 of it, and y / x is either a
// midpoint or 2^-49 away from it. It can be one only where the result is subnormal. Then n = d r,
// the constant term is exactly 0, and the negative term in s rounds the tie towards zero, as it
// must. By the theorems of Lindemann and Niven, no other result is a midpoint.
#pragma once

#include "../../../arith/double_word.h"
#include "../../../arith/polynomial.h"
#include "../../../arith/rounding.h"
#include "../tables/arctangent_f32.h"
#include "../tables/polar_angle_f32.h"
#include "angle_unit.h"

// Up to its sign, the angle is atan(n / d) plus a multiple of pi/4, which is `base` half turns.
typedef struct {
  double n;
  double d;
  double base;
} lbi_octant;

// In half turns: 0 or -1 if the point is flat, -1/2 or 1/2 if steep.
LBI_INLINE float lbi_nearer_axis(float x, bool is_steep) {
  const float side = lbi_times_sign_of(0.5f, x);
  const float flat_axis = side - 0.5f, steep_axis = -side;
  return is_steep ? steep_axis : flat_axis;
}

// An infinity becomes huge, and a zero d tiny, by enough that the rounded result is the special
// value which C asks for. A NaN passes through.
LBI_INLINE lbi_octant lbi_reduce_to_octant(float y, float x) {
  const float height = lbi_abs(y), width = lbi_abs(x);
  const bool is_steep = height > width;
  const double shorter = is_steep ? width : height;
  const double longer = is_steep ? height : width;
  const double huge = 0x1p300, tiny = 0x1p-210;
  const double a = shorter > huge ? huge : shorter;
  const double b = (longer > huge ? huge : longer) + tiny;
  const bool is_diagonal = shorter >= lbi_fma(longer, LBI_TAN_PI_8, tiny);

  const float axis = lbi_nearer_axis(x, is_steep);
  const float diagonal = axis + 0.25f;
  const double difference = a - b, sum = a + b;
  const lbi_octant octant = {is_diagonal ? difference : a, is_diagonal ? sum : b,
                             is_diagonal ? diagonal : axis};
  return octant;
}

// The angle to 25 bits. Raising it by 2^-26, as the coefficients are, makes truncation near enough.
LBI_INLINE double lbi_short_angle(lbi_octant octant, lbi_angle_unit unit) {
  const double t = lbi_divide(octant.n, octant.d);
  LBI_CONSTANT double* terms = unit == LBI_RADIANS ? lbi_atan2_estimate : lbi_atan2pi_estimate;
  const double square = t * t;
  const double base = octant.base * (lbi_straight_angle(unit) * (1.0 + 0x1p-26));
  const double estimate =
      lbi_fma(t, lbi_estrin(square, terms, LBI_COUNT(lbi_atan2_estimate)), base);
  return as_double(as_ulong(estimate) & (~0ul << 28));
}

// Has the sign of the angle minus m: n K(s) - d r (B - s), where s = r^2 and K = (B - s) r cot r.
LBI_INLINE double lbi_angle_excess(lbi_octant octant, double m, lbi_angle_unit unit) {
  const bool in_radians = unit == LBI_RADIANS;
  LBI_CONSTANT double* k = in_radians ? lbi_cot_short : lbi_cotpi_short;
  LBI_CONSTANT double* w = in_radians ? lbi_cot_rest : lbi_cotpi_rest;
  const double pole = in_radians ? LBI_COT_POLE : LBI_COTPI_POLE;
  const double n = octant.n, d = octant.d;
  const double r = lbi_fma(octant.base, in_radians ? -LBI_SHORT_PI : -1.0, m);
  const double s = lbi_term(r, r);
  const double rest = lbi_fma(s, lbi_estrin(s, w + 1, LBI_COUNT(lbi_cot_rest) - 1), w[0]);

  // The short part is u0 + s (u1 + s u2). All three are exact, but for u1's last bit in radians.
  const double dr = lbi_term(d, r);
  const double u0 = lbi_fma(dr, -pole, n * k[0]);
  const double u1 = lbi_fma(n, k[1], dr);
  const double u2 = n * k[2];
  const lbi_dd sum = lbi_fma_with_error(u2, s, u1);
  const double lost = in_radians ? lbi_fma(u2, s, lbi_fma(n, k[1], -sum.high) + dr) : sum.low;
  const double excess = lbi_fma(n, rest, lbi_fma(lost, s, lbi_fma(sum.high, s, u0)));

  // Turning by what the short pi leaves out is linear, as the cube of that angle is under 2^-86.
  const double slope = lbi_fma(d, lbi_horner(s, k, 3) + rest, (n * r) * (pole - s));
  const double turned = lbi_fma(octant.base * LBI_SHORT_PI_REST, slope, excess);
  return in_radians ? turned : excess;
}

LBI_INLINE float lbi_polar_angle(float y, float x, lbi_angle_unit unit, lbi_rounding rounding) {
  const lbi_octant octant = lbi_reduce_to_octant(y, x);
  const double m = lbi_short_angle(octant, unit);
  const ulong side = as_ulong(lbi_angle_excess(octant, m, unit)) & as_ulong(-0.0);
  const double moved = lbi_fma(as_double(as_ulong(lbi_abs(m)) | side), 0x1p-40, m);
  return lbi_times_sign_of(lbi_abs(lbi_round(moved, rounding)), y);
}
