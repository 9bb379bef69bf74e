// `lastbit sweep` and `lastbit merge`. Each returns whether the results pass.
#pragma once

#include "commands/selection.hpp"
#include "families/plan.hpp"

namespace lastbit {

// Empty where not wanted.
struct OutputPaths {
  Path json;
  Path html;
  Path junit;
};

struct SweepOptions {
  TargetOptions targets;
  ImplementationOptions implementations;
  PlanOptions plan;
  OutputPaths outputs;
  std::string oracle = "filter";
  std::string max_ulp;  // A number or "spec".
  std::string shard;    // "I/N"
  Path checkpoint;
  unsigned threads = 0;
  std::string command;
};

bool run_sweep(const SweepOptions& options);
bool run_merge(const std::vector<Path>& inputs, const OutputPaths& outputs);

}  // namespace lastbit
