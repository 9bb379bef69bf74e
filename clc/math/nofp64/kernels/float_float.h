// Numbers held as unevaluated sums of floats, and how to round them once.
#ifndef LASTBIT_NOFP64_FLOAT_FLOAT_H
#define LASTBIT_NOFP64_FLOAT_FLOAT_H

#include "../../../core/polynomial.h"
#include "../../../core/rounding.h"

typedef struct {
  float high, low;
} lbi_ff;

// Two floats carry about 49 bits, but some results lie within 2^-54 of a midpoint. So the last sum
// of each function has three terms.
typedef struct {
  float high, middle, low;
} lbi_fff;

LBI_INLINE lbi_ff lbi_ff_select(bool condition, lbi_ff a, lbi_ff b) {
  return (lbi_ff){condition ? a.high : b.high, condition ? a.low : b.low};
}

// Dekker's sum: exact if a is a multiple of b's last place, as when |a| >= |b|.
LBI_INLINE lbi_ff lbi_ff_sum(float a, float b) {
  const float high = a + b;
  return (lbi_ff){high, (a - high) + b};
}

// Exact, barring underflow.
LBI_INLINE lbi_ff lbi_ff_product(float a, float b) {
  const float high = a * b;
  return (lbi_ff){high, lbi_fma(a, b, -high)};
}

LBI_INLINE lbi_ff lbi_ff_multiply(lbi_ff a, lbi_ff b) {
  const lbi_ff product = lbi_ff_product(a.high, b.high);
  return (lbi_ff){product.high, lbi_fma(a.low, b.high, lbi_fma(a.high, b.low, product.low))};
}

// a * b + c. It needs |a * b| <= |c| / 2, so that c - high is exact and a second fma recovers the
// first one's error.
LBI_INLINE lbi_ff lbi_ff_fma(float a, float b, float c) {
  const float high = lbi_fma(a, b, c);
  return (lbi_ff){high, lbi_fma(a, b, c - high)};
}

// A compensated Horner step, sum * x + c.
LBI_INLINE lbi_ff lbi_ff_step(lbi_ff sum, float x, lbi_ff c) {
  const lbi_ff head = lbi_ff_fma(sum.high, x, c.high);
  return (lbi_ff){head.high, lbi_fma(sum.low, x, head.low + c.low)};
}

// The same step where x has two words.
LBI_INLINE lbi_ff lbi_ff_wide_step(lbi_ff sum, lbi_ff x, lbi_ff c) {
  return lbi_ff_step(sum, x.high, (lbi_ff){c.high, lbi_fma(sum.high, x.low, c.low)});
}

// Here x.high is the sum rounded to nearest, and only the sign of x.low matters.
LBI_INLINE float lbi_ff_round(lbi_ff x, lbi_rounding rounding) {
  const float odd = lbi_make_odd(x.high, (as_int(x.high) ^ as_int(x.low)) < 0, true);
  return ((rounding == LBI_TO_ODD) & (x.low != 0.0f)) ? odd : x.high;
}

// The float nearest to the sum, and a remainder of the right sign. The small terms are added with
// rounding to odd, so that their sum cannot land on a midpoint (Boldo and Melquiond, 2008).
LBI_INLINE lbi_ff lbi_fff_nearest(lbi_fff x) {
  return lbi_ff_sum(x.high, lbi_ff_round(lbi_ff_sum(x.middle, x.low), LBI_TO_ODD));
}

#endif
