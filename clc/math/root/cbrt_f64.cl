// The cube root in double. In the quick path |x| = 2^(3 q) a, with a = 2^i m in [1, 8).
//
// A polynomial gives a^(-1/3) within 2^-14.6, so h = 1 - a w^3 is under 2^-13. Two terms of the
// series of (1 - h)^(-1/3) leave 14 h^3 / 81 < 2^-41.5, and y = a w^2 is within d = 2^-40.5 of the
// root, relatively. A Newton step from y's exact residual, with w^2 for 1 / y^2, leaves 2 d^2, or
// 2^-78.9 of a root below 2.
// accurate.h settles the other inputs.
#include "../../arith/estimate.h"
#include "../../arith/polynomial.h"
#include "accurate.h"
#include "coefficients_f64.h"

LBI_INLINE lbi_estimate lbi_cbrt_f64_estimate(double x) {
  const ulong bits = lbi_magnitude_bits(x);
  const uint field = (uint)(bits >> 52);
  const uint third = field * 21846u >> 16;  // field / 3, which is q + 341.
  const double a = as_double(bits - ((ulong)(3u * third) << 52) + as_ulong(1.0));
  const double m = as_double((bits & 0xffffffffffffful) | as_ulong(1.0));
  const double upper = a < 4 ? LBI_INVERSE_CBRT_2 : LBI_INVERSE_CBRT_4;
  const double seed = LBI_ESTRIN(m, lbi_cbrt_seed_f64) * (a < 2 ? 1 : upper);
  const double h = lbi_fma(-a * seed, seed * seed, 1.0);
  const double w = lbi_fma(seed * h, lbi_fma(h, 2.0 / 9, 1.0 / 3), seed);
  const double y = lbi_term(a, w * w);
  const lbi_dd square = lbi_exact_product(y, y);
  const double residual = lbi_fma(-square.low, y, lbi_fma(-square.high, y, a));
  const double scale = x == 0 ? 0 : as_double((ulong)(third + 682u) << 52);
  const lbi_estimate root = {
      {y, lbi_term(residual, w * w * (1.0 / 3))}, 0x1p-77, scale, field - 1u < 2046u || bits == 0};
  return lbi_times_sign_of(root, x);
}

LBI_INLINE lbi_double_trial lbi_cbrt_f64_quick(double x) {
  return lbi_try_to_round(lbi_cbrt_f64_estimate(x));
}

LBI_INLINE double lbi_cbrt_f64(double x) { return LBI_ACCURATE_F64(cbrt, x); }
