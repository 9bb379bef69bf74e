#include "shared/accurate.h"

#if LBI_FORM_F32
// expm1(x) = 2^n (2^r - 1) + (2^n - 1) in double, where n + r = x log2(e), with a polynomial of
// degree 9 for (2^r - 1) / r.
//
// Its measured relative error is under 2^-48.5, worst at 0x1.725374p-2. Correct rounding is known
// by trying every input.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_expm1_f32(float x, lbi_rounding rounding) {
  const lbi_exp_parts parts = lbi_exp_split(lbi_clamp(x, -18.0f, 89.0f), LB_LOG_2_E_F64);
  const double slope = LBI_ESTRIN(parts.rest, lbi_expm1_series);
  // Subtracting 1 - 2^n keeps the sign of a zero.
  return lbi_round(lbi_fma(parts.scale * parts.rest, slope, lbi_negate(1 - parts.scale)), rounding);
}
#endif

#if LBI_FORM_NOFP64
// e^x - 1 = (S - 1) + S a + S tail without double, where S = 2^n T (reduction_nofp64.h). The first
// two terms are summed without error. For a small x, S is 1 and the errors shrink with x^2.
#include "shared/reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_expm1_nofp64_quick(float x) {
  const lbi_ff_exp_parts parts = lbi_ff_split_exp((lbi_ff){x < -18.0f ? -18.0f : x, -0.0f}, 0);
  const float s = lbi_term(parts.power, parts.scale);
  const lbi_ff value = lbi_horner_step((lbi_ff){s, 0.0f}, parts.a, lbi_exact_sum(s, -1.0f));
  const float small_error = x * x * 0x1.8p-23f;
  const float error = lbi_fma(s, small_error < LBI_FF_EXP_ERROR ? small_error : LBI_FF_EXP_ERROR,
                              lbi_abs(value.high) * 0x1p-45f);
  const lbi_ff_estimate estimate = {{value.high, lbi_fma(s, parts.tail, value.low)}, error, 1.0f};
  return lbi_valid_if((x < 87.0f) & (x != 0.0f), estimate);
}

LBI_INLINE float lbi_expm1_nofp64_middle(float x) {
  // Here 1 is under 2^-120 of e^x.
  return x >= 87.0f ? lbi_ff_far_exp((lbi_ff){x, -0.0f}, 0.0f) : LBI_NAN;
}
#endif

#if LB_FP64
// e^x - 1 in double. reduction_f64.h has the quick path's method and error. Below -40 the result
// is -1, and below 2^-54 in magnitude it is x.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_expm1_f64_estimate(double x) { return lbi_estimate_expm1(x, true); }

LBI_INLINE lbi_double_trial lbi_expm1_f64_quick(double x) {
  return lbi_unless(lbi_abs(x) < 0x1p-54, x,
                    lbi_try_to_round(lbi_expm1_f64_estimate(x < -40 ? -40 : x)));
}
#endif
