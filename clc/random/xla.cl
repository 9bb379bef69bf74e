// PyTorch/XLA's RngUniform and RngNormal as XLA computes them on a CPU, quirks included.
#include "../arith/narrow.h"
#include "../include/lastbit/random.h"
#include "double_functions.h"
#include "philox.h"
#include "xla_flush.h"

LBI_INLINE ulong lbi_xla_imaginary_seed(ulong seed) { return 17 * seed; }

// The split axis is the first of even extent, or else the first of the largest.
LB_API void lb_xla_pairing(__private const ulong* extents, int rank, __private ulong2* pairing) {
  ulong split = 1;
  ulong inner = 1;
  for (int axis = 0; axis < rank; ++axis) {
    const ulong extent = extents[axis];
    const bool is_better = (split % 2 == 1) & ((extent % 2 == 0) | (extent > split));
    split = is_better ? extent : split;
    inner = is_better ? 1 : inner * extent;
  }
  *pairing = (ulong2)(split, inner);
}

// Element i is lane `lane` of the pair in row `row`, at `offset` within the later axes.
typedef struct {
  ulong row;
  ulong offset;
  bool lane;
} lbi_xla_place;

LBI_INLINE ulong lbi_xla_rows(ulong2 pairing) { return pairing.x - pairing.x / 2; }

LBI_INLINE lbi_xla_place lbi_xla_locate(ulong2 pairing, ulong i) {
  const ulong slice = i / pairing.y;
  const ulong outer = slice / pairing.x;
  const ulong along = slice - outer * pairing.x;
  const lbi_xla_place place = {outer * lbi_xla_rows(pairing) + along / 2, i - slice * pairing.y,
                               along % 2};
  return place;
}

// The block at start + step. The sum carries into the upper half of the counter.
LBI_INLINE lbi_block lbi_xla_philox(int generator, ulong seed, ulong start, ulong step) {
  ulong key = seed, upper = seed;
  if (generator == LB_XLA_PHILOX) {
    const lbi_block words = lbi_philox(0x02461e293ec8f720ul, (uint)seed, seed >> 32);
    key = lbi_long_word_of_block(words, 0);
    upper = lbi_long_word_of_block(words, 1);
  }
  const ulong lower = start + step;
  return lbi_philox(key, lower, upper + (lower < step));
}

LBI_SHARED uint lbi_xla_word(int generator, ulong seed, ulong2 pairing, ulong i, ulong start) {
  if (generator != LB_XLA_THREEFRY) {
    return lbi_word_of_block(lbi_xla_philox(generator, seed, start, i / 4), i);
  }
  const lbi_xla_place place = lbi_xla_locate(pairing, i);
  const ulong words = lb_threefry2x32(seed, start + place.row * pairing.y + place.offset);
  return place.lane ? words >> 32 : words;
}

LBI_SHARED ulong lbi_xla_long_word(int generator, ulong seed, ulong i, ulong start) {
  if (generator != LB_XLA_THREEFRY) {
    return lbi_long_word_of_block(lbi_xla_philox(generator, seed, start, i / 2), i);
  }
  return lb_threefry2x32(seed, start + i);
}

LB_API uint lb_xla_bits_u32(LBI_XLA_ELEMENT, ulong counter) {
  return lbi_xla_word(generator, seed, *pairing, i, counter);
}

LB_API ulong lb_xla_bits_u64(LBI_XLA_ELEMENT, ulong counter) {
  (void)pairing;
  return lbi_xla_long_word(generator, seed, i, counter);
}

LBI_INLINE float lbi_xla_unit_f32(int generator, ulong seed, ulong2 pairing, ulong i) {
  return (float)(int)(lbi_xla_word(generator, seed, pairing, i, 0) >> 9) * 0x1p-23f;
}

// Box-Muller, sine first, on units drawn for the shape with its split axis replaced by [rows, 2].
LBI_SHARED float lbi_xla_standard_f32(int generator, ulong seed, ulong2 pairing, ulong i) {
  // The axes before the split one are odd, so the new shape splits at one of the two new axes.
  const ulong rows = lbi_xla_rows(pairing);
  const ulong2 drawn = rows % 2 == 0 ? (ulong2)(rows, 2 * pairing.y) : (ulong2)(2, pairing.y);
  const lbi_xla_place place = lbi_xla_locate(pairing, i);
  const ulong first = 2 * place.row * pairing.y + place.offset;
  const float u1 = lbi_xla_unit_f32(generator, seed, drawn, first);
  const float u2 = lbi_xla_unit_f32(generator, seed, drawn, first + pairing.y);

  const float radius = lb_sqrt_f32(-2.0f * lb_log_f32(u1 < 1e-7f ? 1e-7f : u1));
  float cosine;
  const float sine = lb_sincos_f32(lbi_product(0x1.921fb6p2f, u2), &cosine);
  return lbi_product(place.lane ? cosine : sine, radius);
}

// Times 1 over the rounded square root of 2.
LBI_OVERLOAD float lbi_xla_part_deviation(float deviation) {
  return lbi_product(deviation, 0x1.6a09e6p-1f);
}

#define LBI_T float
#include "xla.inc"

#if LB_FP64
LBI_INLINE double lbi_xla_unit_f64(int generator, ulong seed, ulong2 pairing, ulong i) {
  return as_double(as_ulong(1.0) | lb_xla_bits_u64(generator, seed, &pairing, i, 0) >> 12) - 1.0;
}

LBI_SHARED double lbi_xla_standard_f64(int generator, ulong seed, ulong2 pairing, ulong i) {
  const lbi_xla_place place = lbi_xla_locate(pairing, i);
  const ulong first = 2 * place.row * pairing.y + place.offset;
  const double u1 = lbi_xla_unit_f64(generator, seed, pairing, first);
  const double u2 = lbi_xla_unit_f64(generator, seed, pairing, first + pairing.y);

  const double tiny = 1e-7f;
  const double radius = lbi_sqrt(-2.0 * lbi_random_log(u1 < tiny ? tiny : u1));
  const lbi_pair_f64 direction = lbi_random_direction(4.0 * LBI_RANDOM_HALF_PI_HIGH * u2);
  return lbi_product(place.lane ? direction.x : direction.y, radius);
}

// That factor is not the nearest double to the true quotient.
LBI_OVERLOAD double lbi_xla_part_deviation(double deviation) {
  return lbi_product(deviation, 0x1.6a09e667f3bccp-1);
}

#define LBI_T double
#include "xla.inc"
#endif

LB_API ushort lb_xla_uniform_f16(LBI_XLA_ELEMENT, ushort low, ushort high, int options) {
  return lbi_to_f16(lb_xla_uniform_f32(generator, seed, pairing, i, lbi_from_f16(low),
                                       lbi_from_f16(high), options));
}

LB_API ushort lb_xla_uniform_bf16(LBI_XLA_ELEMENT, ushort low, ushort high, int options) {
  return lbi_to_bf16(lb_xla_uniform_f32(generator, seed, pairing, i, lbi_from_bf16(low),
                                        lbi_from_bf16(high), options));
}

LB_API ushort lb_xla_normal_f16(LBI_XLA_ELEMENT, ushort mean, ushort deviation, int options) {
  return lbi_to_f16(lb_xla_normal_f32(generator, seed, pairing, i, lbi_from_f16(mean),
                                      lbi_from_f16(deviation), options));
}

LB_API ushort lb_xla_normal_bf16(LBI_XLA_ELEMENT, ushort mean, ushort deviation, int options) {
  return lbi_to_bf16(lb_xla_normal_f32(generator, seed, pairing, i, lbi_from_bf16(mean),
                                       lbi_from_bf16(deviation), options));
}

// No rejection, and an empty range gives any value of the type.
LB_API uint lb_xla_uniform_u32(LBI_XLA_ELEMENT, uint low, uint high) {
  const uint word = lb_xla_bits_u32(generator, seed, pairing, i, 0);
  return low + (high == low ? word : word % (high - low));
}

LB_API int lb_xla_uniform_s32(LBI_XLA_ELEMENT, int low, int high) {
  return as_int(lb_xla_uniform_u32(generator, seed, pairing, i, low, high));
}

LB_API ulong lb_xla_uniform_u64(LBI_XLA_ELEMENT, ulong low, ulong high) {
  const ulong word = lb_xla_bits_u64(generator, seed, pairing, i, 0);
  return low + (high == low ? word : word % (high - low));
}

LB_API long lb_xla_uniform_s64(LBI_XLA_ELEMENT, long low, long high) {
  return as_long(lb_xla_uniform_u64(generator, seed, pairing, i, low, high));
}
