// log(1 + x) in double. The quick path takes the logarithm of the exact sum. Below 2^-9 that has
// e = 0 and c = 1, and x itself serves as r; below 2^-54 the result is x.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_log1p_f64_estimate(double x) {
  const lbi_dd sum = lbi_exact_sum(1.0, x);
  const bool is_small = lbi_abs(x) < 0x1p-9;
  lbi_reduced_log parts = lbi_split_log(sum.high);
  parts.base.low += lbi_divide(is_small ? 0 : sum.low, sum.high);
  parts.r = is_small ? x : parts.r;
  return lbi_sum_log(parts, sum.high);
}

LBI_INLINE lbi_double_trial lbi_log1p_f64_quick(double x) {
  return lbi_unless(lbi_abs(x) < 0x1p-54, x, lbi_try_to_round(lbi_log1p_f64_estimate(x)));
}

LBI_INLINE double lbi_log1p_f64(double x) { return LBI_ACCURATE_F64(log1p, x); }
