#if LBI_FORM_F32
// tanpi(x) is tan(pi r) for an even k and -1 / tan(pi r) for an odd one, where |x| = k/2 + r
// exactly. The rational function is that of tan.
//
// Its measured relative error is under 2^-50, worst at -0x1.5814e8p-26. Correct rounding is known
// by trying every input. That rests on coefficients that a search has nudged.
#include "shared/reduction_f32.h"

LBI_INLINE float lbi_tanpi_f32(float x, lbi_rounding rounding) {
  const float angle = lbi_reduce_whole_turns(x);
  const float shifted = angle + 0x1.8p22f;
  const float r = angle - (shifted - 0x1.8p22f);
  const uint k = as_uint(shifted);
  // At k = 0, 1, 2 and 3 quarter turns exactly, OpenCL asks for +0, +infinity, -0 and -infinity.
  const float sign = as_float(r == 0.0f ? k << 30 : k << 31);
  const float signed_r = lbi_times_sign_of(lbi_times_sign_of(r, sign), x);
  return lbi_tangent(signed_r, (k & 1) != 0, rounding);
}
#endif

#if LBI_FORM_NOFP64
// tan(pi x), as a sine over a cosine, without double. sine_nofp64.h has the method and the error.
#include "shared/sine_nofp64.h"

LBI_INLINE lbi_ff_estimate lbi_tanpi_nofp64_quick(float x) {
  return lbi_ff_tan(lbi_ff_reduce_half_turns(x), x);
}

LBI_INLINE float lbi_tanpi_nofp64_middle(float x) {
  if (!lbi_ff_is_far_in_half_turns(x)) return lbi_ff_linear(x, lbi_ff_pi);
  return lbi_round_if_sure(lbi_ff_tan(lbi_ff_reduce_far_half_turns(x), x));
}
#endif

#if LB_FP64
// tan(pi x) in double. reduction_f64.h has the quick path's method and error. At a pole it gives
// NaN. A zero takes the sign of the scale, so the sign that it has at odd integers goes there.
#include "shared/reduction_f64.h"

LBI_INLINE lbi_estimate lbi_tanpi_f64_quick(double x) {
  const lbi_steps angle = lbi_steps_of_half_turns(x);
  lbi_estimate tangent = lbi_estimate_tangent(angle);
  tangent.scale = lbi_sign_of_steps(angle);
  tangent.value = (lbi_dd){lbi_term(tangent.value.high, tangent.scale),
                           lbi_times_sign_of(tangent.value.low, tangent.scale)};
  return lbi_times_sign_of(tangent, x);
}

LBI_INLINE double lbi_tanpi_f64_middle(double x) {
  if (lbi_abs(x) < 1) return LBI_LINEAR(lbi_tanpi_f64_quick, x);
  return lbi_round_if_sure(lbi_tanpi_f64_quick(lbi_within_a_turn(x)));
}
#endif

#include "shared/accurate.h"

// At 0, 1/2, 1 and 3/2 it is +0, +infinity, -0 and -infinity.
LBI_WIDE_CALLER ulong lbi_tanpi_accurate(lbi_format format, ulong x) {
  if (!lbi_bits_are_finite(x)) return LBI_WIDE_NAN;
  const int quarters = lbi_quarter_turns(x);
  if (quarters >= 0) {
    const ulong sign = lbi_bits_sign(x ^ (ulong)quarters << 62);
    return (quarters & 1) != 0 ? sign | LBI_WIDE_INFINITY : sign;
  }
  lbi_wide y;
  lbi_wide_argument(&y, format, x);
  lbi_wide cosine = y;
  lbi_wide_sinpi(&y);
  if (cosine.exponent >= -16 * cosine.count) {
    lbi_wide_cospi(&cosine);
    lbi_wide_divide(&y, &y, &cosine);
  }
  return lbi_wide_round(format, &y);
}
