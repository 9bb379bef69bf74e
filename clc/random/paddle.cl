// Paddle's CPU streams: libstdc++'s distributions, over mt19937_64. Normals use the polar method.
//
// Acceptance takes only correctly rounded operations, so the position of every value is upstream's.
// The values differ from upstream's only where its C library misrounds a logarithm.
#include "../arith/narrow.h"
#include "../include/lastbit/random.h"
#include "double_functions.h"
#include "words.h"

// The word is rounded, not truncated, so the unit value can be 1.
LBI_INLINE float lbi_paddle_unit_f32(ulong word, int options) {
  return (float)(options & LB_PADDLE_GCC16 ? word << 32 : word) * 0x1p-64f;
}

// deviation / sqrt(2), rounded once. Upstream's detour through double rounds the same way.
LBI_INLINE float lbi_paddle_part_deviation(float deviation) {
  const float halved = lbi_product(0.5f, deviation);
  return lb_hypot_f32(halved, halved);
}

#define LBI_T float
#include "paddle.inc"

#if LB_FP64
LBI_INLINE double lbi_paddle_unit_f64(ulong word, int options) {
  (void)options;
  return (double)word * 0x1p-64;
}

#define LBI_T double
#include "paddle.inc"
#endif

// Truncation in Paddle overflows as soon as it passes the largest f16.
LBI_SHARED ushort lbi_paddle_narrow_f16(float x, int options) {
  const ushort nearest = lbi_to_f16(x);
  const ushort toward_zero = nearest - (lbi_abs(lbi_from_f16(nearest)) > lbi_abs(x));
  const ushort truncated = lbi_abs(x) > 65504.0f ? (nearest & 0x8000u) | 0x7c00u : toward_zero;
  return options & LB_PADDLE_TRUNCATE ? truncated : nearest;
}

LBI_INLINE ushort lbi_paddle_narrow_bf16(float x, int options) {
  const ushort nearest = lbi_to_bf16(x);
  return options & LB_PADDLE_TRUNCATE ? as_uint(x) >> 16 : nearest;
}

LB_API ushort lb_paddle_scale_f16(float z, float mean, float deviation, int options) {
  return lbi_paddle_narrow_f16(lb_paddle_scale_f32(z, mean, deviation, options), options);
}

LB_API int lb_paddle_uniform_f16(ulong word, float low, float high, int options,
                                 __private ushort* value) {
  float x;
  const int verdict = lb_paddle_uniform_f32(word, low, high, options, &x);
  *value = lbi_paddle_narrow_f16(x, options);
  return verdict;
}

LB_API ushort lb_paddle_scale_bf16(float z, float mean, float deviation, int options) {
  return lbi_paddle_narrow_bf16(lb_paddle_scale_f32(z, mean, deviation, options), options);
}

LB_API int lb_paddle_uniform_bf16(ulong word, float low, float high, int options,
                                  __private ushort* value) {
  float x;
  const int verdict = lb_paddle_uniform_f32(word, low, high, options, &x);
  *value = lbi_paddle_narrow_bf16(x, options);
  return verdict;
}

LB_API int lb_paddle_uniform_s32(ulong word, int low, int last, __private int* value) {
  const ulong span = (uint)last - (uint)low;
  *value = as_int((uint)low + (uint)lbi_scale_word(word, span));
  return word * (span + 1) < lbi_surplus(span) ? LB_PADDLE_REJECTED : LB_PADDLE_ACCEPTED;
}
