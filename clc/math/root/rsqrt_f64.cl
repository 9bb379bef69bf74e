// 1 / sqrt(x) in double. The quick path starts from y within 3 u, and takes a Newton step from the
// residual h = 1 - x y^2. That leaves 3 h^2 / 8, and with four roundings under 2^-101 y.
// accurate.h settles the other inputs.
#include "../../arith/estimate.h"
#include "accurate.h"

LBI_INLINE lbi_estimate lbi_rsqrt_f64_estimate(double x) {
  const double y = lbi_term(lbi_sqrt(x), lbi_divide(1.0, x));
  const lbi_dd root = lbi_exact_product(x, y);
  const double h = lbi_fma(-root.low, y, lbi_fma(-root.high, y, 1.0));
  return (lbi_estimate){
      {y, lbi_term(0.5 * y, h)}, y * 0x1p-99, 1, lbi_is_between(x, 0x1p-1021, 0x1p1021)};
}

LBI_INLINE lbi_double_trial lbi_rsqrt_f64_quick(double x) {
  return lbi_try_to_round(lbi_rsqrt_f64_estimate(x));
}

LBI_INLINE double lbi_rsqrt_f64(double x) { return LBI_ACCURATE_F64(rsqrt, x); }
