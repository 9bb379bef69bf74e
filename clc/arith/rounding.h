// How one body serves f32, f16 and bf16 without rounding twice.
//
// A function's body returns a float, rounded as its caller asks. f32 asks for nearest. f16 and bf16
// ask for rounding to odd: truncate, then set the last bit if anything was lost. Their midpoints
// are floats whose last bit is clear, so rounding to odd never moves a value onto or across one,
// and the rounding to nearest that follows gives what a single rounding would.
#pragma once

#include "trial.h"

typedef enum { LBI_TO_NEAREST, LBI_TO_ODD } lbi_rounding;

// Turns a result that was rounded to nearest into the one rounded to odd.
LBI_INLINE float lbi_make_odd(float nearest, bool was_rounded_away_from_zero, bool is_inexact) {
  return as_float((as_uint(nearest) - (uint)was_rounded_away_from_zero) | (uint)is_inexact);
}

// Whether a trial's result stands. A float rounded to nearest can be rounded again unless it is a
// midpoint of f16 or bf16.
//
// -DLB_NO_QUICK_PATH sends every input down the rare path, so that it can be swept alone. So does
// -cl-fast-relaxed-math on lastbit.cl: told that no NaN occurs, Clang drops the one with which a
// quick path gives up, whatever the pragmas say.
#if defined(LB_NO_QUICK_PATH) || __FINITE_MATH_ONLY__
#define LBI_USES_QUICK_PATH false
#else
#define LBI_USES_QUICK_PATH true
#endif

LBI_OVERLOAD bool lbi_is_settled(lbi_float_trial x, lbi_rounding rounding) {
  const uint bits = as_uint(x.value);
  const float least_halves = lbi_abs(x.value) * 0x1p24f;  // In units of the least f16.
  const bool is_midpoint =
      ((bits & 0x1fffu) == 0x1000u) | ((bits & 0xffffu) == 0x8000u) |
      ((least_halves < 1024.0f) & (lbi_floor(least_halves) + 0.5f == least_halves));
  return LBI_USES_QUICK_PATH && (((rounding == LBI_TO_NEAREST) | !is_midpoint) & x.is_sure);
}

#if LB_FP64
LBI_OVERLOAD bool lbi_is_settled(lbi_double_trial x) { return LBI_USES_QUICK_PATH && x.is_sure; }

// Whether a midpoint of normal floats may be within 2^-bits of `estimate`, relatively. That is at
// most 2^(53 - bits) ulp, by which the 29 bits that a float drops would differ from one half.
LBI_INLINE bool lbi_is_near_midpoint(double estimate, int bits) {
  const uint reach = 1u << (53 - bits);
  return (((uint)as_ulong(estimate) + (1u << 28) + reach) & ((1u << 29) - 2 * reach)) == 0;
}

LBI_INLINE float lbi_round(double value, lbi_rounding rounding) {
  const float nearest = (float)value;
  const double kept = nearest;
  // A device may flush a subnormal only on its way back. Then it must count as zero throughout.
  const float start = kept == 0 ? lbi_times_sign_of(0.0f, nearest) : nearest;
  const float odd = lbi_make_odd(start, lbi_abs(kept) > lbi_abs(value), kept != value);
  return rounding == LBI_TO_NEAREST ? nearest : odd;
}
#endif
