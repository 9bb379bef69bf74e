// e^x - 1 = (S - 1) + S a + S tail without double, where S = 2^n T (reduction_nofp64.h). The first
// two terms are summed without error. For a small x, S is 1 and the errors shrink with x^2.
#include "accurate.h"
#include "reduction_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_expm1_nofp64_estimate(float x) {
  const lbi_ff_exp_parts parts = lbi_ff_split_exp((lbi_ff){x < -18.0f ? -18.0f : x, -0.0f}, 0);
  const float s = lbi_term(parts.power, parts.scale);
  const lbi_ff value = lbi_horner_step((lbi_ff){s, 0.0f}, parts.a, lbi_exact_sum(s, -1.0f));
  const float small_error = x * x * 0x1.8p-23f;
  const float error = lbi_fma(s, small_error < LBI_FF_EXP_ERROR ? small_error : LBI_FF_EXP_ERROR,
                              lbi_abs(value.high) * 0x1p-45f);
  const lbi_ff_estimate estimate = {{value.high, lbi_fma(s, parts.tail, value.low)}, error, 1.0f};
  return lbi_valid_if((x < 87.0f) & (x != 0.0f), estimate);
}

LBI_INLINE lbi_float_trial lbi_expm1_nofp64_quick(float x) {
  return lbi_try_to_round(lbi_expm1_nofp64_estimate(x));
}

LBI_INLINE float lbi_expm1_nofp64_middle(float x) {
  // Here 1 is under 2^-120 of e^x.
  return x >= 87.0f ? lbi_ff_far_exp((lbi_ff){x, -0.0f}, 0.0f) : LBI_NAN;
}

LBI_INLINE float lbi_expm1_nofp64(float x, lbi_rounding rounding) {
  return LBI_ACCURATE_F32(expm1, rounding, x);
}
