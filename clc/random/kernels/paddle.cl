// Fills from Paddle's stream, out of the words that mersenne.cl makes.
// host_harness/product/random/paddle_fill.cpp tells the steps.

#define TILE 256

kernel void temper(global ulong* out, ulong start, ulong count, global const ulong* words) {
  const size_t i = get_global_id(0);
  if (i < count) out[start + i] = lb_mt19937_64_temper(words[i]);
}

// Read in halves: the widest load decides how many work-items go into a vector.
#define OUTPUT(n) lb_mt19937_64_temper(halves[2 * (n)] | (ulong)halves[2 * (n) + 1] << 32)

// clang-format off
#define ATTEMPT(type, T, working, W)                                                            \
  kernel void normal_##type(global T* pairs, global uchar* verdicts, global const uint* halves, \
                            int options, float mean, float deviation) {                         \
    const size_t k = get_global_id(0);                                                          \
    W##2 z;                                                                                     \
    verdicts[k] = lb_paddle_attempt_##working(OUTPUT(2 * k), OUTPUT(2 * k + 1), options, &z);   \
    pairs[2 * k] = lb_paddle_scale_##type(z.x, mean, deviation, options);                       \
    pairs[2 * k + 1] = lb_paddle_scale_##type(z.y, mean, deviation, options);                   \
  }

#define UNIFORM(type, T)                                                                         \
  kernel void uniform_##type(global T* values, global uchar* verdicts, global const uint* halves, \
                             int options, float low, float high) {                               \
    const size_t k = get_global_id(0);                                                           \
    T value;                                                                                     \
    verdicts[k] = lb_paddle_uniform_##type(OUTPUT(k), low, high, options, &value);               \
    values[k] = value;                                                                           \
  }

#define INTEGERS(type, T)                                                                        \
  kernel void uniform_##type(global T* values, global uchar* verdicts, global const uint* halves, \
                             int options, T low, T last) {                                       \
    const size_t k = get_global_id(0);                                                           \
    int value;                                                                                   \
    verdicts[k] = lb_paddle_uniform_s32(OUTPUT(k), low, last, &value);                           \
    values[k] = value;                                                                           \
  }

INTEGERS(s32, int)
INTEGERS(s64, long)
UNIFORM(f16, ushort)
UNIFORM(bf16, ushort)
UNIFORM(f32, float)
ATTEMPT(f16, ushort, f32, float)
ATTEMPT(bf16, ushort, f32, float)
ATTEMPT(f32, float, f32, float)
ATTEMPT(c64, float, f32, float)
#if LB_FP64
UNIFORM(f64, double)
ATTEMPT(f64, double, f64, double)
ATTEMPT(c128, double, f64, double)
#endif
// clang-format on

// A tile's accepted attempts, or more than TILE if it holds a dropped word.
kernel void count(global uint* counts, uint tiles, global const uchar* verdicts) {
  const size_t tile = get_global_id(0);
  if (tile >= tiles) return;
  uint sum = 0;
  for (size_t k = tile * TILE; k < (tile + 1) * TILE; ++k) {
    sum += verdicts[k] > LB_PADDLE_ACCEPTED ? TILE + 1 : verdicts[k];
  }
  counts[tile] = sum;
}

// An attempt has `width` values, 1 or 2. A rejected one's are written too, and then overwritten: a
// branch would often be mispredicted. The last goes first, so that after an odd count the first one
// takes its place.
// clang-format off
#define COMPACT(size, T)                                                                    \
  kernel void compact_##size(global T* out, ulong start, ulong last, uint tiles, uint width, \
                             global const uint* ranks, global const T* values,              \
                             global const uchar* verdicts) {                                \
    const size_t tile = get_global_id(0);                                                   \
    if (tile >= tiles) return;                                                              \
    const ulong end = start + width * ranks[tile + 1];                                      \
    ulong i = start + width * ranks[tile];                                                  \
    for (ulong k = tile * TILE; i < end; i += width * verdicts[k++]) {                      \
      out[i < last ? i + width - 1 : last] = values[width * k + width - 1];                 \
      out[i] = values[width * k];                                                           \
    }                                                                                       \
  }
COMPACT(2, ushort)
COMPACT(4, uint)
COMPACT(8, ulong)
// clang-format on
