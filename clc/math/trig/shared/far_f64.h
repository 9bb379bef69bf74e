// The middle path's reduction, after Payne and Hanek. It serves large angles, and those so near a
// zero that the quick reduction's error shows.
//
// |x| = m 2^e with an integer m. Of 2^e / (2 pi) only the fraction matters, and 192 bits of it give
// the fraction of a turn within 2^-139, which is under 2^-136 radians. No double is nearer than
// 2^-61 to a multiple of pi / 2, so that error leaves the rounding test almost as it is.
#pragma once

#include "reduction_f64.h"

LBI_INLINE lbi_steps lbi_steps_of_far_radians(double x) {
  const ulong bits = lbi_magnitude_bits(x);
  const bool is_in_range = lbi_is_between(lbi_abs(x), 0x1p-9, (double)LBI_INFINITY);
  const uint place = is_in_range ? (uint)(bits >> 52) - (1075u - 64u) : 0u;
  LBI_CONSTANT uint* words = lbi_turns_per_radian + place / 32;
  const ulong m_low = (uint)bits;
  const ulong m_high = (bits >> 32 & 0xfffff) | 0x100000;

  ulong turn[6];  // In limbs of 32 bits, the highest first.
  ulong carry = 0;
  ulong previous = 0;
  LBI_UNROLL
  for (int i = 5; i >= 0; --i) {
    const ulong limb = ((ulong)words[i] << 32 | words[i + 1]) << place % 32 >> 32;
    const ulong product = m_low * limb;
    const ulong sum = (uint)product + m_high * previous + carry;
    turn[i] = (uint)sum;
    carry = (sum >> 32) + (product >> 32);
    previous = limb;
  }

  // The first nine bits, rounded, count steps. The rest is converted in three exact parts.
  const ulong top = turn[0] << 32 | turn[1];
  const double first = (double)as_long(top >> 2 << 11) * 0x1p-64;
  const double second = (double)as_long((top & 3) << 51 | turn[2] << 19 | turn[3] >> 13) * 0x1p-106;
  const double third = (double)as_long((turn[3] & 0x1fff) << 32 | turn[4]) * 0x1p-151;
  const lbi_dd sum = lbi_fast_sum(first, second);
  const lbi_dd steps = lbi_fast_sum(sum.high, sum.low + third);
  const lbi_dd r = lbi_normalize(lbi_multiply(steps, lbi_words(lbi_trig_step)));
  return (lbi_steps){(top + (1ul << 54)) >> 55, r, r.high, 0x1p-135, is_in_range};
}
