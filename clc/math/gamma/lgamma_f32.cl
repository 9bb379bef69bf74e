// lgamma(x), from L(t) = log gamma(1 + t) in double:
//   L(x - 1) for x >= 3/2,  L(x) - log(x) for smaller x > 0,  -L(-x) - log |sin(pi x) / pi| for x <
//   0.
// One formula gives L for all t >= 0: (t + 1/2) log((t + 3) / 4) + (t - 1) P(t) / Q(t), with P and
// Q of degree 7. Both terms vanish at t = 1, so the zeros at x = 1 and x = 2 lose nothing.
//
// Its measured relative error is under 2^-48, worst at -0x1.00003ap+3; for x < 0 and a result under
// 1, that is the absolute error. No float is so near a zero that this fails; correct rounding is
// known by trying every input.
#include "../../arith/rounding.h"
#include "reflection_f32.h"

LBI_INLINE float lbi_lgamma_f32(float x, lbi_rounding rounding) {
  return lbi_log_gamma(x, rounding);
}
