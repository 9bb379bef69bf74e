// The streams as docs/integrating/random-*.md define them, one value at a time on the host. It
// shares no code and no table with the library, so a change to any stream value fails a test.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <random>
#include <span>
#include <vector>

#include "lastbit/random.hpp"

namespace lastbit::reference {

// Bit patterns, two for a complex element.
using Values = std::vector<std::uint64_t>;

struct Draw {
  random::Type type;
  random::Distribution distribution;
};

Values native(const Draw& draw, const random::NativeStream& stream, std::uint64_t count);

// The whole array.
Values xla(const Draw& draw, const random::XlaStream& stream);

// Takes the variant from `stream` and the words from `engine`.
Values paddle(const Draw& draw, const random::PaddleStream& stream, std::mt19937_64& engine,
              std::uint64_t count);

// The long loops below are here because this is compiled with optimisation, and the tests are not.

void discard(std::mt19937_64& engine, std::uint64_t count);

// How many of `values` are more than two epsilons from std::normal_distribution's next ones.
std::size_t count_unlike_standard_library(std::span<const float> values, std::mt19937_64& engine);

template <typename T>
using Two = std::array<T, 2>;
using Transform = std::function<std::vector<Two<float>>(const std::vector<Two<std::uint32_t>>&)>;

// Steps word `swept` of `words` through its range, and returns the words where the transform is
// furthest from Box and Muller's in double. While word 0 is swept, only the cosine lane counts.
Two<std::uint32_t> worst_words(Two<std::uint32_t> words, int swept, std::uint64_t stride,
                               const Transform& transform);

}  // namespace lastbit::reference
