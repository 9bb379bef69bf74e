// x^y in double. reduction_f64.h has the quick path's method and error. It takes a negative x with
// an integer y below 2^51.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_pow_f64_estimate(double x, double y) {
  const double shifted = y + LBI_SHIFTER;
  const bool is_integer = (shifted - LBI_SHIFTER == y) & (lbi_abs(y) < 0x1p51);
  return lbi_valid_if(as_long(x) >= 0 || is_integer, lbi_estimate_power(x, y, as_ulong(shifted)));
}

LBI_INLINE lbi_double_trial lbi_pow_f64_quick(double x, double y) {
  return lbi_try_to_round(lbi_pow_f64_estimate(x, y));
}

LBI_INLINE double lbi_pow_f64(double x, double y) { return LBI_ACCURATE2_F64(pow, x, y); }
