// Measures the bounds of the paths that run where lanes run together: lanes_f32.h and
// masked_f32.h in clc/math/.
#include <gtest/gtest.h>

#include "families/draws.hpp"
#include "float_bounds/probe.hpp"
#include "oracle/exact.hpp"
#include "support/climb.hpp"

namespace lastbit::testing {
namespace {

using namespace detail;

constexpr int kSamples = 40000;

double relative_error(double estimate, const ExactFunction& function, double x, double y) {
  const Rounding exact = function.round(x, y, kF64);
  return distance_from(exact, estimate) / std::abs(exact.high * exact.ulp);
}

// `estimate` gives NaN where the path claims nothing.
void expect_near_bound(const char* name, double bound, auto draw, auto estimate) {
  const ExactFunction function(name);
  const auto error = [&](double x, double y) {
    const double value = estimate(static_cast<float>(x), static_cast<float>(y));
    return std::isnan(value) ? 0 : relative_error(value, function, x, y);
  };
  std::vector<Peak> peaks;
  for (int i = 0; i < kSamples; ++i) {
    Draws draws(i);
    const auto [x, y] = draw(draws);
    peaks.push_back({error(x, y), x, y});
  }
  const Peak worst = climb({&function_named(name), kF32}, peaks, kSamples / 4, error);
  EXPECT_LT(worst.height, bound) << name << std::hexfloat << " " << worst.x << " " << worst.y;
  EXPECT_GT(worst.height, bound / 2) << "the inputs would miss a bound that was too small";
}

// The error is largest where the exponent is, and most of it comes from the logarithm's polynomial.
TEST(Lanes, PowerIsWithinItsBound) {
  const auto draw = [](Draws& draws) {
    const double reach = draws.flip() ? 1 : 127;
    const auto x = static_cast<float>(std::exp2(draws.uniform(-reach, reach)));
    return std::pair(x, static_cast<float>(draws.uniform(-125.5, 125.5) / std::log2(x)));
  };
  expect_near_bound("pow", 0x1p-38, draw, [](float x, float y) -> double {
    const lbi_lane_power power = lbi_estimate_lane_power(x, y);
    const bool is_claim = x > 0 && std::abs(power.exponent) < 126;
    return is_claim ? std::ldexp(power.fraction, static_cast<int>(power.exponent)) : NAN;
  });
}

TEST(Lanes, AngleIsWithinItsBound) {
  const auto draw = [](Draws& draws) {
    const double scale = std::exp2(draws.uniform(-149, 127));
    const auto y = static_cast<float>(draws.uniform(-1, 1) * scale);
    const double run = draws.below(4) == 0 ? 1 : scale;
    return std::pair(y, static_cast<float>(draws.uniform(-run, run)));
  };
  for (const auto& row : {std::pair("atan2", LBI_RADIANS), {"atan2pi", LBI_HALF_TURNS}}) {
    expect_near_bound(row.first, 0x1p-40, draw, [&](float y, float x) -> double {
      return y == 0 ? NAN : lbi_estimate_lane_angle(y, x, row.second);
    });
  }
}

// The error of a step, from the square of the result. A long double holds that to 2^-62.
double step_error(lbi_stepped_root x, long double square) {
  return static_cast<double>(std::abs(2 * (std::sqrt(square) / x.root - 1) - x.step));
}

// The float furthest from a positive `exact` on one side, within `ulps` of it.
float loosely(long double exact, double ulps, bool is_above) {
  const long double limit = exact + std::ldexp(is_above ? ulps : -ulps, std::ilogb(exact) - 23);
  const auto near = static_cast<float>(limit);
  return (near > limit) == is_above ? std::nextafter(near, is_above ? 0 : HUGE_VALF) : near;
}

// With the worst roots that OpenCL allows. The rest of LBI_ROOT_STEP_ERROR is for the test itself,
// and for a division worse than this processor's.
TEST(Lanes, RootStepsAreWithinTheirBound) {
  double of_rsqrt = 0;
  double of_hypot = 0;
  for (int i = 0; i < kSamples; ++i) {
    Draws draws(i);
    const auto x = static_cast<float>(std::exp2(draws.uniform(-126, 127)));
    const float y = loosely(1 / std::sqrt(static_cast<long double>(x)), 5.5, draws.flip());
    of_rsqrt = std::max(of_rsqrt, step_error(lbi_step_to_rsqrt(x, y), 1.0L / x));

    const auto a = static_cast<float>(std::exp2(draws.uniform(-40, 63)));
    const auto b = static_cast<float>(a * std::exp2(draws.uniform(draws.flip() ? -1 : -30, 0)));
    const float r =
        loosely(std::sqrt(static_cast<long double>(std::fma(b, b, a * a))), 3, draws.flip());
    const long double square = 1.0L * a * a + 1.0L * b * b;
    of_hypot = std::max(of_hypot, step_error(lbi_step_to_hypot(a, b, r), square));
  }
  for (const double worst : {of_rsqrt, of_hypot}) {
    EXPECT_LT(std::log2(worst), -39.2);
    EXPECT_GT(std::log2(worst), -41.5) << "the inputs would miss a bound that was too small";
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
  EXPECT_EQ(lbi_nan_if_unsure(lbi_rsqrt_f32_masked(4)), 0.5f);
  EXPECT_EQ(lbi_nan_if_unsure(lbi_hypot_f32_masked(-3, 4)), 5);
  EXPECT_EQ(lbi_nan_if_unsure(lbi_hypot_f32_masked(0, 0)), 0);
}

}  // namespace
}  // namespace lastbit::testing
