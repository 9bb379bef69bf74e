// atanh(x) in double. The quick path is log((1 + |x|) / (1 - |x|)) / 2. The sums are exact.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_atanh_f64_estimate(double x) {
  const lbi_dd ratio = lbi_quotient(lbi_fast_sum(1.0, lbi_abs(x)), lbi_fast_sum(1.0, -lbi_abs(x)));
  lbi_estimate area = lbi_estimate_area(ratio);
  area.scale = lbi_times_sign_of(0.5, x);
  return area;
}

LBI_INLINE lbi_double_trial lbi_atanh_f64_quick(double x) {
  return lbi_unless(lbi_abs(x) < LBI_OWN_RESULT_BELOW, x,
                    lbi_try_to_round(lbi_atanh_f64_estimate(x)));
}

LBI_INLINE double lbi_atanh_f64(double x) { return LBI_ACCURATE_F64(atanh, x); }
