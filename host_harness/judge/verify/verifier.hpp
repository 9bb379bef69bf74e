// Compares a subject's digests with the oracle's, and explains a difference.
#pragma once

#include "subject/subject.hpp"

namespace lastbit {

struct VerifyChoices {
  Path digests;
  std::uint64_t stride;  // It tries one block in this many.
  WidthChoice vectors;
};

// Prints what it finds for each target, and returns how many fail.
std::size_t verify(Subject& subject, const std::vector<Target>& targets,
                   const VerifyChoices& choices);

}  // namespace lastbit
