// The default profile's float functions as C++, showing the double that each of them rounds.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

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

#define PROBE(name, ...) \
  Probe { #name, detail::lbi_##name##_f32, __VA_ARGS__ }
// clang-format off
inline constexpr std::array kProbes{
    PROBE(exp, -104, 89), PROBE(exp2, -151, 128), PROBE(exp10, -46, 39), PROBE(expm1, -18, 89),
    PROBE(log, 0), PROBE(log2, 0), PROBE(log10, 0), PROBE(log1p, -1),
    PROBE(sin), PROBE(cos), PROBE(tan), PROBE(sinpi), PROBE(cospi), PROBE(tanpi),
    PROBE(asin, -1, 1), PROBE(acos, -1, 1), PROBE(atan),
    PROBE(asinpi, -1, 1), PROBE(acospi, -1, 1), PROBE(atanpi),
    PROBE(sinh, -90, 90), PROBE(cosh, -90, 90), PROBE(tanh, -9.02f, 9.02f),
    PROBE(asinh), PROBE(acosh, 1), PROBE(atanh, -1, 1),
    PROBE(erf, -3.92f, 3.92f), PROBE(erfc, -HUGE_VALF, 10.06f),
    PROBE(tgamma, -42, 36), PROBE(lgamma), PROBE(cbrt)};
// clang-format on
#undef PROBE

inline const Probe& probe_named(std::string_view name) {
  return *std::ranges::find(kProbes, name, &Probe::name);
}

}  // namespace lastbit::testing
