// x^n in double. reduction_f64.h has the quick path's method and error.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_pown_f64_estimate(double x, int n) {
  return lbi_estimate_power(x, (double)n, (uint)n);
}

LBI_INLINE lbi_double_trial lbi_pown_f64_quick(double x, int n) {
  return lbi_try_to_round(lbi_pown_f64_estimate(x, n));
}

LBI_INLINE double lbi_pown_f64(double x, int n) { return LBI_ACCURATE2_F64(pown, x, n); }
