// `lastbit verify` and `lastbit digests`.
#pragma once

#include "commands/selection.hpp"

namespace lastbit {

struct VerifyOptions {
  TargetOptions targets;
  ImplementationOptions implementations;
  bool one_argument_only = false;
  // Tries one block in this many.
  std::uint64_t stride = 1;
  Path digests;  // Default: the shipped folder.
};

// Returns whether every digest matches, flushing apart.
bool run_verify(const VerifyOptions& options);

void run_digests(const TargetOptions& targets, const Path& folder);

}  // namespace lastbit
