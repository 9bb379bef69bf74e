// acos(x) in double. arcsine_f64.h has the quick path's method and error.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "arcsine_f64.h"

LBI_INLINE lbi_estimate lbi_acos_f64_estimate(double x) { return lbi_estimate_acos(x); }

LBI_INLINE lbi_double_trial lbi_acos_f64_quick(double x) {
  return lbi_try_to_round(lbi_acos_f64_estimate(x));
}

LBI_INLINE double lbi_acos_f64(double x) { return LBI_ACCURATE_F64(acos, x); }
