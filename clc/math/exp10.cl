// exp10(x) = 2^n 10^r in double, where r = x - n log10(2), with a polynomial of degree 10 for 10^r.
// Working in base 2 would lose more bits: log2(10) rounds to double far worse than log10(2) does.
//
// No power of ten is a midpoint in any of the types. The relative error is under 2^-49. Correct
// rounding is known by trying every input.
#include "../core/export.h"
#include "kernels/exp.h"

LBI_INLINE float lbi_exp10_rounded(float x, lbi_rounding rounding) {
  const double bounded = lbi_exp_clamp(x, -46.0f, 39.0f);
  const double shifted = lbi_fma(bounded, LBI_LOG2_OF_10, LBI_EXP_SHIFT);
  const double r = lbi_fma(shifted - LBI_EXP_SHIFT, -LBI_LOG10_OF_2, bounded);
  return lbi_round(lbi_exp_scale(shifted) * LBI_HORNER(r, lbi_exp10_series), rounding);
}

LBI_EXPORT_UNARY(exp10)
