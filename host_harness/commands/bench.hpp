// `lastbit bench FUNCTION...`
#pragma once

#include "commands/selection.hpp"

namespace lastbit {

struct BenchOptions {
  std::vector<std::string> functions;  // Default: all.
  ImplementationOptions implementations;
  double seconds = 2;  // For each function.
  Path json;
};

void run_bench(const BenchOptions& options);

}  // namespace lastbit
