// What sqrt and rsqrt share. The device's square root is not used: its error varies from device to
// device, and then a sweep on one would say nothing about another.
#pragma once

#include "../../../arith/polynomial.h"
#include "../../../arith/scaling.h"
#include "../tables/nofp64.h"

// x = reduced * 4^k with reduced in [1, 4).
typedef struct {
  float reduced;
  float inverse_root;  // 1 / sqrt(reduced), to 17 bits
  uint scale;          // k, in the place of a float's exponent field
} lbi_ff_root;

// Newton's step towards 1 / sqrt(x).
LBI_INLINE float lbi_ff_refine_inverse_root(float y, float x) {
  return lbi_near_fma(lbi_near_fma(-x * y, y, 1.0f), 0.5f * y, y);
}

// x is NaN or below zero. A test for zero could become a float comparison, which a device that
// flushes subnormals would get wrong.
LBI_INLINE bool lbi_ff_has_no_root(float x) {
  return (as_int(x) > as_int(LBI_INFINITY_BITS)) | (as_uint(x) > LBI_SIGN_BIT);
}

LBI_INLINE lbi_ff_root lbi_ff_start_root(float x) {
  // Less one, the exponent field is even for [1, 2) and odd for [2, 4).
  const uint offset = lbi_ff_normalized_bits(as_uint(x)) - LBI_FF_HIDDEN_BIT;
  const float reduced = as_float((offset & 0x00ffffffu) + as_uint(1.0f));
  const uint scale = (uint)((as_int(offset) >> 24) - 63) << 23;
  const float seed =
      lbi_ff_horner(reduced, lbi_ff_inverse_root_seed, LBI_COUNT(lbi_ff_inverse_root_seed));
  return (lbi_ff_root){reduced, lbi_ff_refine_inverse_root(seed, reduced), scale};
}
