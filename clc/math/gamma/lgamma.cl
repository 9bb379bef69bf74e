#include "shared/accurate.h"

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

LBI_INLINE lbi_ff_estimate lbi_lgamma_nofp64_quick(float x) {
  return lbi_ff_log_gamma(x, lbi_ff_log_factorial(lbi_abs(x)), lbi_ff_reduce_half_turns(x));
}

LBI_INLINE float lbi_lgamma_nofp64_middle(float x) {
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

LBI_INLINE lbi_estimate lbi_lgamma_f64_middle(double x) {
  return lbi_estimate_log_gamma(x, lbi_log_gamma_by_stirling(x));
}
#endif

// The sign of gamma(x), which alternates between its poles. It is 0 where gamma has none: at zero,
// the negative integers, -infinity and NaN.
#define LBI_SIGN_OF_GAMMA(T)                                             \
  LBI_OVERLOAD int lbi_lgamma_r_sign(T x) {                              \
    const T whole = lbi_floor(x);                                        \
    const int reflected = 2 * lbi_floor(whole * 0.5f) == whole ? 1 : -1; \
    return x > 0 ? 1 : whole < x ? reflected : 0;                        \
  }
LBI_SIGN_OF_GAMMA(float)
#if LB_FP64
LBI_SIGN_OF_GAMMA(double)
#endif
