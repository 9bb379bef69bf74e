// Which pixels a sampler reads, and with what weights: the specification's formulas, with each
// operation rounded.
#pragma once

#include "../arith/bits.h"

// A sampler is its CLK_ flags. The host translates arguments to the same values.
typedef int lbi_sampler;
#if CLK_NORMALIZED_COORDS_TRUE != 1 || CLK_ADDRESS_MIRRORED_REPEAT != 8 || CLK_FILTER_LINEAR != 0x20
#error "this compiler's samplers have other flags than SPIR's"
#endif
#define LBI_ADDRESSING(sampler) ((sampler) & 0xe)

// Along each axis, the pixel below the point and the one above it, with the latter's weight.
// The index -1 is the border.
typedef struct {
  int low[3], high[3];
  float weight[3];
} lbi_taps;

LBI_INLINE int lbi_within(int i, int size) { return i < 0 ? 0 : i < size ? i : size - 1; }

// Without addressing a read outside is undefined, and here gives the edge.
LBI_OVERLOAD int lbi_address(int i, int size, lbi_sampler sampler) {
  const bool is_border = LBI_ADDRESSING(sampler) == CLK_ADDRESS_CLAMP && (uint)i >= (uint)size;
  return is_border ? -1 : lbi_within(i, size);
}

LBI_INLINE int lbi_wrapped_address(int i, int size, lbi_sampler sampler) {
  if (LBI_ADDRESSING(sampler) == CLK_ADDRESS_REPEAT) i += i < 0 ? size : i >= size ? -size : 0;
  return lbi_address(i, size, sampler);
}

LBI_INLINE float lbi_finite_or_0(float x) {
  return lbi_magnitude_bits(x) < LBI_INFINITY_BITS ? x : 0;
}

LBI_INLINE int lbi_index(float whole) { return (int)lbi_clamp(whole, -2, 0x1p30f); }

LBI_OVERLOAD void lbi_locate(__private lbi_taps* taps, int axis, float s, int size,
                             lbi_sampler sampler) {
  s = lbi_finite_or_0(s);
  if (LBI_ADDRESSING(sampler) == CLK_ADDRESS_REPEAT) s -= lbi_floor(s);
  if (LBI_ADDRESSING(sampler) == CLK_ADDRESS_MIRRORED_REPEAT) {
    s = lbi_abs(s - 2 * lbi_rint(0.5f * s));
  }
  // Beyond 2^30 every point is outside, with the weight 0.
  if (sampler & CLK_NORMALIZED_COORDS_TRUE) s = lbi_term(lbi_clamp(s, -0x1p30f, 0x1p30f), size);
  if (sampler & CLK_FILTER_LINEAR) s -= 0.5f;
  const float whole = lbi_floor(s);
  taps->low[axis] = lbi_wrapped_address(lbi_index(whole), size, sampler);
  taps->high[axis] = lbi_wrapped_address(lbi_index(whole) + 1, size, sampler);
  taps->weight[axis] = s - whole;
}

LBI_OVERLOAD void lbi_locate(__private lbi_taps* taps, int axis, int i, int size,
                             lbi_sampler sampler) {
  taps->low[axis] = lbi_address(i, size, sampler);
}

// An image array's layer.
LBI_OVERLOAD int lbi_layer(int i, int count) { return lbi_within(i, count); }
LBI_OVERLOAD int lbi_layer(float s, int count) {
  return lbi_within(lbi_index(lbi_rint(lbi_finite_or_0(s))), count);
}

// Bit k of `corner` chooses the upper pixel along axis k.
LBI_INLINE int4 lbi_corner(__private const lbi_taps* taps, int corner) {
  return (int4)(corner & 1 ? taps->high[0] : taps->low[0],
                corner & 2 ? taps->high[1] : taps->low[1],
                corner & 4 ? taps->high[2] : taps->low[2], 0);
}

LBI_INLINE float4 lbi_weighted(float4 pixel, __private const lbi_taps* taps, int corner, int axes) {
  float weight = 1;
  for (int axis = 0; axis < axes; ++axis) {
    weight = lbi_term(weight, corner >> axis & 1 ? taps->weight[axis] : 1 - taps->weight[axis]);
  }
  return (float4)(lbi_product(weight, pixel.x), lbi_product(weight, pixel.y),
                  lbi_product(weight, pixel.z), lbi_product(weight, pixel.w));
}
