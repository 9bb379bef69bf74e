// The accurate hyperbolic functions and their inverses, by their defining formulas.
//
// Those cancel near 0 (near 1 for acosh), but only where the result is above 2^-27, or 2^-13 in
// float. There the exponential of a small number is within 2 u + 2^9 |x| u, and the argument of a
// logarithm within 6 u. So each result is within 2^30 u, or 2^16 u in float. None is exact.
#pragma once

#include "../../exp/shared/accurate.h"
#include "../../log/shared/accurate.h"

// (e^x + sign e^-x) / 2.
LBI_INLINE void lbi_wide_half_sum_of_exps(lbi_wide_out x, int sign) {
  lbi_wide inverse;
  lbi_wide_exp(x);
  lbi_wide_invert(&inverse, x);
  lbi_wide_add_times(x, x, sign, &inverse);
  x->exponent -= 1;
}

// log(x + sqrt(x^2 + offset)) for x > 0.
LBI_INLINE void lbi_wide_area(lbi_wide_out x, int offset) {
  lbi_wide root;
  lbi_wide_integer(&root, offset);
  lbi_wide_fma(&root, x, x, &root);
  lbi_wide_sqrt(&root);
  lbi_wide_add(x, x, &root);
  lbi_wide_log(x);
}
