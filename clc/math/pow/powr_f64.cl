// x^y for x >= 0 in double. reduction_f64.h has the quick path's method and error.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_powr_f64_estimate(double x, double y) {
  return lbi_valid_if(x >= 0, lbi_estimate_power(x, y, 0));
}

LBI_INLINE lbi_double_trial lbi_powr_f64_quick(double x, double y) {
  return lbi_try_to_round(lbi_powr_f64_estimate(x, y));
}

LBI_INLINE double lbi_powr_f64(double x, double y) { return LBI_ACCURATE2_F64(powr, x, y); }
