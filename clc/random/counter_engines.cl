// The counter-based engines of Salmon, Moraes, Dror and Shaw: keyed bijections of a counter.
#include "../include/lastbit/random.h"
#include "words.h"

LB_API void lb_philox4x32(ulong key, ulong counter_low, ulong counter_high,
                          __private uint4* words) {
  uint k0 = key, k1 = key >> 32;
  uint c0 = counter_low, c1 = counter_low >> 32, c2 = counter_high, c3 = counter_high >> 32;
#pragma unroll
  for (int done = 0; done < 10; ++done) {
    const ulong p = 0xd2511f53ul * c0;
    const ulong q = 0xcd9e8d57ul * c2;
    c0 = (uint)(q >> 32) ^ c1 ^ k0;
    c1 = (uint)q;
    c2 = (uint)(p >> 32) ^ c3 ^ k1;
    c3 = (uint)p;
    k0 += 0x9e3779b9u;
    k1 += 0xbb67ae85u;
  }
  *words = (uint4)(c0, c1, c2, c3);
}

LBI_INLINE void lbi_threefry_round(__private uint* x0, __private uint* x1, int rotation) {
  *x0 += *x1;
  *x1 = (*x1 << rotation | *x1 >> (32 - rotation)) ^ *x0;
}

LB_API ulong lb_threefry2x32(ulong key, ulong counter) {
  const uint k0 = key, k1 = key >> 32;
  const uint schedule[3] = {k0, k1, k0 ^ k1 ^ 0x1bd11bdau};
  uint x0 = (uint)counter + k0;
  uint x1 = (uint)(counter >> 32) + k1;
#pragma unroll
  for (uint group = 1; group <= 5; ++group) {
    lbi_threefry_round(&x0, &x1, group & 1 ? 13 : 17);
    lbi_threefry_round(&x0, &x1, group & 1 ? 15 : 29);
    lbi_threefry_round(&x0, &x1, group & 1 ? 26 : 16);
    lbi_threefry_round(&x0, &x1, group & 1 ? 6 : 24);
    x0 += schedule[group % 3];
    x1 += schedule[(group + 1) % 3] + group;
  }
  return lbi_join_words(x0, x1);
}
