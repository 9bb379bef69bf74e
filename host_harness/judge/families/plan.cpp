#include "families/plan.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numbers>

#include "families/doubles.hpp"
#include "families/hard.hpp"
#include "families/thresholds.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

std::vector<Family> hard_floats(std::string_view name) {
  if (name == "hypot") return hypot_families(kF32);
  if (name == "divide") return divide_families(kF32);
  if (name == "atan2") return atan2_families();
  if (name == "atan2pi") return atan2pi_families();
  if (name == "pow" || name == "powr" || name == "pown" || name == "rootn") {
    return power_families(name);
  }
  return {};
}

Interval parse_range(std::string_view text, const Target& target) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) fail("--range takes LO:HI, not '{}'", text);
  const Format& format = target.format;
  const Bits low = parse_argument(trim(text.substr(0, colon)), target, 0).bits;
  const Bits high = parse_argument(trim(text.substr(colon + 1)), target, 0).bits;
  if (format.is_nan(low) || format.is_nan(high)) fail("--range '{}' has a NaN for an end", text);
  const Interval interval{to_ordinal(format, low), to_ordinal(format, high)};
  if (interval.first > interval.last) fail("--range '{}' is reversed: LO is above HI", text);
  return interval;
}

std::vector<Family> generated_families(const Target& target, const PlanOptions& options,
                                       Interval interval, const std::vector<Bits>& fixed_ys) {
  const Format& format = target.format;
  const bool is_ranged = !options.range.empty();
  const std::uint64_t random_count =
      format == kF64 ? std::max(kRandomDoubles, options.sample) : 1 << 25;
  std::vector<Family> families;
  families.reserve(fixed_ys.size());
  for (const Bits y : fixed_ys) families.push_back(every_x_for(target, interval, y));

  if (!families.empty() && (is_ranged || format != kF32)) return families;
  if (is_enumerable(target) && !is_ranged) return {all_inputs(target)};
  if (!target.has_y() && is_enumerable(interval)) {
    return {every_x_in(format, interval)};
  }
  if (target.takes_int() && format.width == 16) return {every_x_with_listed_n(format, interval)};
  if (is_ranged) return {random_inputs(target, interval, std::max(random_count, options.sample))};
  if (format == kF64) return double_families(target, random_count);

  if (families.empty()) {
    const Bits y = target.takes_int() ? from_int(-3) : format.encode(std::numbers::phi);
    families.push_back(every_x_for(target, interval, y));
  }
  families.insert(families.begin(), crossed_specials(target));
  families.push_back(everyday_inputs(target, random_count));
  families.push_back(target.takes_int() ? random_inputs(target, interval, random_count)
                                        : pairs_at_each_gap(format));
  for (Family& family : hard_floats(target.function->name)) families.push_back(std::move(family));
  return families;
}

// Equal shares, except that what a small family cannot use goes to the larger ones.
void sample_across(std::vector<Family>& families, std::uint64_t total) {
  std::vector<Family*> by_size;
  by_size.reserve(families.size());
  for (Family& family : families) by_size.push_back(&family);
  std::ranges::stable_sort(by_size, {}, &Family::size);
  std::size_t left = by_size.size();
  for (Family* family : by_size) {
    *family = sample_of(*family, total / left--);
    total -= family->size;
  }
}

// Whether these families, or a sample of that size, might miss a special input of their range.
bool have_gaps(const std::vector<Family>& families, Interval interval, std::uint64_t sample) {
  std::uint64_t size = 0;
  for (const Family& family : families) size += family.size;
  if (sample != 0 && sample < size) return true;
  return families[0].name != "specials" &&
         (families[0].name == "random" || !is_enumerable(interval));
}

void keep_only(std::vector<Family>& families, const std::vector<std::string>& names,
               const Target& target, bool has_cases) {
  std::vector<std::string> known(families.size());
  std::ranges::transform(families, known.begin(), &Family::name);
  if (has_cases) known.emplace_back("cases");
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) != 0) continue;
    fail("{} has no family '{}' in this sweep, only: {}", target.title(), name,
         fmt::join(known, ", "));
  }
  std::erase_if(families, [&](const Family& f) { return std::ranges::count(names, f.name) == 0; });
}

}  // namespace

Plan make_plan(const Target& target, const PlanOptions& options) {
  const Interval interval =
      options.range.empty() ? whole_format(target.format) : parse_range(options.range, target);
  std::vector<Bits> fixed_ys;
  for (const std::string& y : options.fixed_ys) {
    if (!target.has_y()) fail("--y needs two arguments; {} has one", target.label());
    fixed_ys.push_back(parse_argument(y, target, 1).bits);
  }
  std::vector<Family> families = options.own_families
                                     ? options.own_families(interval)
                                     : generated_families(target, options, interval, fixed_ys);
  const std::string first_name = families[0].name;
  if (!options.only_families.empty()) {
    keep_only(families, options.only_families, target, !options.case_files.empty());
  }
  const bool covers_domain = options.sample == 0 && !families.empty() && families[0].name == "all";
  // The first family is the one that holds the special inputs, unless --family has left it out.
  const bool needs_edges = !families.empty() && families[0].name == first_name &&
                           have_gaps(families, interval, options.sample);
  if (options.sample != 0) sample_across(families, options.sample);
  if (needs_edges) {
    families.push_back(special_inputs(target, interval, fixed_ys));
    families.back().name = "edges";
  }
  for (const CaseFile& file : options.case_files) families.push_back(file.read(target));
  std::erase_if(families, [](const Family& family) { return family.size == 0; });
  if (families.empty()) fail("{} has no input to try", target.title());
  return {.families = std::move(families), .interval = interval, .covers_domain = covers_domain};
}

}  // namespace lastbit
