// The default profile's float functions as C++, showing the double that each of them rounds.
#pragma once

#include <lastbit/functions.h>

#include <algorithm>
#include <map>
#include <string_view>
#include <vector>

#include "catalog/catalog.hpp"
#include "oracle/exact.hpp"
#include "port/cxx.h"

namespace lastbit::detail {

#include "arith/rounding.h"

inline double unrounded = 0;

inline float lbi_round_and_show(double value, lbi_rounding rounding) {
  unrounded = value;
  return lbi_round(value, rounding);
}

#define lbi_round lbi_round_and_show
#include "bodies.h"
#undef lbi_round

}  // namespace lastbit::detail

namespace lastbit::testing {

// How far an estimate is from the exact value, whatever its sign.
inline double distance_from(const Rounding& exact, double estimate) {
  const double value = std::copysign(estimate, exact.high) / exact.ulp;
  return std::abs((value - exact.high) - exact.low) * exact.ulp;
}

struct Probe {
  std::string_view name;
  float (*body)(float, detail::lbi_rounding);
  // Beyond these the argument is clamped, and the double stands for a result that rounds alike.
  float low = -HUGE_VALF;
  float high = HUGE_VALF;

  [[nodiscard]] float rounded(float x) const { return body(x, detail::LBI_TO_NEAREST); }

  // Up to its sign.
  [[nodiscard]] double unrounded(float x) const {
    body(x, detail::LBI_TO_NEAREST);
    return std::abs(detail::unrounded);
  }
};

inline Probe probe_of(std::string_view name, decltype(Probe::body) body) {
  constexpr float kNone = HUGE_VALF;
  static const std::map<std::string_view, std::pair<float, float>> clamps{
      {"exp", {-104, 89}},       {"exp2", {-151, 128}},    {"exp10", {-46, 39}},
      {"expm1", {-18, 89}},      {"sinh", {-90, 90}},      {"cosh", {-90, 90}},
      {"tanh", {-9.02f, 9.02f}}, {"erf", {-3.92f, 3.92f}}, {"erfc", {-kNone, 10.06f}},
      {"tgamma", {-42, 36}}};
  if (clamps.contains(name)) return {name, body, clamps.at(name).first, clamps.at(name).second};
  // The everyday range ends short of 10 only where the domain does.
  const Function& function = function_named(name);
  return {name, body, function.low > -10 ? static_cast<float>(function.low) : -kNone,
          function.high < 10 ? static_cast<float>(function.high) : kNone};
}

#define PROBE_UNARY(name) probe_of(#name, detail::lbi_##name##_f32),
#define PROBE_BINARY(name)
#define PROBE_WITH_INT(name)
#define PROBE_PAIR(name)
#define PROBE_WITH_SIGN(name)
#define PROBE(name, shape, ...) PROBE_##shape(name)

// Every function of one argument, but for the two whose sources have a proof in place of a bound.
inline const std::vector<Probe>& probes() {
  static const std::vector<Probe> all = [] {
    std::vector<Probe> found{LB_FUNCTIONS(PROBE)};
    std::erase_if(found,
                  [](const Probe& one) { return one.name == "sqrt" || one.name == "rsqrt"; });
    return found;
  }();
  return all;
}

inline const Probe& probe_named(std::string_view name) {
  return *std::ranges::find(probes(), name, &Probe::name);
}

}  // namespace lastbit::testing
