// Release 0.1 did not record where results miss the pass mark, and let a limit in ulp excuse a sign
// or special value. It judged no vectors, and in f64 only hypot.
#include "sweep/migration.hpp"

#include <algorithm>
#include <cmath>

#include "families/hard.hpp"
#include "sweep/schedule.hpp"

namespace lastbit {
namespace {

Misses bounds_of_cell(const Grid& grid, const Target& target, std::size_t cell) {
  const Interval x = grid.stretch(cell % grid.columns());
  const std::size_t row = cell / grid.columns();
  Interval y = grid.stretch(row);
  if (target.takes_int()) {
    const Bits n =
        second_to_ordinal(kF32, true, from_int(static_cast<int>(row) + Grid::kLowestInt));
    y = {row == 0 ? 0 : n, row + 1 == grid.rows() ? from_int(-1) : n};
  }
  return {.first = {x.first, y.first}, .last_x = x.last, .y = y};
}

// A cell's counts show whether it has a miss, and sometimes that a special value is among them.
void add_cells_with_misses(Result& result) {
  const Target& target = result.setup.target;
  Tally& tally = result.tally;
  const Grid grid(target, result.setup.interval);
  std::set<Bits> with_special;
  for (const Case& one : tally.worst) {
    Bits cell = 0;
    grid.locate({&one.input.x, 1}, {&one.input.y, target.has_y() ? 1U : 0U}, {&cell, 1});
    if (std::isinf(one.error)) with_special.insert(cell);
  }
  for (std::size_t cell = 0; cell < grid.cells(); ++cell) {
    const Counts& counts = tally.cells[cell];
    if (counts.misrounded == 0) continue;
    const bool has_special = counts.max_error < 0.5 || with_special.contains(cell);
    if (!has_special && counts.max_error <= result.setup.rules.max_ulp.value_or(0)) continue;
    Misses& misses = tally.misses[cell];
    misses.add(bounds_of_cell(grid, target, cell));
    if (has_special && misses.specials == 0) misses.specials = 1;
  }
}

std::vector<Family> first_doubles(const Target& hypot, const PlanOptions& plan, Interval interval) {
  constexpr std::uint64_t kRandom = 1 << 20;
  if (!plan.range.empty()) return {random_inputs(hypot, interval, std::max(kRandom, plan.sample))};
  std::vector<Family> families = hypot_families(kF64);
  families.insert(families.begin(), {crossed_specials(hypot), everyday_inputs(hypot, kRandom),
                                     pairs_at_each_gap(kF64)});
  return families;
}

}  // namespace

void migrate(Result& result) {
  Setup& setup = result.setup;
  Tally& tally = result.tally;
  tally.notes.emplace("lastbit 0.1 judged some of these");
  if (setup.target.gives_int()) {
    setup.rules.max_ulp.reset();
    tally.over_limit = tally.all.misrounded;
  }
  if (tally.all.misrounded != tally.over_limit) {
    tally.notes.emplace("the limit of lastbit 0.1 could excuse a wrong sign or special value");
  }
  if (tally.located_misses() != tally.over_limit) add_cells_with_misses(result);
  const std::size_t colon = setup.subject.label.rfind(':');
  if (colon != std::string::npos && setup.subject.module_path.empty()) {
    setup.subject.module_path = setup.subject.label.substr(0, colon);
  }
}

std::optional<SweepChoices> choices_to_resume(const Report& saved, const Target& target,
                                              SweepChoices choices) {
  if (saved.results[0].tally.notes.empty()) return choices;
  const std::string_view name = target.function->name;
  if (!choices.vectors.get_every_input) choices.vectors = {};
  if (target.format == kF16 && choices.max_ulp == "spec") {
    if (name == "tan") choices.max_ulp = "2";
    if (name == "sqrt" || name == "divide") choices.max_ulp = "0.5";
  }
  if (target.format != kF64) return choices;
  if (name != "hypot") return {};
  choices.use_filter = false;
  if (choices.plan.fixed_ys.empty()) {
    choices.plan.own_families = std::bind_front(first_doubles, target, choices.plan);
  }
  return choices;
}

// A sample of that release lacks the special inputs, whose turn comes last.
void migrate_families(Result& saved, const Setup& wanted) {
  std::vector<FamilyInfo>& families = saved.setup.families;
  const auto last = std::ranges::find(wanted.families, kLastFamily, &FamilyInfo::name);
  if (last == wanted.families.end() || families.size() + 1 != wanted.families.size() ||
      std::ranges::count(families, kLastFamily, &FamilyInfo::name) != 0) {
    return;
  }
  const auto place = last - wanted.families.begin();
  families.insert(families.begin() + place, *last);
  saved.tally.families.emplace(saved.tally.families.begin() + place);
}

}  // namespace lastbit
