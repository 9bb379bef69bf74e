// The native stream's Bernoulli, Poisson and binomial distributions.
#include "native/counts.h"

LB_API uchar lb_random_bernoulli_wide(ulong seed, uint stream, ulong i, ulong p_bits) {
  const lbi_wide_real p = lbi_wide_of(p_bits);
  const ulong limit = p.shift < 128 ? p.digits >> (p.shift & 63) : 0;
  return (p.shift < 64) | (lbi_native_long_word(seed, stream, i, LBI_BERNOULLI) < limit);
}

LB_API long lb_random_poisson_wide(ulong seed, uint stream, ulong i, ulong rate_bits) {
  long count = 0;
  for (lbi_attempt at = {seed, stream, 0, i}; at.attempt < LBI_MOST_ATTEMPTS; ++at.attempt) {
    if (lbi_try_poisson(at, rate_bits, &count)) break;
  }
  return count;
}

LB_API long lb_random_binomial_wide(ulong seed, uint stream, ulong i, long trials, ulong p_bits) {
  long count = 0;
  for (lbi_attempt at = {seed, stream, 0, i}; at.attempt < LBI_MOST_ATTEMPTS; ++at.attempt) {
    if (lbi_try_binomial(at, trials, p_bits, &count)) break;
  }
  return count;
}

LB_API uchar lb_random_bernoulli_u8(ulong seed, uint stream, ulong i, float p) {
  return lb_random_bernoulli_wide(seed, stream, i, lbi_double_bits_of(p));
}

LB_API long lb_random_poisson_s64(ulong seed, uint stream, ulong i, float rate) {
  return lb_random_poisson_wide(seed, stream, i, lbi_double_bits_of(rate));
}

// Unsigned for the same reason as in lbi_invert_count.
LBI_INLINE int lbi_count_in_s32(ulong count) {
  return count < 0x7fffffff ? (int)count : 0x7fffffff;
}

LB_API int lb_random_poisson_s32(ulong seed, uint stream, ulong i, float rate) {
  return lbi_count_in_s32(lb_random_poisson_s64(seed, stream, i, rate));
}

LB_API long lb_random_binomial_s64(ulong seed, uint stream, ulong i, long trials, float p) {
  return lb_random_binomial_wide(seed, stream, i, trials, lbi_double_bits_of(p));
}

LB_API int lb_random_binomial_s32(ulong seed, uint stream, ulong i, int trials, float p) {
  return (int)lb_random_binomial_s64(seed, stream, i, trials, p);
}
