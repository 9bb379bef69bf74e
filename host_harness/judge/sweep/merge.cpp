#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "support/fail.hpp"
#include "sweep/result_file.hpp"

namespace lastbit {
namespace {

struct Whole {
  Result sum;
  std::map<std::uint64_t, std::vector<std::string>> files_by_shard;
};

std::string name_of(const Setup& setup) {
  return setup.target.title() + " of " + setup.subject.label;
}

void add_part(Result& sum, const Result& part) {
  sum.tally.add(part.tally);
  sum.blocks_done += part.blocks_done;
  if (sum.setup.compiled_fingerprint.empty())
    sum.setup.compiled_fingerprint = part.setup.compiled_fingerprint;
}

// Why a sweep that looks like this one was kept apart from it.
std::string near_miss(const Whole& whole, const std::vector<Whole>& wholes) {
  for (const Whole& other : wholes) {
    if (&other == &whole || name_of(other.sum.setup) != name_of(whole.sum.setup)) continue;
    const std::string difference = first_difference(whole.sum.setup, other.sum.setup);
    return fmt::format(" ('{}' is another sweep; {})", other.files_by_shard.begin()->second.front(),
                       difference.empty() ? "it has another number of shards" : difference);
  }
  return {};
}

void find_problems(const Whole& whole, const std::vector<Whole>& wholes,
                   std::vector<std::string>& problems) {
  constexpr std::size_t kMostNamed = 100;
  const std::uint64_t count = whole.sum.shard.count;
  const std::string name = name_of(whole.sum.setup);
  std::vector<std::string> missing;
  for (std::uint64_t index = 1; index <= count && missing.size() < kMostNamed; ++index) {
    if (!whole.files_by_shard.contains(index))
      missing.push_back(fmt::format("{}/{}", index, count));
  }
  if (!missing.empty()) {
    problems.push_back(fmt::format("{}: missing shard {}{}{}", name, fmt::join(missing, ", "),
                                   missing.size() == kMostNamed ? ", ..." : "",
                                   near_miss(whole, wholes)));
  }
  for (const auto& [index, files] : whole.files_by_shard) {
    if (files.size() == 1) continue;
    problems.push_back(fmt::format("{}: shard {}/{} is doubled, in {}", name, index, count,
                                   fmt::join(files, " and ")));
  }
}

}  // namespace

Report merge_reports(const std::vector<Path>& paths) {
  Report merged;
  std::vector<Whole> wholes;
  for (const Path& path : paths) {
    const Report report = read_report(path);
    merged.runs.insert(merged.runs.end(), report.runs.begin(), report.runs.end());
    for (const Result& part : report.results) {
      auto whole = std::ranges::find_if(wholes, [&](const Whole& known) {
        return known.sum.shard.count == part.shard.count &&
               name_of(known.sum.setup) == name_of(part.setup) &&
               first_difference(known.sum.setup, part.setup).empty();
      });
      if (whole == wholes.end()) {
        whole = wholes.insert(whole, {part, {}});
      } else {
        add_part(whole->sum, part);
      }
      whole->files_by_shard[part.shard.index].push_back(path.string());
    }
  }

  std::vector<std::string> problems;
  for (const Whole& whole : wholes) {
    find_problems(whole, wholes, problems);
    merged.results.push_back(whole.sum);
    merged.results.back().shard = {};
  }
  if (!problems.empty()) fail("cannot merge:\n  {}", fmt::join(problems, "\n  "));
  for (const Result& result : merged.results) {
    try {
      check_counts(result);
    } catch (const Error& error) {
      fail("cannot merge {}: {}", name_of(result.setup), error.what());
    }
  }
  return merged;
}

}  // namespace lastbit
