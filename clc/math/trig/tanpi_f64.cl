// tan(pi x) in double. reduction_f64.h has the quick path's method and error. At a pole it gives
// NaN. A zero takes the sign of the scale, so the sign that it has at odd integers goes there.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_tanpi_f64_estimate(double x) {
  const lbi_steps angle = lbi_steps_of_half_turns(x);
  lbi_estimate tangent = lbi_estimate_tangent(angle);
  tangent.scale = lbi_sign_of_steps(angle);
  tangent.value = (lbi_dd){lbi_term(tangent.value.high, tangent.scale),
                           lbi_times_sign_of(tangent.value.low, tangent.scale)};
  return lbi_times_sign_of(tangent, x);
}

LBI_INLINE lbi_double_trial lbi_tanpi_f64_quick(double x) {
  return lbi_try_to_round(lbi_tanpi_f64_estimate(x));
}

LBI_INLINE double lbi_tanpi_f64(double x) { return LBI_ACCURATE_F64(tanpi, x); }
