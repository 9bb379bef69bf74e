// The quick sine, cosine and tangent in double.
//
// An angle is a number of half turns, plus j pi / 256, plus r with |r| < 2^-7.33. A table gives the
// sine S and cosine C of j pi / 256 in two words. But for its sign, the angle's sine is
// S + C r + r^2 (S Q(r^2) + C r P(r^2)).
//
// S + C r is formed from the high words with its error, and the coarse form sums the rest in one
// word. Errors in u r^2 |S|: r^2, 1.85; Q, 0.27; S's low word, the product, two sums and the test,
// 0.5 each. That is 4.62. In u |r|^3: r^2, 0.62; P, 0.25; seven more roundings or low words, 1.3.
// The low words of S and C bring under 2^-101 (|S| + |r|).
//
// The fine form takes Q's first term, -S r^2 / 2, with its error too. Of the first kind of error
// that leaves Q's fit, 2^-10.9, and 14 roundings of a term under r^2 / 24, 2^-15.4.
#pragma once

#include "../../../arith/far_estimate.h"
#include "../../../arith/polynomial.h"
#include "../tables/f64.h"

typedef struct {
  ulong k;  // Its last nine bits count steps of pi / 256.
  lbi_dd r;
  double rounded_r;  // Within 1.35 u.
  double error;      // That of r, and of four roundings of r.low if that is above 4 u |r|.
  bool is_valid;
} lbi_steps;

// |x| radians, after Cody and Waite. r.high is exact, being a multiple of 2^-60 below 2^-7. r.low
// is under 2^-18, and within 2 u of itself.
LBI_INLINE lbi_steps lbi_steps_of_radians(double x) {
  const double shifted = lbi_fma(lbi_abs(x), LBI_TRIG_STEPS_PER_RADIAN, LBI_SHIFTER);
  const double minus_k = LBI_SHIFTER - shifted;
  const lbi_dd r = {lbi_fma(minus_k, lbi_trig_step[0], lbi_abs(x)),
                    lbi_term(minus_k, lbi_trig_step[1])};
  const double error = minus_k * (-0x1p-50 * lbi_trig_step[1]);
  return (lbi_steps){as_ulong(shifted), r, r.high + r.low, error, lbi_abs(x) < 0x1p36};
}

// |x| half turns. The remainder is exact, and r is within 2^-104 of itself.
LBI_INLINE lbi_steps lbi_steps_of_half_turns(double x) {
  const double shifted = lbi_fma(lbi_abs(x), 256.0, LBI_SHIFTER);
  const double remainder = lbi_fma(lbi_abs(x), 256.0, LBI_SHIFTER - shifted);
  const lbi_dd r = lbi_multiply(lbi_words(lbi_trig_step), remainder);
  return (lbi_steps){as_ulong(shifted), r, r.high, 0, lbi_has_room_below(x) && lbi_abs(x) < 0x1p43};
}

// x half turns, less its whole turns. The remainder is exact, and keeps the sign of x.
LBI_INLINE double lbi_within_a_turn(double x) {
  return lbi_times_sign_of(lbi_fma(lbi_floor(0.5 * lbi_abs(x)), -2.0, lbi_abs(x)), x);
}

typedef struct {
  lbi_dd sine, cosine;
} lbi_direction;

LBI_INLINE lbi_direction lbi_direction_of_step(lbi_steps angle) {
  LBI_ROW(row, 4, lbi_directions, 4 * (angle.k & 255));
  return (lbi_direction){{row[0], row[1]}, {row[2], row[3]}};
}

LBI_INLINE lbi_direction lbi_quarter_turn_on(lbi_direction from) {
  return (lbi_direction){from.cosine, {-from.sine.high, -from.sine.low}};
}

// -1 after an odd number of half turns, else 1.
LBI_INLINE double lbi_sign_of_steps(lbi_steps angle) {
  return as_double(angle.k >> 8 << 63 | as_ulong(1.0));
}

// The sum of the high words can fall just below half of S, where |S| = sin(pi / 256). Their
// difference is then a multiple of 2^-60 below 2^-7, so still exact. The fine form needs r.low to
// be under 4 u |r|.
LBI_INLINE lbi_estimate lbi_sine_from(lbi_direction step, lbi_steps angle, lbi_grain grain) {
  const double r = angle.rounded_r;
  const double square = r * r;
  lbi_dd head = lbi_line(step.sine, step.cosine, angle.r, r);
  double even = LBI_HORNER(square, lbi_cosine_tail);
  const double size = lbi_abs(step.sine.high) + lbi_abs(r);
  double error = lbi_fma(lbi_fma(square, 0x1.4p-51, 0x1p-95), size, angle.error);
  if (grain == LBI_FINE) {
    const lbi_dd drop = lbi_multiply(angle.r, (lbi_dd){-0.5 * angle.r.high, -0.5 * angle.r.low});
    head = lbi_line(head, step.sine, drop, drop.high);
    even = square * lbi_horner(square, lbi_cosine_tail + 1, LBI_COUNT(lbi_cosine_tail) - 1);
    const double share = lbi_fma(lbi_abs(step.sine.high), 0x1.4p-64, lbi_abs(r) * 0x1.4p-52);
    error = lbi_fma(square, share, lbi_fma(size, 0x1p-95, angle.error));
  }
  const double curve =
      lbi_fma(step.cosine.high * r, LBI_HORNER(square, lbi_sine_tail), step.sine.high * even);
  return (lbi_estimate){{head.high, lbi_fma(square, curve, head.low)},
                        error,
                        lbi_sign_of_steps(angle),
                        angle.is_valid};
}

LBI_INLINE lbi_estimate lbi_estimate_sine(lbi_steps angle, lbi_grain grain) {
  return lbi_sine_from(lbi_direction_of_step(angle), angle, grain);
}

LBI_INLINE lbi_estimate lbi_estimate_cosine(lbi_steps angle, lbi_grain grain) {
  return lbi_sine_from(lbi_quarter_turn_on(lbi_direction_of_step(angle)), angle, grain);
}

// The tangent is (S + C t) / (C - S t), with t = tan(r) = r + r^3 T(r^2) normalised. t's errors, in
// u |r|^3: rounding r, 1.35; the cube, 0.67; T, 0.8; the sum, 0.34. That is 3.2, and counts over
// (C - S t)^2. The two lines and their quotient bring under 2^-97 of the value. Where the error of
// t is not negligible beside the divisor, the rounding test fails.
LBI_INLINE lbi_estimate lbi_estimate_tangent(lbi_steps angle) {
  const double square = angle.rounded_r * angle.rounded_r;
  const double cube = square * angle.rounded_r;
  const lbi_dd t =
      lbi_fast_sum(angle.r.high, lbi_fma(cube, LBI_HORNER(square, lbi_tangent_tail), angle.r.low));
  const lbi_direction step = lbi_direction_of_step(angle);
  const lbi_dd divisor = lbi_line(step.cosine, lbi_quarter_turn_on(step).cosine, t, t.high);
  const lbi_dd value = lbi_quotient(lbi_line(step.sine, step.cosine, t, t.high), divisor);
  const double inverse = lbi_divide(1.0, divisor.high);
  const double error = lbi_fma(lbi_fma(lbi_abs(cube), 0x1p-51, angle.error), inverse * inverse,
                               lbi_abs(value.high) * 0x1p-96);
  return (lbi_estimate){value, error, 1, angle.is_valid};
}
