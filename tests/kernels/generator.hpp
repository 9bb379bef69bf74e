// Valid kernels, each with what a work-group of it must compute. That is worked out on the host,
// in MPFR and with none of lastbit's code.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "builtins/reference.hpp"

namespace lastbit::testing {

constexpr int kWorkItems = 32;
constexpr int kRounds = 2;

// Its arguments are a buffer of values, and kRounds. One work-group turns `before` into `after`.
struct Kernel {
  std::string name;
  std::string source;
  Format format;
  Lanes before;
  Lanes after;
};

// It has loops, branches, vectors and helper functions, and may have barriers and local memory.
Kernel random_kernel(std::uint64_t seed, const std::vector<Format>& formats, bool has_barriers);

// It calls the operation in every width, with arguments that stay the same across barriers.
Kernel barrier_kernel(std::size_t operation, const Format& format);

}  // namespace lastbit::testing
