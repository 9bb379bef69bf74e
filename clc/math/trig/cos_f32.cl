// cos(x) = -(-1)^k sin(pi r), where |x| / pi = k + 1/2 + r. The reduction and the polynomial are
// those of sin.
//
// Its measured relative error is under 2^-32, worst at 0x1.7f4134p+101; it is that large only next
// to a zero, in the last binades of the reduction's ranges. Correct rounding is known by trying
// every input. That rests on coefficients that a search has nudged.
#include "../../arith/rounding.h"
#include "reduction_f32.h"

LBI_INLINE float lbi_cos_f32(float x, lbi_rounding rounding) {
  return lbi_cos_of_radians(lbi_prepare_radians(x), rounding);
}

LBI_INLINE lbi_float_trial lbi_cos_f32_lanes(float x) {
  return lbi_sure_if_near(x, lbi_cos_of_radians(lbi_near_radians(x), LBI_TO_NEAREST));
}
