// hypot(x, y), through the square root of double, in which nothing overflows or underflows.
//
// With a >= b the magnitudes, root = sqrt(a^2 + b^2) is within one ulp of double, so the only float
// midpoint that can part it from the true value is m, the one between the two floats around root.
// m has 25 bits and a has 24, and m is within a factor 1.5 of a, so a^2 - m^2 is exact in double.
// Adding b^2 in an fma rounds once, which keeps the sign. m is moved one ulp of double that way, or
// stays for a tie, and the conversion to float does the rest.
//
// A subnormal result has coarser midpoints. There a and b count units of 2^-149, and the root of an
// integer under 2^46 is at least 2^-27 from any half-integer, so root is on the right side of it.
//
// For f16 and bf16, root itself will do: a result can be near a midpoint only if b > 2^-7 a, and
// then the sum of squares is exact and its root is a midpoint or 2^-40 of itself away from one.
#include "../core/export.h"
#include "kernels/hypot.h"

// The bit of a double that is worth half an ulp of float.
#define LBI_HALF_FLOAT_ULP (1ul << 28)

LBI_INLINE float lbi_hypot_rounded(float x, float y, lbi_rounding rounding) {
  const lbi_legs legs = lbi_sort_legs(x, y);
  const double a = as_float(legs.larger);
  const double b = as_float(legs.smaller);
  const double root = lbi_sqrt(lbi_fma(b, b, a * a));

  const ulong midpoint = (as_ulong(root) & -LBI_HALF_FLOAT_ULP) | LBI_HALF_FLOAT_ULP;
  const double m = as_double(midpoint);
  const double excess = lbi_fma(b, b, lbi_fma(-m, m, a * a));
  const double beside_m = as_double(midpoint + (excess > 0) - (excess < 0));

  const float result = lbi_round(rounding == LBI_TO_NEAREST ? beside_m : root, rounding);
  return lbi_has_infinite_leg(legs) ? LBI_INFINITY : result;
}

LBI_EXPORT_BINARY(hypot)
LBI_EXPORT_HYPOT_ALIASES
