#include "catalog/catalog.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

#include "support/fail.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

constexpr auto kFunctions = std::to_array<Function>({
#include "catalog.inc"
});

// Edits between two words; swapping neighbours is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::span<const Function> all_functions() { return kFunctions; }

const Function& function_named(std::string_view name) {
  const std::string typed = lower_case(name.substr(0, 32));
  const auto distance = [&](const Function& f) { return edit_distance(typed, f.name); };
  const Function& nearest = *std::ranges::min_element(kFunctions, {}, distance);
  if (nearest.name == typed) return nearest;
  fail("no function '{}'.{} `lastbit list` shows them all.", name,
       distance(nearest) <= 2 ? fmt::format(" Did you mean '{}'?", nearest.name) : "");
}

std::vector<std::string> Function::argument_names() const {
  if (arity() == 1) return {"x"};
  if (name.starts_with("atan2")) return {"y", "x"};
  return {"x", shape == Shape::WITH_INT ? "n" : "y"};
}

std::string Function::call(std::string_view callee) const {
  constexpr std::array kArguments{"x", "x, y", "x, n", "x, &y", "x, &n"};
  return fmt::format("{}({})", callee, kArguments.at(static_cast<std::size_t>(shape)));
}

std::string Target::reference() const {
  if (function->shape == Shape::WITH_SIGN) return result == 0 ? "lgamma" : "gamma_sign";
  if (function->shape != Shape::PAIR) return std::string(function->name);
  const std::string_view suffix = function->name.substr(std::string_view("sincos").size());
  return fmt::format("{}{}", result == 0 ? "sin" : "cos", suffix);
}

std::string Target::label() const {
  if (function->results() == 1) return std::string(function->name);
  return fmt::format("{}.{}", function->name, reference());
}

double Target::spec_ulp() const {
  if (format == kBf16) fail("OpenCL sets no error limits for bf16: give --max-ulp a number");
  double limit = function->f32_ulp;
  if (format == kF16) limit = function->f16_ulp;
  if (format == kF64) limit = function->f64_ulp;
  return limit == 0 ? std::numeric_limits<double>::infinity() : limit;
}

std::vector<Target> targets_of(const Function& function, const Format& format) {
  std::vector<Target> targets{{&function, format, 0}};
  if (function.results() == 2) targets.push_back({&function, format, 1});
  return targets;
}

}  // namespace lastbit
