// sin(x) = (-1)^k sin(pi r), where |x| / pi = k + r. The reduction is the same few operations up to
// the largest float. An odd polynomial of degree 15 follows.
//
// Its measured relative error is under 2^-33, worst at 0x1.7b9b4p+127; it is that large only next
// to a zero, in the last binades of the reduction's ranges. Correct rounding is known by trying
// every input. That rests on coefficients that a search has nudged.
#include "../../arith/rounding.h"
#include "reduction_f32.h"

LBI_INLINE float lbi_sin_f32(float x, lbi_rounding rounding) {
  return lbi_sin_of_radians(lbi_prepare_radians(x), x, rounding);
}

LBI_INLINE lbi_float_trial lbi_sin_f32_lanes(float x) {
  return lbi_sure_if_near(x, lbi_sin_of_radians(lbi_near_radians(x), x, LBI_TO_NEAREST));
}
