// log(x) = e log(2) - log(v) + log(1 + r), where x = 2^e m, v is a short reciprocal of m from a
// table, and r = m v - 1 is exact and under 2^-6.2. Near x = 1, v is 1.
//
// The high words and r - r^2/2 are summed without error. In units of 2^-43, the series from r^3 to
// r^6 is under 2^-20.1 and errs by 4; the table's low word, under 2^-18, by 1; and the three sums
// and the test, each under 2^-17.5, by 2 each: under 14 in all. The low word of e log(2) adds under
// 2^-40 of the result. A result under 2^-6 has small terms, and errs by under 2^-33.5 of itself.
#pragma once

#include "../../../arith/estimate_nofp64.h"
#include "../tables/nofp64.h"

typedef struct {
  float exponent;
  LBI_CONSTANT float* row;
  float r;
} lbi_ff_log_parts;

// From the bits of x > 0. The exponent field may run below 1, as for a normalised subnormal.
LBI_INLINE lbi_ff_log_parts lbi_ff_split_log(uint bits) {
  const uint offset = bits - as_uint(0x1.7ep-1f);
  const float m = as_float(bits - (offset & ~LBI_FF_FRACTION_MASK));
  LBI_CONSTANT float* row = lbi_ff_log_table + 3u * ((offset >> 17) & 63u);
  const lbi_ff_log_parts parts = {(float)(as_int(offset) >> 23), row,
                                  lbi_near_fma(m, row[0], -1.0f)};
  return parts;
}

LBI_INLINE lbi_ff_estimate lbi_ff_join_log(lbi_ff_log_parts parts) {
  const float r = parts.r;
  const lbi_ff parabola = lbi_fma_with_error(r, -0.5f * r, r);
  const float series = lbi_loose_fma(
      lbi_loose_fma(lbi_loose_fma(r, -0x1.555556p-3f, 0.2f), r, -0.25f), r, 0x1.555556p-2f);
  const lbi_ff base = {lbi_loose_fma(parts.exponent, lbi_ff_log_ln_2[0], parts.row[1]),
                       lbi_near_fma(parts.exponent, lbi_ff_log_ln_2[1], parts.row[2])};
  const lbi_ff value =
      lbi_fast_add(base, (lbi_ff){parabola.high, lbi_near_fma(r * r * r, series, parabola.low)});
  const float size = lbi_abs(value.high);
  const float near_one = lbi_term(size, 0x1.6p-34f),
              elsewhere = lbi_loose_fma(size, 0x1p-40f, 0x1.cp-40f);
  return (lbi_ff_estimate){value, near_one < elsewhere ? near_one : elsewhere, 1.0f};
}

LBI_INLINE bool lbi_ff_is_positive_normal(uint bits) {
  return bits - LBI_FF_HIDDEN_BIT < LBI_INFINITY_BITS - LBI_FF_HIDDEN_BIT;
}

LBI_OVERLOAD lbi_ff_estimate lbi_ff_log(float x) {
  return lbi_valid_if(lbi_ff_is_positive_normal(as_uint(x)),
                      lbi_ff_join_log(lbi_ff_split_log(as_uint(x))));
}

// The same for a subnormal x too.
LBI_INLINE lbi_ff_estimate lbi_ff_log_of_any(float x) {
  const lbi_ff_log_parts parts = lbi_ff_split_log(lbi_ff_normalized_bits(as_uint(x)));
  return lbi_valid_if(lbi_ff_is_positive_finite(as_uint(x)), lbi_ff_join_log(parts));
}

LBI_INLINE bool lbi_ff_is_positive_subnormal(float x) {
  return as_uint(x) - 1u < LBI_FF_FRACTION_MASK;
}

// The logarithm of a w that is within 2^-38 of itself, with a low word under 2^-20 of the high one.
LBI_OVERLOAD lbi_ff_estimate lbi_ff_log(lbi_ff w) {
  lbi_ff_estimate estimate = lbi_ff_log(w.high);
  estimate.value.low = lbi_near_fma(w.low, lbi_approximate_reciprocal(w.high), estimate.value.low);
  estimate.error += 0x1.4p-38f;
  return estimate;
}
