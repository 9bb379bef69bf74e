// atan2 and atan2pi: estimate the angle, then decide on which side of the estimate it lies.
//
// Reduction. The point is turned by the nearest multiple k of pi/4, exactly, to (d, n) with
// |n / d| <= tan(pi/8). The angle is k pi/4 + atan(n / d).
//
// Estimate. A short polynomial gives the angle within 2^-28, relatively. Rounded to 25 bits, that
// is a number m whose two 25-bit neighbours enclose the angle. Every midpoint of f32, f16 and bf16,
// subnormal ones too, has at most 25 bits. So m is the only one that can be near, and m moved a
// little towards the angle rounds as the angle does.
//
// Decision. With r = m - k pi/4, the angle exceeds m if n (r cot r) - d r > 0. Since r is short,
// r^2 and d r are exact, and nothing is divided. The errors, relative to the angle, with u = 2^-53:
//   the polynomial for r cot r                                         2^-85.7
//   rounding in its tail, which is under 2^-28.9: 2.1 u of that        2^-80.8
//   rounding in its five double-word steps                             2^-102
//   radians only: 6 u of the k 2^-30.9 that a short k pi/4 leaves out  2^-79.9
// That makes 2^-79.2 for atan2 and 2^-80.7 for atan2pi. For atan2 below 2^-12, where k = 0 and the
// first two shrink with r^2, it makes 2^-98.
//
// Distance. The sweep's "convergents" families (host_harness/families/atan2.cpp) expand tan(m) as a
// continued fraction for every f32 midpoint m, which finds the closest pairs. No angle is nearer to
// a midpoint than 2^-77.6 m for atan2 (2^-89.2 m below 2^-12) or 2^-77.9 m for atan2pi, so the side
// is always right. For f16 and bf16, every pair has been tried.
//
// Tiny quotients. Below 2^-25, atan2 is y / x less at most 2^-51 of it, and y / x is either a
// midpoint or 2^-49 away from it. It can be one only where the result is subnormal. Then n - d r is
// exactly 0, and what is left, n times the low word -r^2 / 3, rounds the tie towards zero as it
// must. By the theorems of Lindemann and Niven no other result is a midpoint.
#ifndef LASTBIT_MATH_KERNELS_ATAN2_H
#define LASTBIT_MATH_KERNELS_ATAN2_H

#include "../../core/polynomial.h"
#include "../../core/rounding.h"
#include "../coefficients/arctangent.h"
#include "../coefficients/atan2.h"
#include "angle_unit.h"

// The angle is base + atan(n / d). In radians, base falls short by the factor 1 + ..._EXCESS.
typedef struct {
  double n;
  double d;
  double base;
} lbi_octant;

// Reduces the angle of (x, |y|), or for a negative x that of (x, -|y|): both are the angle of
// (|x|, |y|) plus a multiple of pi. An infinity becomes huge, and a zero x tiny, by enough that the
// rounded result is the special value which C asks for. A NaN passes through.
LBI_INLINE lbi_octant lbi_reduce_to_octant(float y, float x, lbi_angle_unit unit) {
  const double huge = 0x1p300;
  const double height = lbi_abs(y);
  const double width = lbi_abs(x) + 0x1p-210;
  const double a = height > huge ? huge : height;
  const double b = width > huge ? huge : width;
  const bool is_flat = a < LBI_TAN_PI_8 * b;
  const bool is_steep = b < LBI_TAN_PI_8 * a;

  const double eighth = unit == LBI_RADIANS ? LBI_ATAN2_EIGHTH_TURN : 0.25;
  const double quarter = 2.0 * eighth, half_turn = 4.0 * eighth;
  const double base = is_steep ? quarter : is_flat ? 0.0 : eighth;
  const double difference = a - b, sum = a + b, minus_b = -b;
  const lbi_octant octant = {is_steep  ? minus_b
                             : is_flat ? a
                                       : difference,
                             is_steep  ? a
                             : is_flat ? b
                                       : sum,
                             base - (as_int(x) < 0 ? half_turn : 0.0)};
  return octant;
}

// The angle to 25 bits, by Veltkamp's splitting.
LBI_INLINE double lbi_short_angle(lbi_octant octant, lbi_angle_unit unit) {
  const double t = octant.n / octant.d;
  const double radians = LBI_ESTRIN(t * t, lbi_atan2_estimate);
  const double half_turns = LBI_ESTRIN(t * t, lbi_atan2pi_estimate);
  const double estimate = lbi_fma(t, unit == LBI_RADIANS ? radians : half_turns, octant.base);
  const double scaled = estimate * (0x1p28 + 1.0);
  return scaled - (scaled - estimate);
}

// Has the sign of the angle minus m.
LBI_INLINE double lbi_angle_excess(lbi_octant octant, double m, lbi_angle_unit unit) {
  const bool in_radians = unit == LBI_RADIANS;
  const double r = m - octant.base;  // At most 26 bits, as d has.
  const double square = r * r;

  const double cot_tail = LBI_ESTRIN(square, lbi_cot_tail);
  const double cotpi_tail = LBI_ESTRIN(square, lbi_cotpi_tail);
  double high = in_radians ? cot_tail : cotpi_tail;
  double low = 0.0;
#pragma unroll
  for (int i = LBI_COUNT(lbi_cot_high) - 1; i >= 0; --i) {
    const double term = in_radians ? lbi_cot_high[i] : lbi_cotpi_high[i];
    const double term_low = in_radians ? lbi_cot_low[i] : lbi_cotpi_low[i];
    // Each term is far larger than what is added to it, so term - sum is exact.
    const double sum = lbi_fma(high, square, term);
    const double lost = lbi_fma(high, square, term - sum) + term_low;
    low = i == LBI_COUNT(lbi_cot_high) - 1 ? lost : lbi_fma(low, square, lost);
    high = sum;
  }

  const double leading = lbi_fma(octant.n, high, -octant.d * r);
  // Turning by what the base leaves out is linear, as the cube of that is under 2^-86.
  const double slope = lbi_fma(octant.d, high, octant.n * r);
  const double turned = lbi_fma(octant.base * LBI_ATAN2_EIGHTH_TURN_EXCESS, slope, leading);
  return lbi_fma(octant.n, low, in_radians ? turned : leading);
}

LBI_INLINE float lbi_polar_angle(float y, float x, lbi_angle_unit unit, lbi_rounding rounding) {
  const lbi_octant octant = lbi_reduce_to_octant(y, x, unit);
  const double m = lbi_short_angle(octant, unit);
  const ulong side = as_ulong(lbi_angle_excess(octant, m, unit)) & as_ulong(-0.0);
  const double moved = lbi_fma(lbi_abs(m), as_double(as_ulong(0x1p-40) | side), m);
  return lbi_times_sign_of(lbi_abs(lbi_round(moved, rounding)), y);
}

#endif
