// The nofp64 profile's quick paths, as C++, with reciprocals and square roots as wrong as OpenCL
// allows, and with and without fma. LASTBIT_EXHAUSTIVE makes the samples a hundred times larger.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "catalog/catalog.hpp"
#include "families/draws.hpp"
#include "oracle/estimate.hpp"
#include "oracle/exact.hpp"
#include "support/climb.hpp"
#include "without_fma.hpp"

namespace lastbit::detail {

namespace {
float moved(double exact, int ulps) {
  const uint bits = as_uint(static_cast<float>(exact));
  const bool is_up = ((bits * 0x9e3779b1U) >> 31) != 0;
  return std::isnormal(as_float(bits)) ? as_float(is_up ? bits + ulps : bits - ulps)
                                       : as_float(bits);
}

bool has_fma = true;

float estimates_fma(float a, float b, float c) {
  return has_fma ? lbi_fma(a, b, c) : lbi_fma_by_halves(a, b, c);
}
double estimates_fma(double a, double b, double c) { return lbi_fma(a, b, c); }
}  // namespace

#include "arith/bits.h"
#undef lbi_near_fma
#undef lbi_loose_fma
#define lbi_near_fma estimates_fma
#define lbi_loose_fma(a, b, c) (has_fma ? lbi_fma(a, b, c) : (a) * (b) + (c))
#define lbi_approximate_reciprocal(x) moved(1.0 / (x), 2)
#define lbi_approximate_rsqrt(x) moved(1 / std::sqrt(static_cast<double>(x)), 5)
#include "arith/estimate_nofp64.h"
#include "arith/far_estimate.h"

// The estimate that was last rounded.
namespace {
lbi_ff_estimate last_estimate;

template <typename T>
T shown(T x) {
  if constexpr (std::is_same_v<T, lbi_ff_estimate>) last_estimate = x;
  return x;
}
}  // namespace

#define lbi_try_to_round(...) lbi_try_to_round(shown(__VA_ARGS__))
#include "bodies.h"

namespace {
struct Attempt {
  lbi_ff_estimate estimate;
  bool is_sure;
};

template <auto Stage>
Attempt attempt(float x, double y) {
  bool is_sure = false;
  if constexpr (std::is_invocable_v<decltype(Stage), float>) {
    is_sure = lbi_try_to_round(Stage(x)).is_sure;
  } else {
    is_sure = lbi_try_to_round(Stage(x, y)).is_sure;
  }
  return {last_estimate, is_sure};
}
}  // namespace

}  // namespace lastbit::detail

namespace lastbit::testing {
namespace {

using detail::lbi_ff_estimate;

struct QuickPath {
  std::string_view name;
  detail::Attempt (*attempt)(float x, double y);

  [[nodiscard]] bool is_sure(double x, double y) const {
    return attempt(static_cast<float>(x), y).is_sure;
  }
  [[nodiscard]] lbi_ff_estimate estimate(double x, double y) const {
    lbi_ff_estimate found = attempt(static_cast<float>(x), y).estimate;
    if (name == "erfc") found.scale = 0x1p-64f;  // It scales its result after the test.
    return found;
  }
};

// Larger arguments are clamped, as their results round alike. erfc's become subnormal.
float saturation_of(std::string_view name) {
  static const std::map<std::string_view, float> all{
      {"expm1", 18}, {"tanh", 9.25}, {"erf", 4}, {"erfc", 9.19}};
  return all.contains(name) ? all.at(name) : HUGE_VALF;
}

// From trying every input. The search stops well short of it.
constexpr float kWorstOfLgamma = 0x1.c7e19cp+2;

#define PATH(name, ...) QuickPath{#name, detail::attempt<detail::lbi_##name##_nofp64_quick>},
constexpr std::array kPaths{LBI_NOFP64_QUICK(PATH)};

struct Arguments {
  double x;
  double y;
};

double to_float(double x) { return static_cast<float>(x); }

Arguments everyday(const Function& function, Draws& draws) {
  const double x = to_float(draws.uniform(function.low, function.high));
  const double y = draws.uniform(-10, 10);
  return {x, function.shape == Shape::WITH_INT ? std::copysign(std::ceil(std::abs(y)), y)
                                               : to_float(y)};
}

// Everyday inputs, those of moderate and of any size, those near 1, and powers of any size.
Arguments varied(const Function& function, Draws& draws) {
  const auto of_size = [&draws](double low, double high) {
    const double size = std::exp2(draws.uniform(low, high));
    return to_float(size * draws.sign());
  };
  Arguments drawn = everyday(function, draws);
  const int kind = draws.between(0, 7);
  if (kind == 0) return drawn;
  if (kind == 1)
    return {of_size(-126, 128), function.shape == Shape::BINARY ? of_size(-126, 128) : drawn.y};
  if (kind == 2) drawn.x = of_size(-30, 30);
  if (kind == 3) drawn.x = to_float(1 + of_size(-24, -1));
  if (kind > 3) drawn.x = of_size(-9, 7);
  if (function.name.starts_with("pow")) {
    const double y = std::clamp(draws.uniform(-126, 126) / std::log2(std::abs(drawn.x)), -1e9, 1e9);
    drawn.y = function.shape == Shape::WITH_INT ? std::round(y) : to_float(y);
  }
  return drawn;
}

// The share of its bound that an estimate uses, where the exact result is high + low.
double share_used(const lbi_ff_estimate& estimate, double high, double low, double doubt) {
  const double error =
      (estimate.value.high - high / estimate.scale) + (estimate.value.low - low / estimate.scale);
  const double lost = 0x1p-24 * std::abs(estimate.value.low);
  const double excess = std::abs(error) + lost - doubt * std::abs(estimate.value.high);
  return excess <= 0 ? 0 : excess / estimate.error;
}

class Nofp64Bound : public ::testing::TestWithParam<std::tuple<QuickPath, bool>> {
 protected:
  Nofp64Bound() { detail::has_fma = std::get<bool>(GetParam()); }
  ~Nofp64Bound() override { detail::has_fma = true; }
};

INSTANTIATE_TEST_SUITE_P(, Nofp64Bound,
                         ::testing::Combine(::testing::ValuesIn(kPaths), ::testing::Bool()),
                         [](const auto& test) {
                           return std::string(std::get<QuickPath>(test.param).name) +
                                  (std::get<bool>(test.param) ? "" : "_without_fma");
                         });

// The filter guides the search, and MPFR measures where that ends.
TEST_P(Nofp64Bound, HoldsAgainstMpfr) {
  const auto& path = std::get<QuickPath>(GetParam());
  const Function& function = function_named(path.name);
  const int samples = std::getenv("LASTBIT_EXHAUSTIVE") == nullptr ? 102400 : 10240000;
  const float saturation = saturation_of(path.name);
  const Estimate filter = find_estimate(path.name);
  const auto rough_share = [&](double x, double y) -> double {
    if (std::abs(x) > saturation || !path.is_sure(x, y)) return 0;
    double filtered = 0;
    filter({&x, 1}, {&y, 1}, {&filtered, 1});
    EXPECT_FALSE(std::isnan(filtered)) << std::hexfloat << x << " " << y;
    return share_used(path.estimate(x, y), filtered, 0, 0x1p-50);
  };

  std::vector<Peak> peaks(100);
  for (int i = 0; i < samples; ++i) {
    Draws draws(i);
    const auto [drawn, y] = varied(function, draws);
    const double x = std::clamp<double>(drawn, -saturation, saturation);
    Peak& peak = peaks[i % peaks.size()];
    if (const double share = rough_share(x, y); share >= peak.height) peak = {share, x, y};
  }
  if (path.name == "lgamma") peaks.push_back({rough_share(kWorstOfLgamma, 0), kWorstOfLgamma});
  peaks.push_back(climb({&function, kF32}, peaks, samples / 4, rough_share));
  for (auto& [share, x, y] : peaks) {
    const Rounding exact = ExactFunction(path.name).round(x, y, kF64);
    // An error under 2^-60 is that of a tiny x which is its own result, far from any midpoint.
    share = share_used(path.estimate(x, y), exact.high * exact.ulp, exact.low * exact.ulp, 0x1p-60);
  }
  const Peak worst = std::ranges::max(peaks, {}, &Peak::height);
  const std::string report = fmt::format("{} uses {:.2f} of its bound at {:a}, {:a}", path.name,
                                         worst.height, worst.x, worst.y);
  fmt::print("{}\n", report);
  EXPECT_LT(worst.height, 1) << report;
  EXPECT_GT(worst.height, 0.05) << report;
}

// A GPU runs the rare path for all 32 lanes of a group if one of them needs it.
TEST(Nofp64RarePath, IsTakenByFewGroupsOfEverydayInputs) {
  constexpr int kGroups = 4000;
  double sum = 0;
  for (const QuickPath& path : kPaths) {
    const Function& function = function_named(path.name);
    int slow = 0;
    for (int group = 0; group < kGroups; ++group) {
      Draws draws(group);
      bool is_slow = false;
      for (int lane = 0; lane < 32; ++lane) {
        const Arguments at = everyday(function, draws);
        is_slow |= !path.is_sure(at.x, at.y);
      }
      slow += is_slow ? 1 : 0;
    }
    fmt::print("{:8} {:5.1f}% of groups\n", path.name, 100.0 * slow / kGroups);
    EXPECT_LT(slow, kGroups / 10) << path.name;
    sum += 1.0 * slow / kGroups;
  }
  fmt::print("mean     {:5.1f}%\n", 100 * sum / kPaths.size());
}

}  // namespace
}  // namespace lastbit::testing
