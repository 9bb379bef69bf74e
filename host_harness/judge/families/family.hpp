// A family is a named list of inputs. Any part of it can be computed alone, so a sweep can be
// threaded, sharded and resumed.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "numeric/format.hpp"

namespace lastbit {

// Arguments in call order. `y` is from_int(n) for pown and rootn, and 0 if there is no second.
struct Input {
  Bits x = 0;
  Bits y = 0;

  auto operator<=>(const Input&) const = default;
};

struct Family {
  std::string name;      // Short, as in "exact-ties".
  std::string coverage;  // Exactly what it holds, in one line.
  std::uint64_t size = 0;
  // Writes the inputs from index `first` on. Pure and thread-safe.
  std::function<void(std::uint64_t first, std::span<Bits> x, std::span<Bits> y)> fill;

  [[nodiscard]] Input at(std::uint64_t index) const {
    Input input;
    fill(index, {&input.x, 1}, {&input.y, 1});
    return input;
  }
};

// `at` is a pure function from an index to an Input.
template <typename At>
Family indexed_family(std::string name, std::string coverage, std::uint64_t size, At at) {
  return {std::move(name), std::move(coverage), size,
          [at = std::move(at)](std::uint64_t first, std::span<Bits> x, std::span<Bits> y) {
            for (std::size_t i = 0; i < x.size(); ++i) {
              const Input input = at(first + i);
              x[i] = input.x;
              y[i] = input.y;
            }
          }};
}

inline Family listed_family(std::string name, std::string coverage, std::vector<Input> inputs) {
  const std::uint64_t size = inputs.size();
  return indexed_family(std::move(name), std::move(coverage), size,
                        [inputs = std::move(inputs)](std::uint64_t i) { return inputs[i]; });
}

// Random bits that depend on the index and on `draw` alone (the SplitMix64 mixer).
constexpr std::uint64_t random_word(std::uint64_t index, std::uint64_t draw = 0) {
  std::uint64_t z = (index + 1) * 0x9e3779b97f4a7c15 + draw * 0xd1b54a32d192ed03;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

}  // namespace lastbit
