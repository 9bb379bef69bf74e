// The checks that a stored or merged result must pass.
#include <algorithm>
#include <cmath>
#include <limits>

#include "support/fail.hpp"
#include "sweep/schedule.hpp"

namespace lastbit {
namespace {

// Far more than a family can hold, and few enough that no sum overflows.
constexpr std::uint64_t kMostInputs = std::uint64_t{1} << 44;

void require(bool holds, std::string_view contradiction) {
  if (!holds) fail("its counts contradict each other: {}", contradiction);
}

void check_parts(const std::vector<Counts>& parts, const Counts& whole, std::string_view name) {
  Counts sum;
  for (const Counts& part : parts) {
    require(part.misrounded <= part.tried && part.tried <= kMostInputs && part.max_error >= 0,
            fmt::format("one of the `{}` has {} misrounded of {} tried", name, part.misrounded,
                        part.tried));
    sum.add(part);
  }
  require(
      sum.tried == whole.tried && sum.misrounded == whole.misrounded &&
          sum.max_error == whole.max_error,
      fmt::format(
          "`tried`, `misrounded` and `max_ulp` are {}, {} and {}, but the `{}` give {}, {} and {}",
          whole.tried, whole.misrounded, whole.max_error, name, sum.tried, sum.misrounded,
          sum.max_error));
}

void check_widths(const Result& result, std::uint64_t due) {
  std::vector<int> widths;
  for (const auto& [width, found] : result.tally.widths) {
    widths.push_back(width);
    require(found.all.tried == due && found.all.misrounded <= due &&
                found.over_limit <= found.all.misrounded &&
                (result.setup.rules.max_ulp || found.over_limit == found.all.misrounded) &&
                (found.worst && found.worst->is_misrounded) == (found.all.misrounded != 0),
            fmt::format("`by_width` is impossible for width {}", width));
  }
  require(due == 0 || widths == result.setup.vectors.widths, "`by_width` does not match `widths`");
}

void check_against_plan(const Result& result) {
  const std::vector<FamilyInfo>& families = result.setup.families;
  for (const FamilyInfo& family : families)
    require(family.size <= kMostInputs, "a family's `size` is impossible");
  const Schedule schedule(families, result.shard);
  require(!families.empty() && result.blocks_done <= schedule.size(),
          "`blocks_done` is more than the shard has");
  std::vector<std::uint64_t> due(families.size());
  std::uint64_t due_to_widths = 0;
  for (std::uint64_t position = 0; position < result.blocks_done; ++position) {
    const Block block = schedule.at(position);
    due[block.family] += block.size;
    if (goes_to_widths(result.setup, block)) due_to_widths += block.size;
  }
  require(std::ranges::equal(due, result.tally.families, {}, {}, &Counts::tried),
          "the families' `tried` is not what `blocks_done` blocks of this shard hold");
  check_widths(result, due_to_widths);

  // Where each x comes once, this finds a shard that was copied and given another number.
  const Interval& interval = result.setup.interval;
  if (result.setup.target.function->arity() != 1 || families.size() != 1 ||
      families[0].name == "cases" || families[0].size - 1 != interval.last - interval.first) {
    return;
  }
  const Grid grid(result.setup.target, interval);
  for (std::size_t i = 0; i < grid.cells(); ++i) {
    require(result.tally.cells[i].tried <= grid.stretch(i).last - grid.stretch(i).first + 1,
            "one of the `cells` was tried more often than it has inputs");
  }
}

// The error above which a result misses the pass mark.
double limit_of(const Rules& rules) {
  return std::min(rules.max_ulp.value_or(0.5), std::numeric_limits<double>::max());
}

void check_histogram(const Tally& tally, double limit) {
  std::uint64_t all = 0;
  std::uint64_t above_half = 0;
  std::uint64_t above_limit = 0;
  for (std::size_t bin = 0; bin < tally.histogram.size(); ++bin) {
    const double low = bin == 0 ? 0 : kHistogramEdges.at(bin - 1);
    const std::uint64_t count = std::min(tally.histogram.at(bin), tally.all.tried + 1);
    all += count;
    above_half += low >= 0.5 ? count : 0;
    above_limit += low >= limit ? count : 0;
  }
  require(all == tally.all.tried, "the `histogram` does not add up to `tried`");
  require(above_half <= tally.all.misrounded && above_limit <= tally.over_limit,
          "the `histogram` has more large errors than `misrounded` or `over_pass_mark`");
}

void check_verdict(const Result& result) {
  const Tally& tally = result.tally;
  const Rules& rules = result.setup.rules;
  const double limit = limit_of(rules);
  require(tally.wrong_specials <= tally.over_limit && tally.over_limit <= tally.all.misrounded &&
              (rules.max_ulp || tally.over_limit == tally.all.misrounded),
          fmt::format("`over_pass_mark` is {}, with {} `wrong_specials` and {} `misrounded`",
                      tally.over_limit, tally.wrong_specials, tally.all.misrounded));
  require(tally.all.max_error <= limit || tally.over_limit != 0,
          "`max_ulp` is above the pass mark, but `over_pass_mark` is 0");
  require(tally.flushed <= (rules.may_flush ? tally.all.tried - tally.all.misrounded : 0),
          "`flushed` is more than is possible");
  check_histogram(tally, limit);

  std::uint64_t misrounded = 0;
  std::uint64_t missed = 0;
  for (const Case& one : tally.worst) {
    require(
        one.is_misrounded == (result.setup.target.format.canonical(one.result) != one.expected) &&
            (std::isinf(one.error) || one.error <= tally.all.max_error),
        "one of the `worst` disagrees with its own result or with `max_ulp`");
    misrounded += one.is_misrounded ? 1 : 0;
    missed += one.error > limit ? 1 : 0;
  }
  require(misrounded <= tally.all.misrounded && missed <= tally.over_limit &&
              (misrounded == 0) == (tally.all.misrounded == 0),
          "the `worst` disagree with `misrounded` or `over_pass_mark`");

  for (const auto& [cell, misses] : tally.misses) {
    require(cell < tally.cells.size() && misses.count <= tally.cells[cell].misrounded,
            "the `misses` disagree with the `cells`");
  }
  require(tally.located_misses() <= tally.over_limit,
          "the `misses` add up to more than `over_pass_mark`");
}

}  // namespace

void check_counts(const Result& result) {
  check_parts(result.tally.families, result.tally.all, "families");
  check_parts(result.tally.cells, result.tally.all, "cells");
  check_against_plan(result);
  check_verdict(result);
}

}  // namespace lastbit
