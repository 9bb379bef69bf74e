// What the quick paths in double compute: a double-word value and a bound on its error.
//
// Their comments count errors in u = 2^-53, the most that one rounding loses relative to its
// result. They drop terms of second order; each bound exceeds the sum that is derived for it by a
// sixteenth or more, which covers those and the roundings of the bound itself. Products may
// underflow only where the value is above 2^-910, or is an argument that is its own result.
// tests/bounds/ measures every bound.
#pragma once

#include "double_word.h"
#include "trial.h"

// The exact result is scale * (value +- error), if the estimate is valid and holds no NaN. `error`
// also covers u |value.low|, which the rounding test loses. `scale` is a signed power of two, or 0.
typedef struct {
  lbi_dd value;
  double error;
  double scale;
  bool is_valid;
} lbi_estimate;

// Some series have two forms. The coarse one holds the square's term in one word, which is quicker,
// and the fine one in two. The choice is always known at compile time.
typedef enum { LBI_COARSE, LBI_FINE } lbi_grain;

LBI_OVERLOAD lbi_double_trial lbi_try_to_round(lbi_estimate x) {
  const lbi_double_trial tried = lbi_try_to_round(x.value.high, x.value.low, x.error, x.scale);
  return (lbi_double_trial){tried.value, (bool)(x.is_valid & tried.is_sure)};
}

// The same for a scale of +-1, which need only give the result its sign.
LBI_INLINE lbi_double_trial lbi_try_unscaled(lbi_estimate x) {
  const lbi_double_trial tried = lbi_try_to_round((lbi_estimate){x.value, x.error, 1, x.is_valid});
  return (lbi_double_trial){lbi_times_sign_of(tried.value, x.scale), tried.is_sure};
}

LBI_OVERLOAD double lbi_round_if_sure(lbi_estimate x) {
  return lbi_nan_if_unsure(lbi_try_to_round(x));
}

LBI_INLINE lbi_estimate lbi_valid_if(bool is_in_range, lbi_estimate x) {
  return (lbi_estimate){x.value, x.error, x.scale, is_in_range && x.is_valid};
}

// For an odd function, from its estimate at |x|.
LBI_OVERLOAD lbi_estimate lbi_times_sign_of(lbi_estimate x, double source) {
  return (lbi_estimate){x.value, x.error, lbi_times_sign_of(x.scale, source), x.is_valid};
}

LBI_OVERLOAD lbi_dd lbi_times_sign_of(lbi_dd x, double source) {
  return (lbi_dd){lbi_times_sign_of(x.high, source), lbi_times_sign_of(x.low, source)};
}

// Whether low <= x < high, for positive limits. One comparison of integers decides.
LBI_INLINE bool lbi_is_between(double x, double low, double high) {
  return as_ulong(x) - as_ulong(low) < as_ulong(high) - as_ulong(low);
}

// Whether a result of about x would have its low word clear of underflow, or be 0.
LBI_INLINE bool lbi_has_room_below(double x) {
  return lbi_magnitude_bits(x) - 1 >= as_ulong(0x1p-900);
}

// Adding this rounds a number below 2^51 to an integer, which the sum's last bits then hold.
#define LBI_SHIFTER 0x1.8p52

// The steps by which `shifted` is above its shifter, as an index that is safe for any input.
LBI_INLINE ulong lbi_steps_up_to(ulong last, double shifted, double shifter) {
  const ulong steps = as_ulong(shifted) - as_ulong(shifter);
  return steps < last ? steps : last;
}

LBI_INLINE lbi_dd lbi_words(LBI_CONSTANT double* words) { return (lbi_dd){words[0], words[1]}; }

// x times a constant of two words. The low word is rounded twice and the product of the low words
// is left out: 3 u |x.value.low| and 8 u^2 |x.value|, for which x.error must have room.
LBI_OVERLOAD lbi_estimate lbi_multiply(lbi_estimate x, LBI_CONSTANT double* factor) {
  return (lbi_estimate){lbi_multiply(x.value, lbi_words(factor)), lbi_term(x.error, factor[0]),
                        x.scale, x.is_valid};
}

// a / b, by one reciprocal and the remainder. If the low words are at most 4 u of the high ones,
// the relative error is under 2^-99; if 8 u, under 2^-98.
LBI_INLINE lbi_dd lbi_quotient(lbi_dd a, lbi_dd b) {
  const double inverse = lbi_divide(1.0, b.high);
  const double high = lbi_term(a.high, inverse);
  const double remainder = lbi_fma(-high, b.low, lbi_fma(-high, b.high, a.high) + a.low);
  return (lbi_dd){high, lbi_term(remainder, inverse)};
}

// The square root of a, which is 0 or above 2^-800, by a Newton step. If |a.low| <= 2 u a.high, the
// relative error is under 2^-102.
LBI_INLINE lbi_dd lbi_square_root(lbi_dd a) {
  const double high = lbi_sqrt(a.high);
  return (lbi_dd){high,
                  lbi_divide(lbi_fma(-high, high, a.high) + a.low, lbi_fma(2.0, high, 0x1p-500))};
}

// a + b r, given r rounded to one word too. The high words must suit lbi_fma_with_error.
LBI_INLINE lbi_dd lbi_line(lbi_dd a, lbi_dd b, lbi_dd r, double rounded_r) {
  const lbi_dd sum = lbi_fma_with_error(b.high, r.high, a.high);
  return (lbi_dd){sum.high, sum.low + lbi_fma(b.high, r.low, lbi_fma(b.low, rounded_r, a.low))};
}
