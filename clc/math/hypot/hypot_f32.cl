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
#include "../../arith/rounding.h"
#include "legs.h"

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
