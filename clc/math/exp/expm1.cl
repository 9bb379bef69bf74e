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
  const float error =
      lbi_loose_fma(s, small_error < LBI_FF_EXP_ERROR ? small_error : LBI_FF_EXP_ERROR,
                    lbi_abs(value.high) * 0x1p-45f);
  const lbi_ff_estimate estimate = {
      {value.high, lbi_near_fma(s, parts.tail, value.low)}, error, 1.0f};
  return lbi_valid_if((x < 87.0f) & (x != 0.0f), estimate);
}

LBI_INLINE float lbi_expm1_nofp64_middle(float x) {
  // Here 1 is under 2^-120 of e^x.
  if (x >= 87.0f) return lbi_ff_far_exp((lbi_ff){x, -0.0f}, 0.0f);
  if (!(lbi_abs(x) < 0x1p-5f && lbi_abs(x) > 0x1p-30f)) return LBI_NAN;
  // The series to x^6 leaves under 2^-42 x. Its terms from x^3 on meet six roundings.
  const float upper =
      lbi_loose_fma(lbi_loose_fma(x, 0x1.6c16c2p-10f, 0x1.111112p-7f), x, 0x1.555556p-5f);
  const lbi_ff parabola = lbi_fma_with_error(x, 0.5f * x, x);
  const float low = lbi_near_fma(x * x * x, lbi_near_fma(upper, x, 0x1.555556p-3f), parabola.low);
  const float error = lbi_loose_fma(lbi_abs(low), 0x1.8p-22f, lbi_abs(x) * 0x1p-41f);
  return lbi_round_if_sure((lbi_ff_estimate){{parabola.high, low}, error, 1.0f});
}
#endif

#if LB_FP64
// e^x - 1 in double. reduction_f64.h has the quick path's method and error. Below -40 the result
// is -1, and below 2^-54 in magnitude it is x.
#include "shared/reduction_f64.h"

// Unless r = x, the value is above 2^-9.6 of either term.
LBI_INLINE lbi_estimate lbi_expm1_f64_estimate(double x) {
  lbi_estimate sum = lbi_estimate_exp_plus(x, -1);
  sum.error = lbi_fma(lbi_abs(sum.value.high), 0x1p-80, sum.error);
  return sum;
}

LBI_INLINE lbi_double_trial lbi_expm1_f64_quick(double x) {
  return lbi_unless(lbi_abs(x) < 0x1p-54, x,
                    lbi_try_to_round(lbi_expm1_f64_estimate(x < -40 ? -40 : x)));
}

// Here 1 is under 2^-1000 of e^x.
LBI_INLINE double lbi_expm1_f64_middle(double x) {
  return x >= LBI_EXP_LIMIT ? lbi_far_exp((lbi_dd){x, 0}, 0, 0) : (double)LBI_NAN;
}
#endif

#include "shared/accurate.h"

// Within 2^12 u: from |x| = 1/2 on, subtracting 1 multiplies the error by 2.6 at most.
LBI_WIDE_CALLER ulong lbi_expm1_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_is_negligible(format, x)) return x;
  if (lbi_bits_sign(x) != 0 && lbi_bits_reach(x, lbi_precision(format))) {
    return LBI_WIDE_SIGN | LBI_WIDE_ONE;
  }
  if (lbi_is_beyond_exp(format, x)) return LBI_WIDE_INFINITY;
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  if (y.exponent < 0) {
    lbi_wide series;
    lbi_wide_series(&series, LBI_EXP_SERIES, &y);
    lbi_wide_multiply(&y, &y, &series);
  } else {
    lbi_wide_exp(&y);
    lbi_wide_plus(&y, &y, -1);
  }
  return lbi_wide_round(format, &y);
}
