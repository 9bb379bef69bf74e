// Which inputs a sweep tries.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "families/case_file.hpp"
#include "families/generic.hpp"

namespace lastbit {

// As the user typed them; empty where not given.
struct PlanOptions {
  std::string range;  // "LO:HI"
  std::uint64_t sample = 0;
  std::vector<std::string> fixed_ys;
  std::vector<CaseFile> case_files;
  std::vector<std::string> only_families;
  // In place of the usual families, if it is set.
  std::function<std::vector<Family>(Interval)> own_families;
};

struct Plan {
  std::vector<Family> families;
  Interval interval;
  bool covers_domain = false;
};

Plan make_plan(const Target& target, const PlanOptions& options);

}  // namespace lastbit
