// The native stream's bits and integers.
//
// An integer below R is the high word of w R, for a random word w. Throwing away the w whose low
// word is under 2^width mod R leaves the same number of them for every result (Lemire's method).
// A rejected element takes its lane of the block's next attempt, so it disturbs no other element.
#include "native.h"

LB_API void lb_random_bits_u32_block(ulong seed, uint stream, ulong block,
                                     __private uint4* values) {
  *values = lbi_native_block(seed, stream, block, LBI_BITS_32);
}

LB_API uint lb_random_bits_u32(ulong seed, uint stream, ulong i) {
  return lbi_word_of_block(lbi_native_block(seed, stream, i / 4, LBI_BITS_32), i);
}

LB_API void lb_random_bits_u64_block(ulong seed, uint stream, ulong block,
                                     __private ulong2* values) {
  *values = lbi_join_block(lbi_native_block(seed, stream, block, LBI_BITS_64));
}

LB_API ulong lb_random_bits_u64(ulong seed, uint stream, ulong i) {
  return lbi_long_word_of_block(lbi_native_block(seed, stream, i / 2, LBI_BITS_64), i);
}

// The high word of word * (span + 1), a factor that may be 2^width.
LBI_OVERLOAD uint lbi_scale_word(uint word, uint span) { return ((ulong)word * span + word) >> 32; }

LBI_OVERLOAD ulong lbi_scale_word(ulong word, ulong span) {
  const ulong mask = 0xfffffffful;
  const ulong w0 = word & mask, w1 = word >> 32, s0 = span & mask, s1 = span >> 32;
  const ulong lowest = w0 * s0 + w0;
  const ulong middle = w1 * s0 + w1 + (lowest >> 32);
  return w1 * s1 + (middle >> 32) + ((w0 * s1 + (middle & mask)) >> 32);
}

// 2^width mod (span + 1).
#define LBI_SURPLUS(span) (~(span) % ((span) + 1 == 0 ? 1 : (span) + 1))

// A block of integers in [0, span].
LBI_SHARED uint4 lbi_offsets_32(ulong seed, uint stream, ulong block, uint span) {
  uint4 words = 0;
  int4 is_pending = -1;
  for (uint attempt = 0; is_pending.x | is_pending.y | is_pending.z | is_pending.w; ++attempt) {
    words = is_pending ? lbi_native_attempt(seed, stream, block, LBI_INTEGER_32, attempt) : words;
    is_pending = words * (span + 1) < LBI_SURPLUS(span);
  }
  return (uint4)(lbi_scale_word(words.x, span), lbi_scale_word(words.y, span),
                 lbi_scale_word(words.z, span), lbi_scale_word(words.w, span));
}

LBI_SHARED ulong2 lbi_offsets_64(ulong seed, uint stream, ulong block, ulong span) {
  ulong2 words = 0;
  long2 is_pending = -1;
  for (uint attempt = 0; is_pending.x | is_pending.y; ++attempt) {
    const uint4 fresh = lbi_native_attempt(seed, stream, block, LBI_INTEGER_64, attempt);
    words = is_pending ? lbi_join_block(fresh) : words;
    is_pending = words * (span + 1) < LBI_SURPLUS(span);
  }
  return (ulong2)(lbi_scale_word(words.x, span), lbi_scale_word(words.y, span));
}

LBI_INLINE ulong lbi_lane_of_two(ulong2 block, ulong i) { return i & 1 ? block.y : block.x; }

// T is the result's type and U the unsigned one in which the arithmetic wraps.
// clang-format off
#define LBI_DEFINE_INTEGERS(name, T, U, lanes, offsets, pick)                            \
  LB_API void name##_block(ulong seed, uint stream, ulong block, T low, T last,          \
                           __private T##lanes* values) {                                 \
    *values = as_##T##lanes((U)low + offsets(seed, stream, block, (U)last - (U)low));    \
  }                                                                                      \
  LB_API T name(ulong seed, uint stream, ulong i, T low, T last) {                       \
    return as_##T((U)low + pick(offsets(seed, stream, i / lanes, (U)last - (U)low), i)); \
  }

LBI_DEFINE_INTEGERS(lb_random_uniform_s32, int, uint, 4, lbi_offsets_32, lbi_word_of_block)
LBI_DEFINE_INTEGERS(lb_random_uniform_u32, uint, uint, 4, lbi_offsets_32, lbi_word_of_block)
LBI_DEFINE_INTEGERS(lb_random_uniform_s64, long, ulong, 2, lbi_offsets_64, lbi_lane_of_two)
LBI_DEFINE_INTEGERS(lb_random_uniform_u64, ulong, ulong, 2, lbi_offsets_64, lbi_lane_of_two)
// clang-format on
