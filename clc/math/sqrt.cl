// sqrt(x), through the correctly rounded square root of double.
//
// Rounding twice is harmless here. A float midpoint m has 25 bits, so x - m^2 is a non-zero
// multiple of m^2's last place, and sqrt(x) is at least 2^-51 m away from m: two ulp of double.
#include "../core/export.h"

LBI_INLINE float lbi_sqrt_rounded(float x, lbi_rounding rounding) {
  return lbi_round(lbi_sqrt((double)x), rounding);
}

LBI_EXPORT_UNARY(sqrt)
