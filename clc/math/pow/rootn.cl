#if LBI_FORM_F32
// rootn(x, n) = x^(1/n): NaN for n = 0 and for an even root of x < 0. power_f32.h has the method
// and the error analysis; near a midpoint m it compares m^n with x, so 1 / n is not rounded there.
#include "shared/lanes_f32.h"
#include "shared/power_f32.h"

LBI_INLINE float lbi_rootn_f32(float x, int n, lbi_rounding rounding) {
  const bool is_negative = as_uint(x) > LBI_SIGN_BIT;
  if ((n == 0) | (is_negative & ((n & 1) == 0))) return LBI_NAN;
  return lbi_signed_power(lbi_magnitude_bits(x), n, lbi_sign_of_power(x, n), LBI_ROOT, rounding);
}

// Only an odd root sheds the sign bit of x.
LBI_INLINE lbi_float_trial lbi_rootn_f32_lanes(float x, int n) {
  const uint sign = lbi_sign_of_power(x, n);
  const bool is_real = as_int(as_uint(x) ^ sign) >= 0;
  return lbi_unless(n == 0, LBI_NAN,
                    lbi_try_power(lbi_abs(x), lbi_divide(1.0, (double)n), is_real, sign));
}
#endif

#if LBI_FORM_NOFP64
// x^(1/n) without double. power_nofp64.h has the method and the error.
#include "shared/power_nofp64.h"

LBI_INLINE lbi_ff lbi_ff_inverse_of(int n) {
  return lbi_quotient((lbi_ff){1.0f, -0.0f}, lbi_ff_from_int(n));
}

LBI_INLINE float lbi_ff_sign_of_root(float x, int n) {
  const bool is_real = (n != 0) & ((as_int(x) >= 0) | ((n & 1) != 0));
  return is_real ? lbi_ff_sign_of_power(x, n) : LBI_NAN;
}

LBI_INLINE lbi_ff_estimate lbi_rootn_nofp64_quick(float x, int n) {
  return lbi_ff_power(x, lbi_ff_inverse_of(n), lbi_ff_sign_of_root(x, n));
}

LBI_INLINE float lbi_rootn_nofp64_middle(float x, int n) {
  return lbi_ff_far_power(x, lbi_ff_inverse_of(n), lbi_ff_sign_of_root(x, n));
}
#endif

#if LB_FP64
// x^(1/n) in double. reduction_f64.h has the quick path's method and error. n = 0 gives NaN.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_log_of_root(lbi_estimate logarithm, double x, int n) {
  const double y = (double)n;
  const bool is_real = as_long(as_ulong(x) & (ulong)~n << 63) == 0;
  return (lbi_estimate){lbi_normalize(lbi_quotient(logarithm.value, (lbi_dd){y, 0})),
                        lbi_term(logarithm.error, lbi_abs(lbi_divide(1.0, y))), logarithm.scale,
                        is_real && logarithm.is_valid};
}

LBI_INLINE lbi_double_trial lbi_rootn_f64_quick(double x, int n) {
  const lbi_estimate exponent = lbi_log_of_root(lbi_log_of_base(x, (double)n), x, n);
  const lbi_double_trial root = lbi_try_to_round(lbi_power_from(exponent, x, (uint)n));
  return lbi_unless(n == 0, (double)LBI_NAN, root);
}

LBI_INLINE double lbi_rootn_f64_middle(double x, int n) {
  if (n == 0) return (double)LBI_NAN;
  return lbi_far_power_from(lbi_log_of_root(lbi_far_log_of_base(x), x, n), x, (n & 1) != 0);
}
#endif

// lbi_rootn_accurate, which other functions use too.
#include "shared/accurate.h"
