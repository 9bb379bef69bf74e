// What the f32 and nofp64 forms of hypot share.
#pragma once

#include "../../../arith/bits.h"

// The magnitudes of two floats, as bits, in order. A NaN is larger than infinity.
typedef struct {
  uint larger;
  uint smaller;
} lbi_legs;

LBI_INLINE lbi_legs lbi_sort_legs(float x, float y) {
  const uint first = lbi_magnitude_bits(x);
  const uint second = lbi_magnitude_bits(y);
  const lbi_legs legs = {first > second ? first : second, first > second ? second : first};
  return legs;
}
