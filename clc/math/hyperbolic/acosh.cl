#if LBI_FORM_F32
// acosh(x) = log(x + sqrt(x^2 - 1)) in double (log/shared/reduction_f32.h). Near 1, both x^2 - 1
// and x - 1 are exact, so nothing cancels.
//
// Its measured relative error is under 2^-50.5, worst at 0x1.0247dp+0. Correct rounding is known by
// trying every input.
#include "../log/shared/reduction_f32.h"

LBI_INLINE float lbi_acosh_f32(float x, lbi_rounding rounding) {
  const double steps = 127;
  const double root = lbi_sqrt(lbi_fma((double)x, (double)x, -1.0));
  const float value = lbi_round(lbi_log_join(lbi_log_split_sum(x, root), steps), rounding);
  // Infinity has become NaN; any other value is below x.
  const float inside = value < x ? value : x;
  return x >= 1.0f ? inside : LBI_NAN;
}
#endif

#if LBI_FORM_NOFP64
// acosh(x) = log(x + sqrt(x^2 - 1)) without double.
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_acosh_nofp64_quick(float x) {
  return lbi_valid_if(x > 1.0f, lbi_ff_area(x, -1.0f));
}

LBI_INLINE float lbi_acosh_nofp64_middle(float x) { return lbi_ff_far_area(x); }
#endif

#if LB_FP64
// acosh(x) in double. The quick path is log(x + sqrt(x^2 - 1)), in two words throughout. Where the
// square overflows it gives NaN.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_acosh_f64_estimate(double x) {
  // The difference is exact where it cancels.
  const lbi_dd square = lbi_exact_product(x, x);
  const lbi_dd root = lbi_square_root(lbi_normalize(lbi_fast_add(square, (lbi_dd){-1, -0.0})));
  return lbi_valid_if(x > 1, lbi_estimate_area(lbi_fast_add((lbi_dd){x, -0.0}, root)));
}

LBI_INLINE lbi_double_trial lbi_acosh_f64_quick(double x) {
  return lbi_unless(x == 1, 0.0, lbi_try_to_round(lbi_acosh_f64_estimate(x)));
}

LBI_INLINE lbi_estimate lbi_acosh_f64_middle(double x) { return lbi_estimate_far_area(x); }
#endif

#include "shared/accurate.h"

LBI_WIDE_CALLER ulong lbi_acosh_accurate(lbi_format format, ulong x) {
  if (lbi_bits_abs(x) < LBI_WIDE_ONE) return LBI_WIDE_NAN;
  if (lbi_is_log_special(x)) return lbi_special_log(x);
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide_area(&y, -1);
  return lbi_wide_round(format, &y);
}
