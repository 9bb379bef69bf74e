// Measures the error bounds that the float functions' sources state. With LASTBIT_EXHAUSTIVE set,
// the tests of whole functions try every float from 2^-32 up, which takes minutes.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <bit>
#include <cstdlib>
#include <regex>

#include "families/draws.hpp"
#include "float_bounds/probe.hpp"
#include "oracle/estimate.hpp"
#include "oracle/exact.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

struct Claim {
  double bound = 0;
  float worst_input = 0;
};

Claim claim_of(std::string_view name) {
  for (const auto& family : std::filesystem::directory_iterator(source_path("clc/math"))) {
    const Path file = family.path() / fmt::format("{}.cl", name);
    if (!std::filesystem::exists(file)) continue;
    const std::string text = std::regex_replace(read_file(file), std::regex("\n//"), "");
    std::smatch found;
    if (std::regex_search(text, found, std::regex(R"(under 2\^(-[\d.]+\d), worst at (\S+\d))"))) {
      return {std::exp2(std::stod(found[1])), std::strtof(found[2].str().c_str(), nullptr)};
    }
  }
  return {};
}

// lgamma's error is absolute near its zeros on the negative axis.
double scale_of(const Probe& probe, double x, double value) {
  return probe.name == "lgamma" && x < 0 ? std::max(std::abs(value), 1.0) : std::abs(value);
}

double exact_error(const Probe& probe, float x) {
  const Rounding exact = ExactFunction(probe.name).round(x, 0, kF64);
  return distance_from(exact, probe.unrounded(x)) / scale_of(probe, x, exact.high * exact.ulp);
}

// The input that is furthest from the filter's estimate, or NaN if no result is in float's range.
float roughly_worst(const Probe& probe, const std::vector<double>& x) {
  std::vector<double> estimates(x.size());
  find_estimate(probe.name)(x, {}, estimates);
  double largest = -1;
  float worst = NAN;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const double estimate = std::abs(estimates[i]);
    if (std::isnan(estimate) || estimate <= 0x1p-150 || estimate >= 0x1p128) continue;
    const auto input = static_cast<float>(x[i]);
    const double error =
        std::abs(probe.unrounded(input) - estimate) / scale_of(probe, x[i], estimate);
    if (error > largest) std::tie(largest, worst) = std::pair(error, input);
  }
  return worst;
}

class StatedBound : public ::testing::TestWithParam<Probe> {};

INSTANTIATE_TEST_SUITE_P(, StatedBound, ::testing::ValuesIn(probes()),
                         [](const auto& test) { return std::string(test.param.name); });

TEST_P(StatedBound, HoldsAgainstMpfr) {
  const Probe& probe = GetParam();
  const Claim claim = claim_of(probe.name);
  const bool is_exhaustive = std::getenv("LASTBIT_EXHAUSTIVE") != nullptr;
  const std::size_t batch = is_exhaustive ? 16384 : 512;

  float worst = claim.worst_input;
  double largest = claim.bound == 0 ? 0 : exact_error(probe, worst);
  std::vector<double> inputs;
  for (std::uint64_t bits = 1; bits >> 32 == 0;) {
    const auto x = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    const bool is_inside = x > probe.low && x < probe.high;
    if (is_inside) inputs.push_back(x);
    const int fine_step = is_inside && std::abs(x) >= 0x1p-32f ? 1 : 61;
    bits += is_exhaustive ? fine_step : 8191;
    if (inputs.size() < batch && bits >> 32 == 0) continue;
    const float suspect = roughly_worst(probe, inputs);
    inputs.clear();
    if (std::isnan(suspect)) continue;
    const double error = exact_error(probe, suspect);
    if (error > largest) std::tie(largest, worst) = std::pair(error, suspect);
  }
  fmt::print("{} is off by 2^{:.2f} at {:a}\n", probe.name, std::log2(largest), worst);
  EXPECT_LT(largest, claim.bound);
  EXPECT_GT(largest, claim.bound / 4) << "the stated worst input is not near the bound";
}

// |value / exact - 1|, where `exact` sets its first argument from its second.
template <typename Exact>
double relative_error(double value, double x, Exact exact) {
  Real result(120);
  mpfr_set_d(result.get(), x, MPFR_RNDN);
  exact(result.get(), result.get(), MPFR_RNDN);
  mpfr_d_div(result.get(), value, result.get(), MPFR_RNDN);
  mpfr_sub_ui(result.get(), result.get(), 1, MPFR_RNDN);
  return std::abs(mpfr_get_d(result.get(), MPFR_RNDN));
}

TEST(SharedReductions, AreWithinTheirBounds) {
  using namespace detail;
  for (int i = 0; i < 20000; ++i) {
    Draws draws(i);
    const double r = draws.uniform(-0.5, 0.5);
    const double steps = i % 2 == 0 ? 1 : 523;
    ASSERT_LT(relative_error(lbi_exp_join({1, r}, steps), r, mpfr_exp2), 0x1p-50) << r;
    const double w = std::exp2(i % 3 == 0 ? 200 * r : r);
    const double logarithm = lbi_log_in_steps(lbi_log_split(w), steps) / steps;
    ASSERT_LT(relative_error(logarithm, w, mpfr_log2), std::exp2(-49.5)) << w;
    const auto x = std::bit_cast<float>(static_cast<std::uint32_t>(1 + draws.below(0x7f7fffff)));
    ASSERT_LT(relative_error(1.0 / lbi_inverse_cbrt_estimate(x), x, mpfr_cbrt), 0x1p-18) << x;
  }
}

TEST(SharedReductions, RadiansLoseLittleBeyondTwoRoundings) {
  using namespace detail;
  for (int i = 0; i < 20000; ++i) {
    const auto x = static_cast<float>(std::exp2(Draws(i).uniform(0, 127.99)));
    const lbi_radians angle = lbi_prepare_radians(x);
    const double offset = lbi_radians_offset(angle, std::fma(x, angle.high, 0x1.8p52), 0x1.8p52);
    Real error(300);
    mpfr_const_pi(error.get(), MPFR_RNDN);
    mpfr_d_div(error.get(), x, error.get(), MPFR_RNDN);
    mpfr_sub_d(error.get(), error.get(), offset, MPFR_RNDN);
    Real whole(300);
    mpfr_round(whole.get(), error.get());
    mpfr_sub(error.get(), error.get(), whole.get(), MPFR_RNDN);
    ASSERT_LT(std::abs(mpfr_get_d(error.get(), MPFR_RNDN)), 0x1p-58 + std::abs(offset) * 0x1p-51)
        << x;
    ASSERT_LT(std::abs(offset), 0.56) << x;
  }
}

// x m^2 - 1 is twice the relative distance from rsqrt(x) to the midpoint m, and the fma is exact.
TEST(SharedReductions, NoRsqrtIsNearAMidpoint) {
  double least = 1;
  for (auto bits = std::bit_cast<std::uint32_t>(1.0f); bits < std::bit_cast<std::uint32_t>(4.0f);
       ++bits) {
    const double x = std::bit_cast<float>(bits);
    const double m = (std::floor(0x1p24 / std::sqrt(x)) + 0.5) * 0x1p-24;
    least = std::min(least, std::abs(std::fma(x * m, m, -1)) / 2);
  }
  EXPECT_GT(least, 0x1p-52);
}

}  // namespace
}  // namespace lastbit::testing
