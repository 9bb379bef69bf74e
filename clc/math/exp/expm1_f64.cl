// e^x - 1 in double. reduction_f64.h has the quick path's method and error. Below -40 the result
// is -1, and below 2^-54 in magnitude it is x.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_expm1_f64_estimate(double x) { return lbi_estimate_expm1(x, true); }

LBI_INLINE lbi_double_trial lbi_expm1_f64_quick(double x) {
  return lbi_unless(lbi_abs(x) < 0x1p-54, x,
                    lbi_try_to_round(lbi_expm1_f64_estimate(x < -40 ? -40 : x)));
}

LBI_INLINE double lbi_expm1_f64(double x) { return LBI_ACCURATE_F64(expm1, x); }
