#pragma once

#include <cstddef>
#include <string>

namespace lastbit {

struct SumBenchmark {
  std::string device;
  std::string xsum;  // A shared library, or empty.
  std::size_t count = 10'000'000;
  double seconds = 4;
};

// Times exact sums and dot products beside plain ones, on the host and on a device, and prints
// that.
void run(const SumBenchmark& options);

}  // namespace lastbit
