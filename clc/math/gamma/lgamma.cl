#if LBI_FORM_F32
// lgamma(x), from L(t) = log gamma(1 + t) in double:
//   L(x - 1)                       for x >= 3/2,
//   L(x) - log(x)                  for smaller x > 0,
//   -L(-x) - log |sin(pi x) / pi|  for x < 0.
// One formula gives L for all t >= 0: (t + 1/2) log((t + 3) / 4) + (t - 1) P(t) / Q(t), with P and
// Q of degree 7. Both terms vanish at t = 1, so the zeros at x = 1 and x = 2 lose nothing.
//
// Its measured relative error is under 2^-48, worst at -0x1.00003ap+3; for x < 0 and a result under
// 1, that is the absolute error. No float is so near a zero that this fails; correct rounding is
// known by trying every input.
#include "shared/reflection_f32.h"

LBI_INLINE float lbi_lgamma_f32(float x, lbi_rounding rounding) {
  const double steps = 9;
  const bool is_negative = x < 0.0f;
  const bool is_large = lbi_reaches(x, 1.5f);
  const double y = lbi_abs((double)x);
  const double lowered = y - 1;
  const double t = is_large ? lowered : y;

  const double logarithm = lbi_log_in_steps(lbi_log_split(lbi_fma(t, 0.25, 0.75)), steps);
  const double rest = lbi_divide((t - 1) * LBI_SCALED_HORNER(t, lbi_lgamma_numerator, steps),
                                 LBI_ESTRIN(t, lbi_lgamma_denominator));
  const double log_factorial = lbi_fma(t + 0.5, logarithm, rest);

  const double offset = lbi_reduce_half_turns(x).offset;
  const double sine = lbi_sine_over_pi(lbi_abs(offset));
  const double divisor = is_negative ? sine : is_large ? 1.0 : y;
  const double total = (is_negative ? -log_factorial : log_factorial) -
                       lbi_log_in_steps(lbi_log_split(divisor), steps);
  const float value = lbi_round(total * (LB_LN_2_F64 / steps), rounding);

  const bool is_infinite = ((x <= 0.0f) & (offset == 0.0)) | (lbi_abs(x) == LBI_INFINITY);
  return is_infinite ? LBI_INFINITY : value;
}
#endif

#if LBI_FORM_NOFP64
// log |gamma(x)| without double. reflection_nofp64.h has the method.
#include "shared/reflection_nofp64.h"

// From 3/2 on it is L(x - 1) alone, so that nothing cancels at the zero at 2.
LBI_INLINE lbi_ff_estimate lbi_lgamma_nofp64_quick(float x) {
  const bool is_large = x >= 1.5f;
  const lbi_ff_estimate log_factorial = lbi_ff_log_factorial(is_large ? x - 1.0f : lbi_abs(x));
  return lbi_ff_log_gamma(is_large ? 1.0f : x, log_factorial, lbi_ff_reduce_half_turns(x));
}

// At a distance d from a row's centre. The terms from d^4 on are under 2^-9.7 of the value. Their
// coefficient and their last sums cost 3 times 2^-24 of them, and the series leaves off 2^-37 of
// the value. The constant term is under 0.6 times the next one, so little cancels.
LBI_INLINE lbi_ff_estimate lbi_ff_log_gamma_near_zero(float d, LBI_CONSTANT float* row) {
  lbi_ff sum = {lbi_ff_horner(d, row + 10, 9), 0.0f};
  LBI_UNROLL
  for (int i = 8; i >= 4; i -= 2) sum = lbi_horner_step(sum, d, lbi_words(row + i));
  const lbi_ff value = lbi_fast_add(lbi_multiply(sum, d), lbi_words(row + 2));
  return (lbi_ff_estimate){value, lbi_abs(value.high) * 0x1p-32f, 1.0f};
}

LBI_INLINE float lbi_lgamma_nofp64_middle(float x) {
  const uint zero = (uint)(x > 1.5f) + (x < 0.0f ? 2u : 0u) + (uint)(x < -2.6f);
  LBI_CONSTANT float* row = lbi_ff_log_gamma_at_zeros + 19u * zero;
  if (lbi_abs(x - row[0]) < row[1]) {
    return lbi_round_if_sure(lbi_ff_log_gamma_near_zero(x - row[0], row));
  }
  const float a = lbi_abs(x);
  if (lbi_ff_is_positive_subnormal(a)) return -lbi_round_if_sure(lbi_ff_log_of_any(a));
  if (x >= 0x1p60f) return lbi_round_if_sure(lbi_ff_stirling(a));
  if (!(a >= 63.0f && x > -0x1p23f)) return LBI_NAN;
  const lbi_ff_angle half_turns = lbi_ff_is_far_in_half_turns(x) ? lbi_ff_reduce_far_half_turns(x)
                                                                 : lbi_ff_reduce_half_turns(x);
  return lbi_round_if_sure(lbi_ff_log_gamma(x, lbi_ff_stirling(a), half_turns));
}
#endif

#if LB_FP64
// log |gamma(x)| in double. reduction_f64.h has the method and error of both paths.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_lgamma_f64_quick(double x) {
  return lbi_estimate_log_gamma(x, lbi_log_gamma_by_pieces(x));
}

// Within 2^-800 of itself, it is -log|x| for a tiny x, and x (log(x) - 1) for a huge one.
LBI_INLINE double lbi_lgamma_f64_middle(double x) {
  if (lbi_abs(x) <= 0x1p-900) {
    return lbi_round_if_sure(lbi_times_sign_of(lbi_estimate_far_log(lbi_abs(x), 0), -1.0));
  }
  if (x >= 0x1p900) {
    const lbi_parts parts = lbi_split(x);
    lbi_estimate product = lbi_estimate_far_log(x, 0);
    product.value = lbi_multiply(lbi_add(lbi_normalize(product.value), -1.0), parts.significand);
    product.error = lbi_term(product.error, parts.significand);
    return lbi_round_scaled_if_sure(product, parts.exponent);
  }
  if (!(x > -0x1p52)) return (double)LBI_NAN;
  const lbi_estimate g = lbi_log_gamma_by_stirling(x);
  return lbi_round_if_sure(lbi_estimate_log_gamma(x < 0 ? lbi_within_a_turn(x) : x, g));
}
#endif

// The sign of gamma(x), which alternates between its poles. It is 0 where gamma has none: at zero,
// the negative integers, -infinity and NaN.
#define LBI_SIGN_OF_GAMMA(T)                                                       \
  LBI_OVERLOAD int lbi_lgamma_r_sign(T x) {                                        \
    const T whole = lbi_floor(x);                                                  \
    const int is_positive = x > 0, is_even = 2 * lbi_floor(whole * 0.5f) == whole; \
    return (is_positive | (whole < x)) * (2 * (is_positive | is_even) - 1);        \
  }
LBI_SIGN_OF_GAMMA(float)
#if LB_FP64
LBI_SIGN_OF_GAMMA(double)
#endif

#include "shared/accurate.h"

LBI_WIDE_CALLER ulong lbi_lgamma_accurate(lbi_format format, ulong x) {
  if (lbi_bits_are_nan(x)) return LBI_WIDE_NAN;
  if (lbi_sign_of_gamma(x) == 0 || x == LBI_WIDE_INFINITY) return LBI_WIDE_INFINITY;
  if (((x - LBI_WIDE_ONE) & ~LBI_WIDE_HIDDEN_BIT) == 0) return 0;  // 1 or 2.
  const bool may_cancel = !lbi_bits_reach(x, lbi_bits_sign(x) != 0 ? 32 : 4);
  lbi_wide y, divisor;
  lbi_wide_from_bits(&y, x, lbi_limb_count(format) + (int)may_cancel);
  lbi_wide_gamma(&y, &divisor);
  lbi_wide_log(&divisor);
  lbi_wide_subtract(&y, &y, &divisor);
  return lbi_wide_round(format, &y);
}
