#if LBI_FORM_F32
// atanh(x) = log(w) / 2 in double (log/shared/reduction_f32.h), where w = (1 + a) / (1 - a) and a =
// |x|.
//
// w is never formed, which saves a division: 2^n follows from the bits of 1 + a and 1 - a, and the
// numerator and denominator of s = (w - 2^n) / (w + 2^n) are each linear in a.
//
// Its measured relative error is under 2^-50.5, worst at -0x1.00af9ep-5. Correct rounding is known
// by trying every input.
#include "../log/shared/reduction_f32.h"

LBI_INLINE float lbi_atanh_f32(float x, lbi_rounding rounding) {
  const double a = lbi_abs(x);
  // Subtracting the bits of two doubles leaves the exponent of their quotient, here w sqrt(2).
  const double divisor = lbi_fma(a, -LB_FRAC_SQRT_2_F64, LB_FRAC_SQRT_2_F64);
  const ulong quotient = as_ulong(1.0 + a) - as_ulong(divisor) + as_ulong(1.0);
  const double power = as_double(quotient & LBI_DOUBLE_EXPONENT_FIELD);
  const double sum = 1.0 + power;
  const double difference = 1.0 - power;
  const lbi_log_parts parts = {
      power, lbi_divide(lbi_fma(a, sum, difference), lbi_fma(a, difference, sum))};
  const float value = lbi_round(lbi_log_in_steps(parts, 1) * (LB_LN_2_F64 / 2), rounding);
  const float edge = lbi_abs(x) == 1.0f ? LBI_INFINITY : LBI_NAN;
  return lbi_times_sign_of(lbi_abs(x) < 1.0f ? value : edge, x);
}
#endif

#if LBI_FORM_NOFP64
// atanh(x) = log((1 + a) / (1 - a)) / 2 without double, where a = |x|, or its series near 0.
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_atanh_nofp64_quick(float x) {
  const float a = lbi_abs(x);
  const lbi_ff_estimate twice =
      lbi_ff_log(lbi_quotient(lbi_fast_sum(1.0f, a), lbi_fast_sum(1.0f, -a)));
  const lbi_ff_estimate far = {lbi_ff_scale(twice.value, 0.5f), twice.error * 0.5f, twice.scale};
  return lbi_times_sign_of(lbi_ff_near_zero(a, 0x1.555556p-2f, 0.2f, 0x1.24924ap-3f, far), x);
}
#endif

#if LB_FP64
// atanh(x) in double. The quick path is log((1 + |x|) / (1 - |x|)) / 2. The sums are exact.
#include "shared/reduction_f64.h"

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
#endif

#include "shared/accurate.h"

// log |(x + 1) / (x - 1)| / 2.
LBI_WIDE_CALLER ulong lbi_atanh_accurate(lbi_format format, ulong x) {
  if (lbi_is_square_negligible(format, x)) return x;
  if (lbi_bits_abs(x) == LBI_WIDE_ONE) return lbi_bits_sign(x) | LBI_WIDE_INFINITY;
  if (lbi_bits_abs(x) > LBI_WIDE_ONE) return LBI_WIDE_NAN;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide divisor;
  lbi_wide_plus(&divisor, &y, -1);
  lbi_wide_plus(&y, &y, 1);
  lbi_wide_divide(&y, &y, &divisor);
  lbi_wide_log(&y);
  y.exponent -= 1;
  return lbi_wide_round(format, &y);
}
