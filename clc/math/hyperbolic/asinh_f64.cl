// asinh(x) in double. The quick path is log(|x| + sqrt(x^2 + 1)), in two words throughout. Where
// the square overflows it gives NaN. accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_asinh_f64_estimate(double x) {
  const lbi_dd root = lbi_square_root(lbi_add(lbi_exact_product(x, x), 1.0));
  return lbi_times_sign_of(lbi_estimate_area(lbi_fast_add(root, (lbi_dd){lbi_abs(x), -0.0})), x);
}

LBI_INLINE lbi_double_trial lbi_asinh_f64_quick(double x) {
  return lbi_unless(lbi_abs(x) < LBI_OWN_RESULT_BELOW, x,
                    lbi_try_to_round(lbi_asinh_f64_estimate(x)));
}

LBI_INLINE double lbi_asinh_f64(double x) { return LBI_ACCURATE_F64(asinh, x); }
