#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "subject/subject.hpp"
#include "sweep/judge.hpp"

namespace lastbit {

struct FamilyInfo {
  std::string name;
  std::string coverage;
  std::uint64_t size;
};

// All that decides a sweep's outcome. Shards and checkpoints must agree in every field.
struct Setup {
  Target target{all_functions().data(), kF32};
  Identity subject;  // Its module_path need not agree.
  std::string fingerprint;
  bool uses_filter = false;
  Rules rules;
  // Shown beside another implementation, with no say in the exit code.
  bool is_comparison = false;
  bool covers_domain = false;
  Interval interval{};
  std::vector<FamilyInfo> families;
  // The vector overloads that are judged too.
  WidthChoice vectors;
  // Of a .cl module; empty where it is not known, and then it matches any.
  std::string compiled_fingerprint;
};

// Part `index` of `count`, from 1.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  bool operator==(const Shard&) const = default;
};

struct Result {
  Setup setup;
  Shard shard;
  Tally tally;
  // How far a checkpoint has come, in this shard's blocks.
  std::uint64_t blocks_done = 0;

  [[nodiscard]] bool is_exhaustive() const {
    return setup.covers_domain && shard.count == 1 && !tally.families.empty() &&
           tally.families[0].tried == setup.families[0].size;
  }
  [[nodiscard]] std::vector<int> failed_widths() const {
    std::vector<int> failed;
    for (const auto& [width, found] : tally.widths) {
      if (found.over_limit != 0) failed.push_back(width);
    }
    return failed;
  }
  [[nodiscard]] bool passes() const {
    return tally.all.tried != 0 && tally.over_limit == 0 && failed_widths().empty();
  }
  // A sweep may have fewer blocks than shards. The merged whole is judged all the same.
  [[nodiscard]] bool is_empty_shard() const { return shard.count > 1 && tally.all.tried == 0; }
  [[nodiscard]] bool fails_the_run() const {
    return !passes() && !setup.is_comparison && !is_empty_shard();
  }
};

// Fails, naming them, if its counts contradict each other or its plan.
void check_counts(const Result& result);

struct Run {
  std::string command;
  double seconds;
};

struct Report {
  std::vector<Run> runs;
  std::vector<Result> results;
};

}  // namespace lastbit
