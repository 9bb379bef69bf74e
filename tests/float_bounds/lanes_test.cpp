// Measures the bounds of the paths that run where lanes run together: lanes_f32.h in clc/math/.
#include <gtest/gtest.h>

#include "families/draws.hpp"
#include "float_bounds/probe.hpp"
#include "oracle/exact.hpp"

namespace lastbit::testing {
namespace {

using namespace detail;

constexpr int kSamples = 40000;

double relative_error(double estimate, const ExactFunction& function, double x, double y) {
  const Rounding exact = function.round(x, y, kF64);
  return distance_from(exact, estimate) / std::abs(exact.high * exact.ulp);
}

void expect_near_bound(double largest, double bound) {
  EXPECT_LT(largest, bound);
  EXPECT_GT(largest, bound / 2) << "the inputs would miss a bound that was too small";
}

// The error is largest where the exponent is, and most of it comes from the logarithm's polynomial.
TEST(Lanes, PowerIsWithinItsBound) {
  const ExactFunction pow("pow");
  double largest = 0;
  for (int i = 0; i < kSamples; ++i) {
    Draws draws(i);
    const double reach = i % 2 == 0 ? 1 : 127;
    const auto x = static_cast<float>(std::exp2(draws.uniform(-reach, reach)));
    const auto y = static_cast<float>(draws.uniform(-125.5, 125.5) / std::log2(x));
    const lbi_lane_power power = lbi_estimate_lane_power(x, y);
    const double estimate = std::ldexp(power.fraction, static_cast<int>(power.exponent));
    largest = std::max(largest, relative_error(estimate, pow, x, y));
  }
  expect_near_bound(largest, 0x1p-38);
}

TEST(Lanes, AngleIsWithinItsBound) {
  for (const auto& [name, unit] : {std::pair("atan2", LBI_RADIANS), {"atan2pi", LBI_HALF_TURNS}}) {
    const ExactFunction angle(name);
    double largest = 0;
    for (int i = 0; i < kSamples; ++i) {
      Draws draws(i);
      const double scale = std::exp2(draws.uniform(-149, 127));
      const auto y = static_cast<float>(draws.uniform(-1, 1) * scale);
      const auto x = static_cast<float>(draws.uniform(-1, 1) * (i % 4 == 0 ? 1 : scale));
      if (y == 0) continue;
      largest = std::max(largest, relative_error(lbi_estimate_lane_angle(y, x, unit), angle, y, x));
    }
    expect_near_bound(largest, 0x1p-40);
  }
}

TEST(Lanes, TheTestDoubtsEveryEstimateWithinItsReachOfAMidpoint) {
  for (const double midpoint : {1 + 0x1p-24, 2 - 0x1p-24, -0x1.234567p-90}) {
    for (const double share : {-0.999, 0.0, 0.999}) {
      EXPECT_TRUE(lbi_is_near_midpoint(midpoint * (1 + share * 0x1p-38), 38)) << share;
    }
    for (const double share : {-2.1, 2.1}) {
      EXPECT_FALSE(lbi_is_near_midpoint(midpoint * (1 + share * 0x1p-38), 38)) << share;
    }
  }
}

TEST(Lanes, SettleCommonInputs) {
  EXPECT_EQ(lbi_nan_if_unsure(lbi_pow_f32_lanes(-3, 3)), -27);
  EXPECT_EQ(lbi_nan_if_unsure(lbi_pow_f32_lanes(-1.5f, 2)), 2.25f);
  EXPECT_EQ(lbi_nan_if_unsure(lbi_powr_f32_lanes(7, 0)), 1);
  EXPECT_EQ(lbi_nan_if_unsure(lbi_rootn_f32_lanes(-8, 3)), -2);
  EXPECT_EQ(lbi_nan_if_unsure(lbi_atan2_f32_lanes(0, 5)), 0);
  EXPECT_EQ(lbi_nan_if_unsure(lbi_atan2pi_f32_lanes(-2, 0)), -0.5f);
}

}  // namespace
}  // namespace lastbit::testing
