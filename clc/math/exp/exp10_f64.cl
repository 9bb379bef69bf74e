// 10^x in double. The quick path is e^(x ln(10)), whose exponent is within 2^-94 in two words.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_exp10_f64_estimate(double x) {
  return lbi_estimate_exp(lbi_multiply(lbi_words(lbi_exp_ln10), x), 0);
}

LBI_INLINE lbi_double_trial lbi_exp10_f64_quick(double x) {
  return lbi_try_to_round(lbi_exp10_f64_estimate(x));
}

LBI_INLINE double lbi_exp10_f64(double x) { return LBI_ACCURATE_F64(exp10, x); }
