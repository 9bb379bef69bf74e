// Each quick and middle path in double keeps to its error bound, and seldom gives up.
// LASTBIT_BOUND_SAMPLES sets the number of inputs, and the climb from the worst grows with it.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "measure.hpp"

namespace lastbit::bounds {
namespace {

int sample_size() {
  const char* text = std::getenv("LASTBIT_BOUND_SAMPLES");
  return text != nullptr ? std::stoi(text) : 7000;
}

constexpr double kLimit = 15.0 / 16;  // See clc/arith/estimate.h.

const Path& path_named(std::string_view name) {
  return *std::ranges::find(paths(), name, &Path::name);
}

class Bound : public ::testing::TestWithParam<Path> {};

TEST_P(Bound, Holds) {
  const Path& path = GetParam();
  const Measurement found = measure(path, searching_inputs(path, sample_size()), 3 * sample_size());
  fmt::print("{}: {:.3f} of the bound at {:a}, {:a}, among {}\n", path.name, found.worst.height,
             found.worst.x, found.worst.y, found.measured);
  EXPECT_LT(found.worst.height, kLimit);
  EXPECT_GT(found.measured, sample_size() / 4);
  EXPECT_GT(found.worst.height, path.is_tight ? 1.0 / 16 : 0)
      << "the inputs would miss a bound that was 16 times too small";
  for (const Input input : found.misrounded) {
    ADD_FAILURE() << fmt::format("misrounded at {:a}, {:a}", input.x, input.y);
  }
}

TEST_P(Bound, SettlesEverydayInputs) {
  const Path& path = GetParam();
  const std::vector<Input> inputs = everyday_inputs(path, 10 * sample_size());
  const auto given_up = std::ranges::count_if(
      inputs, [&](Input input) { return std::isnan(path.rounded(input.x, input.y)); });
  fmt::print("{}: gave up {} of {}\n", path.name, given_up, inputs.size());
  EXPECT_LT(given_up, inputs.size() / 4096);
}

INSTANTIATE_TEST_SUITE_P(Double, Bound, ::testing::ValuesIn(paths()),
                         [](const auto& test) { return test.param.name; });

void expect_settled(std::initializer_list<const char*> names, const std::vector<double>& xs,
                    double y = 0) {
  for (const char* name : names) {
    for (const double x : xs) {
      const Path& path = path_named(name);
      EXPECT_FALSE(std::isnan(path.rounded(x, y))) << name << " " << x;
      EXPECT_TRUE(measure(path, {{x, y}}).misrounded.empty()) << name << " " << x;
    }
  }
}

TEST(QuickPaths, SettleCommonInputs) {
  const std::vector<double> small = {0.0, -0.0, 1e-10, -1e-20, 1e-200};
  expect_settled({"exp", "exp2", "exp10", "expm1", "log1p", "erf", "erfc", "cbrt"}, small);
  expect_settled({"sin", "cos", "tan", "sinpi", "cospi", "tanpi"}, small);
  expect_settled({"asin", "acos", "atan", "asinpi", "acospi", "atanpi"}, small);
  expect_settled({"sinh", "cosh", "tanh", "asinh", "atanh"}, small);
  expect_settled({"atan2", "atan2pi"}, {0.0, -0.0, 1, -1}, -1);
  expect_settled({"expm1", "erfc"}, {-1e4, -HUGE_VAL});
  expect_settled({"tanh", "erf", "erfc", "atan"}, {30, -30, 1e300});
  expect_settled({"asin", "acos"}, {1, -1});
  expect_settled({"log", "log2", "log10", "acosh", "tgamma", "lgamma", "rsqrt", "cbrt"},
                 {1, 2, 4, 8, 10, 1 + 1e-9});
  expect_settled({"sinpi", "cospi", "tanpi"}, {1, -1, 2, -2, 0.25, 1e9});
  expect_settled({"pow", "pown"}, {0.0, -0.0, 1, -1, 3, -1.5, 0.1, 1e100}, 2);
  expect_settled({"pow", "powr", "pown", "rootn"}, {0, 1, 8, 27}, 3);
  expect_settled({"sin_middle", "cos_middle", "tan_middle"}, {M_PI, M_PI_2, 1e22, -1.7e308});
}

// The reduced argument is just over a power of two, and every rounding goes the same way.
TEST(QuickPaths, HoldAroundTheWorstInputKnown) {
  constexpr double kWorst = 0x1.e813f27128ec3p+4;
  for (const auto& [name, x] :
       {std::pair{"expm1", kWorst}, {"exp", kWorst}, {"tanh", kWorst / 2}}) {
    const Measurement found = measure(path_named(name), {{x, 0}}, sample_size());
    EXPECT_LT(found.worst.height, kLimit) << name;
    EXPECT_TRUE(found.misrounded.empty()) << name;
  }
}

TEST(QuickPaths, TheClimbFindsAFaultThatTheSampleMisses) {
  Path faulty = path_named("exp2");
  faulty.estimate = [right = faulty.estimate](double x, double y) {
    Claim claim = right(x, y);
    claim.error *= 16;
    claim.low += claim.error * std::max(0.0, -std::log2(std::abs(x - 3.3)) / 24);
    return claim;
  };
  const std::vector<Input> inputs = searching_inputs(faulty, 7000);
  EXPECT_LT(measure(faulty, inputs).worst.height, kLimit);
  EXPECT_GT(measure(faulty, inputs, 21000).worst.height, 1);
}

TEST(QuickPaths, AFaultInOneRowOfATableIsFound) {
  Path faulty = path_named("exp2");
  faulty.estimate = [right = faulty.estimate](double x, double y) {
    Claim claim = right(x, y);
    if (std::fmod(std::round(256 * x), 256) == 77) claim.low += 0x1p-68;
    return claim;
  };
  EXPECT_GT(measure(faulty, searching_inputs(faulty, 7000)).worst.height, 1);
}

TEST(QuickPaths, AResultThatSkipsTheRoundingTestIsFound) {
  Path faulty = path_named("exp");
  faulty.rounded = [right = faulty.estimate](double x, double y) {
    const Claim claim = right(x, y);
    return (claim.high + claim.low) * claim.scale;
  };
  // e^x is a little over 1 + x, which is a midpoint.
  EXPECT_EQ(measure(faulty, {{0x1p-53, 0}}).misrounded.size(), 1);
}

}  // namespace
}  // namespace lastbit::bounds
