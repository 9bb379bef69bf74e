// How the frameworks get from a user's seed to an operation's.
#include "random/request.hpp"
#include "support/fail.hpp"

// The port comes before the device source that it serves.
#include "../../../clc/port/cxx.h"

namespace lastbit::detail {
#include "../../../clc/random/threefry.cl"

// On top of that engine.
#include "../../../clc/random/jax_keys.h"
}  // namespace lastbit::detail

namespace lastbit::random {

// Its seed is calls + 1 steps of a linear congruence, which are made by squaring.
XlaStream operation_of(const TorchXlaStream& stream, std::uint64_t count) {
  std::uint64_t factor = 214013;
  std::uint64_t addend = 2531011;
  std::uint64_t seed = factor * stream.seed + addend;
  for (std::uint64_t steps = stream.calls; steps > 0; steps /= 2) {
    if (steps % 2 == 1) seed = factor * seed + addend;
    addend += factor * addend;
    factor *= factor;
  }
  return {.generator = stream.generator,
          .seed = seed,
          .shape = stream.shape.empty() ? std::vector{count} : stream.shape,
          .fused = stream.fused,
          .offset = stream.offset};
}

void sync(TorchXlaStream& stream) {
  stream.seed = 1012031 + 7012063 * stream.seed;
  stream.calls = 0;
  stream.offset = 0;
}

void check_legacy_size(std::uint64_t size, std::size_t element_size) {
  if (size > (UINT32_MAX - 1ULL) * 4 / element_size) {
    fail(
        "the jax-legacy stream makes at most 2^32 - 2 words from a key, not {} elements of {} "
        "bytes.",
        size, element_size);
  }
}

JaxKey split(JaxKey key, std::uint64_t count, std::uint64_t index) {
  if (index >= count) fail("a split into {} has no key {}: they are counted from 0.", count, index);
  if (key.is_legacy) check_legacy_size(count, sizeof key.words);
  return {detail::lb_jax_split(key.words, key.is_legacy ? count : 0, index), key.is_legacy};
}

JaxKey fold_in(JaxKey key, std::uint32_t data) {
  return {detail::lb_jax_fold_in(key.words, data), key.is_legacy};
}

}  // namespace lastbit::random
