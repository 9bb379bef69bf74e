// Poisson and binomial counts, in integers and floats alone, for any mean below 2^63.
//
// A small mean is drawn by inversion, and a large one by rejection under a staircase. The proposal
// is made in integers, so every count can occur, however wide the distribution is; floats only
// decide whether to accept it. A binomial is two Poisson counts with a given sum, its successes and
// its failures, so one acceptance test serves both distributions.
#pragma once

#include "attempts.h"

// digits * 2^-shift: a double, on a device that need not have the type.
typedef struct {
  ulong digits;
  int shift;
} lbi_wide_real;

LBI_INLINE lbi_wide_real lbi_wide_of(ulong double_bits) {
  const lbi_wide_real x = {double_bits << 11 | 1ul << 63, 1086 - (int)(double_bits >> 52 & 0x7ff)};
  return x;
}

// Rounds to nearest, but gives 0 below 2^-126.
LBI_INLINE float lbi_float_of_wide(lbi_wide_real x) {
  const float scale = as_float((uint)(x.shift > 189 ? 0 : 191 - x.shift) << 23);
  return lbi_product((float)x.digits * 0x1p-64f, scale);
}

// The bits of a float's magnitude as a double; 0 for a subnormal.
LBI_INLINE ulong lbi_double_bits_of(float x) {
  const ulong magnitude = lbi_magnitude_bits(x);
  return magnitude >> 23 == 0 ? 0 : (magnitude << 29) + (896ul << 52);
}

// A mean, cut off after 24 bits of its fraction.
typedef struct {
  long whole;
  int fraction;
} lbi_count_mean;

// For (high + low / 2^64) * 2^-shift.
LBI_INLINE lbi_count_mean lbi_count_mean_of(ulong high, ulong low, int shift) {
  const int places = shift & 63;
  const lbi_count_mean mean = {shift > 63 ? 0 : as_long(high >> places),
                               (int)((high << 1 << (63 - places) | low >> places) >> 40)};
  return mean;
}

// ---- Inversion

// Below this mean, the counts from LBI_COUNT(lbi_count_reciprocals) + 1 on have a mass under 2^-50.
#define LBI_SMALL_MEAN 8

LBI_TABLE float lbi_count_reciprocals[] = {
    1.0f / 1,  1.0f / 2,  1.0f / 3,  1.0f / 4,  1.0f / 5,  1.0f / 6,  1.0f / 7,  1.0f / 8,
    1.0f / 9,  1.0f / 10, 1.0f / 11, 1.0f / 12, 1.0f / 13, 1.0f / 14, 1.0f / 15, 1.0f / 16,
    1.0f / 17, 1.0f / 18, 1.0f / 19, 1.0f / 20, 1.0f / 21, 1.0f / 22, 1.0f / 23, 1.0f / 24,
    1.0f / 25, 1.0f / 26, 1.0f / 27, 1.0f / 28, 1.0f / 29, 1.0f / 30, 1.0f / 31, 1.0f / 32,
    1.0f / 33, 1.0f / 34, 1.0f / 35, 1.0f / 36, 1.0f / 37, 1.0f / 38, 1.0f / 39, 1.0f / 40};

// Each probability is the one before it times (first - k step) / (k + 1), up to the count `last`.
// They are summed from the far tail, which so keeps its relative accuracy. `last` is unsigned
// because Mesa 22 miscompiles a signed comparison of a widened int with a constant.
LBI_SHARED int lbi_invert_count(lbi_block words, float first, float step, ulong last) {
  enum { count = LBI_COUNT(lbi_count_reciprocals) };
  float mass[count + 1];
  mass[0] = 1;
  LBI_UNROLL
  for (int k = 0; k < count; ++k) {
    const float next =
        lbi_product(mass[k], lbi_fma((float)-k, step, first) * lbi_count_reciprocals[k]);
    // What is left out could become subnormal, which some devices flush.
    mass[k + 1] = (((ulong)k < last) & (next > 0x1p-80f)) ? next : 0;
  }
  LBI_UNROLL
  for (int k = count; k > 0; --k) mass[k - 1] += mass[k];

  const float low = lbi_fma((float)(int)(words.y >> 9), 0x1p-47f, 0x1p-48f);
  const float level = lbi_fma((float)(int)(words.x >> 8), 0x1p-24f, low) * mass[0];
  int passed = 0;
  LBI_UNROLL
  for (int k = 1; k <= count; ++k) passed += level < mass[k];
  return passed;
}

// ---- Rejection

// log(k!) - (x log x - x + log(2 pi) / 2) for x = k + 1/2: three values, then Stirling's series.
LBI_INLINE float lbi_stirling_error(long k) {
  const int near = k < 0 ? 0 : k < 1 << 22 ? (int)k : 1 << 22;
  const float r = lb_divide_f32(1, (float)near + 0.5f);
  const float series =
      lbi_product(r, lbi_fma(r * r, lbi_fma(r * r, -31.0f / 40320, 7.0f / 2880), -1.0f / 24));
  return near == 0   ? -0x1.286824p-4f
         : near == 1 ? -0x1.bc9974p-6f
         : near == 2 ? -0x1.0ea248p-6f
                     : series;
}

// -log(p(k) sqrt(2 pi mean)) for Poisson's p, where `excess` is k + 1/2 - mean. But for Stirling's
// error that is mean ((1 + t) log(1 + t) - t), at t = excess / mean.
LBI_SHARED float lbi_poisson_cost(long k, float excess, float mean) {
  const float t = lbi_product(excess, lb_divide_f32(1, mean));
  const float curve = lbi_fma(t, lbi_fma(t, lbi_log_remainder_f32(t), -1.0f / 3), 0.5f);
  return lbi_fma(excess * t, lbi_fma(-1 - t, curve, 1.0f), lbi_stirling_error(k));
}

typedef struct {
  long count;
  float excess;  // count + 1/2 - mean
  float budget;  // The highest cost that is accepted.
} lbi_count_proposal;

// On each side of the mean the staircase has steps of heights 1, 1, 1, 1/2, 1/4, ..., which are a
// little over 0.42 deviations wide, in sixteenths of a count. A cost is never under -1/64.
LBI_SHARED lbi_count_proposal lbi_propose_count(lbi_block words, lbi_count_mean mean,
                                                float variance) {
  const long width = (long)lbi_fma(lb_sqrt_f32(variance), 6.72f, 5.0f);
  const int level = words.x >> 29 & 3;
  const int coins = words.x & 0x7fffff;
  const int halvings = level < 3 ? 0 : 150 - (as_int((float)coins) >> 23);
  const ulong within = lbi_scale_word(lbi_join_words(words.y, words.z), as_ulong(width - 1));
  const long distance = (level < 3 ? level : halvings + 2) * width + as_long(within);
  const long offset = ((mean.fraction >> 20) + (words.x >> 31 ? ~distance : distance)) >> 4;

  const float budget = lbi_fma((float)halvings, 0x1.62e43p-1f, lbi_standard_exponential(words.w));
  const lbi_count_proposal proposal = {
      mean.whole + offset, (float)offset + lbi_fma((float)mean.fraction, -0x1p-24f, 0.5f),
      halvings > 23 ? -1 : budget - 0x1p-6f};
  return proposal;
}

LBI_INLINE bool lbi_try_poisson(lbi_attempt at, ulong rate_bits, LBI_PRIVATE long* count) {
  const lbi_wide_real rate = lbi_wide_of(rate_bits);
  const lbi_count_mean mean = lbi_count_mean_of(rate.digits, 0, rate.shift);
  const float rounded = lbi_float_of_wide(rate);
  const lbi_block words = lbi_attempt_block(at, LBI_POISSON, 0);
  if (mean.whole < LBI_SMALL_MEAN) {
    *count = lbi_invert_count(words, rounded, 0, LBI_COUNT(lbi_count_reciprocals));
    return true;
  }
  const lbi_count_proposal x = lbi_propose_count(words, mean, rounded);
  *count = x.count;
  return (x.count >= 0) & (lbi_poisson_cost(x.count, x.excess, rounded) <= x.budget);
}

// Counts the rarer outcome, whose probability is exact next to 0 and next to 1.
LBI_INLINE bool lbi_try_binomial(lbi_attempt at, long trials, ulong p_bits,
                                 LBI_PRIVATE long* count) {
  const lbi_wide_real p = lbi_wide_of(p_bits);
  const bool counts_failures = as_long(p_bits) > 0x3fe0000000000000l;
  const lbi_wide_real rare = {p.shift < 64      ? 0
                              : counts_failures ? -p.digits
                                                : p.digits,
                              p.shift < 64 ? 64 : p.shift};
  const ulong high = trials != 0 ? lbi_scale_word(rare.digits, as_ulong(trials - 1)) : 0;
  const lbi_count_mean mean = lbi_count_mean_of(high, rare.digits * trials, rare.shift - 64);
  const float chance = lbi_float_of_wide(rare);
  const lbi_block words = lbi_attempt_block(at, LBI_BINOMIAL, 0);

  long drawn;
  bool is_accepted = true;
  if (mean.whole < LBI_SMALL_MEAN) {
    const float odds = lb_divide_f32(chance, 1 - chance);
    drawn = lbi_invert_count(words, (float)trials * odds, odds, trials);
  } else {
    const float rare_mean = lbi_fma((float)mean.fraction, 0x1p-24f, (float)mean.whole);
    const float common_mean =
        lbi_fma((float)mean.fraction, -0x1p-24f, (float)(trials - mean.whole));
    const lbi_count_proposal x = lbi_propose_count(words, mean, lbi_product(rare_mean, 1 - chance));
    const float cost = lbi_poisson_cost(x.count, x.excess, rare_mean) +
                       lbi_poisson_cost(trials - x.count, 1 - x.excess, common_mean);
    drawn = x.count;
    is_accepted = (drawn >= 0) & (drawn <= trials) & (cost <= x.budget);
  }
  *count = counts_failures ? trials - drawn : drawn;
  return is_accepted;
}
