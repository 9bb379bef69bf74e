// acosh(x) in double. The quick path is log(x + sqrt(x^2 - 1)), in two words throughout. Where the
// square overflows it gives NaN.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_acosh_f64_estimate(double x) {
  // The difference is exact where it cancels.
  const lbi_dd square = lbi_exact_product(x, x);
  const lbi_dd root = lbi_square_root(lbi_normalize(lbi_fast_add(square, (lbi_dd){-1, -0.0})));
  return lbi_valid_if(x > 1, lbi_estimate_area(lbi_fast_add((lbi_dd){x, -0.0}, root)));
}

LBI_INLINE lbi_double_trial lbi_acosh_f64_quick(double x) {
  return lbi_unless(x == 1, 0.0, lbi_try_to_round(lbi_acosh_f64_estimate(x)));
}

LBI_INLINE double lbi_acosh_f64(double x) { return LBI_ACCURATE_F64(acosh, x); }
