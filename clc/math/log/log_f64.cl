// log(x) in double. reduction_f64.h has the quick path's method and error.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_log_f64_estimate(double x) { return lbi_estimate_log(x); }

LBI_INLINE lbi_double_trial lbi_log_f64_quick(double x) {
  return lbi_try_to_round(lbi_log_f64_estimate(x));
}

LBI_INLINE double lbi_log_f64(double x) { return LBI_ACCURATE_F64(log, x); }
