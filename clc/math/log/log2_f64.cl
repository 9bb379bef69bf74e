// log2(x) in double. The quick path is log(x) times a constant, for which its error has room.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_log2_f64_estimate(double x) {
  return lbi_multiply(lbi_estimate_log(x), lbi_log_log2_e);
}

LBI_INLINE lbi_double_trial lbi_log2_f64_quick(double x) {
  return lbi_try_to_round(lbi_log2_f64_estimate(x));
}

LBI_INLINE double lbi_log2_f64(double x) { return LBI_ACCURATE_F64(log2, x); }
