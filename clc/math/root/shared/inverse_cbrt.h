// x^(-1/3) within 2^-18, in float. The bit pattern of x gives a y within 3.5%, and a cubic in
// h = 1 - x y^3 does the rest.
#pragma once

#include "../../../arith/bits.h"
#include "../../../arith/polynomial.h"
#include "../tables/f32.h"

LBI_INLINE float lbi_inverse_cbrt_estimate(float magnitude) {
  const float pattern = (float)as_int(magnitude);
  // A subnormal's pattern is 2^149 times its value, so the conversion has normalised it.
  const float subnormal_pattern = (float)(as_int(pattern) - (149 << 23));
  const float logarithm = pattern < 0x1p23f ? subnormal_pattern : pattern;
  const float y = as_float((int)lbi_near_fma(logarithm, -0x1.555556p-2f, LBI_CBRT_SEED_BIAS));
  return y * lbi_ff_horner(lbi_near_fma(-magnitude * y, y * y, 1.0f), lbi_cbrt_terms,
                           LBI_COUNT(lbi_cbrt_terms));
}
