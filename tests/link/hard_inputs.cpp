#include "hard_inputs.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "families/generic.hpp"
#include "families/plan.hpp"
#include "oracle/oracle.hpp"

namespace lastbit::testing {
namespace {

void append_sample(const Family& family, std::size_t count, HardInputs& inputs) {
  const Family sample = sample_of(family, std::min<std::uint64_t>(count, family.size));
  const std::size_t first = inputs.x.size();
  inputs.x.resize(first + sample.size);
  inputs.y.resize(first + sample.size);
  sample.fill(0, std::span(inputs.x).subspan(first), std::span(inputs.y).subspan(first));
}

// From each chunk of everyday inputs, the one whose result is nearest to a midpoint.
void fill_with_near_ties(const Target& target, HardInputs& inputs) {
  const Oracle oracle = make_oracle(target.reference(), target.format, target.takes_int());
  const Family everyday = everyday_inputs(target, kHardInputs * kChunk);
  const auto roundings = std::make_unique<Roundings>();
  const std::size_t size = oracle.has_filter() ? kChunk / 2 : 16;
  std::vector<Bits> x(size);
  std::vector<Bits> y(size);
  while (inputs.x.size() < kHardInputs) {
    everyday.fill(inputs.x.size() * kChunk, x, y);
    oracle.round(x, std::span(y).first(target.function->arity() == 2 ? size : 0), *roundings);
    std::size_t hardest = 0;
    double least = 1;
    for (std::size_t i = 0; i < size; ++i) {
      const double fraction =
          roundings->high[i] - std::floor(roundings->high[i]) + roundings->low[i];
      const double distance = std::abs(std::abs(fraction) - 0.5);
      if (distance < least) {
        least = distance;
        hardest = i;
      }
    }
    inputs.x.push_back(x[hardest]);
    inputs.y.push_back(y[hardest]);
  }
}

HardInputs find_hard_inputs(const Function& function, const Format& format) {
  const std::vector<Target> targets = targets_of(function, format);
  const Target& first = targets.front();
  HardInputs inputs;
  append_sample(crossed_specials(first), 120, inputs);
  append_sample(random_inputs(first, whole_format(format), 40), 40, inputs);
  // Ties and constructed near-ties, which reach the rare paths.
  if (function.arity() == 2) {
    const std::vector<Family> families = make_plan(first, {}).families;
    for (const Family& family : families) append_sample(family, 64 / families.size(), inputs);
  }
  fill_with_near_ties(first, inputs);

  for (const Target& target : targets) {
    const Oracle mpfr = make_oracle(target.reference(), format, target.takes_int(), false);
    std::vector<Bits>& expected = inputs.expected.emplace_back();
    for (std::size_t i = 0; i < kHardInputs; ++i) {
      expected.push_back(mpfr.round_exactly(inputs.x[i], inputs.y[i]).nearest);
    }
  }
  return inputs;
}

}  // namespace

const HardInputs& hard_inputs(const Function& function, const Format& format) {
  static std::map<std::pair<std::string_view, std::string_view>, HardInputs> found;
  const auto [entry, is_new] = found.try_emplace({function.name, format.name});
  if (is_new) entry->second = find_hard_inputs(function, format);
  return entry->second;
}

}  // namespace lastbit::testing
