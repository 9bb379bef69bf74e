// One target's sweep: every subject's results against one pass of the oracle.
#pragma once

#include <functional>
#include <span>

#include "families/plan.hpp"
#include "sweep/result.hpp"

namespace lastbit {

struct SweepChoices {
  PlanOptions plan;
  WidthChoice vectors;
  bool use_filter = true;
  std::string max_ulp;  // Empty, a number, or "spec".
  Shard shard;
};

// An empty result, ready for sweep().
Result start_result(const Subject& subject, const Target& target, const Plan& plan,
                    const SweepChoices& choices);

struct SweepJob {
  const Plan& plan;
  std::span<const Subject* const> subjects;
  // One for each subject, alike in all else.
  std::span<Result> results;
  unsigned threads;
  // Called whenever the results hold more whole blocks, from one thread at a time.
  std::function<void()> on_progress;
};

// Carries the results on from their `blocks_done` to the end.
void sweep(const SweepJob& job);

}  // namespace lastbit
