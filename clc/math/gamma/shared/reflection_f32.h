// What tgamma and lgamma share. Negative arguments use the reflection formula
//   gamma(-y) = -1 / (gamma(1 + y) sin(pi y) / pi).
#pragma once

#include "../../log/shared/reduction_f32.h"
#include "../../trig/shared/reduction_f32.h"
#include "../tables/f32.h"

// sin(pi r) / pi, for |r| <= 1/2.
LBI_INLINE double lbi_sine_over_pi(double r) {
  return lbi_term(r, LBI_ESTRIN(r * r, lbi_sinc_series));
}
