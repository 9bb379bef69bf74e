// 2^x in double. The quick path is e^(x ln(2)), whose exponent is within 2^-94 in two words.
// accurate.h settles the other inputs.
#include "accurate.h"
#include "reduction_f64.h"

LBI_INLINE lbi_estimate lbi_exp2_f64_estimate(double x) {
  return lbi_estimate_exp(lbi_multiply(lbi_words(lbi_exp_ln2), x), 0);
}

LBI_INLINE lbi_double_trial lbi_exp2_f64_quick(double x) {
  return lbi_try_to_round(lbi_exp2_f64_estimate(x));
}

LBI_INLINE double lbi_exp2_f64(double x) { return LBI_ACCURATE_F64(exp2, x); }
