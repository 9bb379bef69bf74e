// Each case follows its definition bit for bit, and a million of its draws fit the exact
// distribution. The seeds are fixed, and a score passes 4 once in 30,000 samples.
#include <cfloat>
#include <cmath>
#include <numeric>

#include "drawing.hpp"
#include "exact.hpp"
#include "reference_distributions.hpp"

namespace lastbit::testing {
namespace {

using reference::CountElement;
using reference::misfit;
using reference::quantiles_of;
using reference::RealElement;

constexpr std::size_t kMillion = 1'000'000;
constexpr double kEndless = INFINITY;

// Starts within a block, and passes 2^32 blocks.
NativeStream next_start() {
  static std::uint64_t seed = 0;
  return {.seed = ++seed << 31, .number = 5, .offset = (1ULL << 34) - 301};
}

template <typename T, typename Element, typename Drawn>
std::vector<T> checked_sample(Type type, const Drawn& distribution, std::size_t count = kMillion) {
  const NativeStream start = next_start();
  const cl::Buffer buffer(test_device().context, CL_MEM_WRITE_ONLY, count * sizeof(T));
  NativeStream stream = start;
  test_filler().fill(buffer, count, type, distribution, stream);
  EXPECT_EQ(stream.offset, start.offset + count);
  std::vector<T> sample = from_device<T>(buffer);
  for (std::size_t i = 0; i < count; i += i < 600 ? 1 : 9973) {
    const auto expected = Element({start.seed, start.number, start.offset + i})(distribution);
    const bool may_be_flushed = std::is_same_v<T, float> && !has_subnormals(test_device().handle) &&
                                std::hypot(expected, sample[i]) < 0x1p-100;
    if (sample[i] != expected && !may_be_flushed) {
      ADD_FAILURE() << "element " << i << " is " << +sample[i] << ", not " << expected;
      break;
    }
  }
  return sample;
}

// Calls judge(sample, is_double) for each type.
template <typename Drawn, typename Judge>
void for_reals(const Drawn& distribution, const Judge& judge, std::size_t count = kMillion) {
  const auto floats = checked_sample<float, RealElement<float>>(Type::f32, distribution, count);
  judge(std::vector<double>(floats.begin(), floats.end()), false);
  if (!device_has(Type::f64)) return;
  judge(checked_sample<double, RealElement<double>>(Type::f64, distribution, count), true);
}

TEST(Distributions, EveryExampleFollowsItsDefinitionInEveryType) {
  for (const Draw& draw : every_example()) {
    const NativeStream start{.seed = 77, .number = 5, .offset = (1ULL << 34) - 21};
    Values expected;
    for (NativeStream at = start; at.offset < start.offset + 50; ++at.offset) {
      std::ranges::copy(reference::element(draw, at), std::back_inserter(expected));
    }
    EXPECT_EQ(fill(draw, NativeStream(start), 50), expected) << name_of(draw);
  }
}

// This does not compile while a distribution of the table has no exact form. statistics_test.cpp
// judges the basic ones.
TEST(Distributions, EveryExampleFits) {
  for (const Family& family : families()) {
    SCOPED_TRACE(family.name);
    std::visit(
        [&]<typename Given>(const Given& given) {
          if constexpr (reference::Count<Given>) {
            const Values bits = fill({family.usual_type, given}, next_start(), kMillion);
            const std::vector<std::int64_t> sample(bits.begin(), bits.end());
            EXPECT_LT(misfit(sample, quantiles_of(given)), 4);
          } else if constexpr (!reference::Basic<Given>) {
            for_reals(given, [&](const auto& sample, bool is_double) {
              EXPECT_LT(misfit(sample, quantiles_of(given, is_double)), 4) << is_double;
            });
          }
        },
        family.example);
  }
}

TEST(Distributions, Lognormal) {
  for (const Lognormal given : {Lognormal{0.5, 1.5}, {-20, 12}}) {
    for_reals(given, [&](const auto& sample, bool is_double) {
      EXPECT_LT(misfit(sample, quantiles_of(given, is_double)), 4);
    });
  }
}

TEST(Distributions, TruncatedNormal) {
  for (const TruncatedNormal given : {TruncatedNormal{-2, 2},
                                      {0.75, 3, 1, 1},
                                      {-0.03125, 2.5},
                                      {0, kEndless},
                                      {0.5, 1.25},
                                      {-9, -8, 1, 2},
                                      {40, 41},
                                      {100, 100.0078125},
                                      {-kEndless, 0, 1e9, 0.5},
                                      {0, 1, -0x1p90, 1},
                                      {-0x1p127, 0x1p127, 0x1p127, 0x1p127}}) {
    const auto& [min, max, mean, deviation] = given;
    SCOPED_TRACE(fmt::format("[{}, {}), mean {}, std {}", min, max, mean, deviation));
    for_reals(given, [&](const auto& sample, bool is_double) {
      EXPECT_LT(misfit(sample, quantiles_of(given, is_double)), 4) << is_double;
      EXPECT_EQ(reference::count_outside(sample, given.min, given.max), 0);
    });
  }
}

TEST(Distributions, Gamma) {
  for (const Gamma given : {Gamma{0x1p-10, 1},
                            {0x1p-6, 0x1p-60},
                            {0.5, 3},
                            {1, 1},
                            {2.5, 0.25},
                            {300, 1},
                            {1e5, 7},
                            {1e9, 1}}) {
    SCOPED_TRACE(fmt::format("alpha {}", given.alpha));
    for_reals(given, [&](const auto& sample, bool is_double) {
      EXPECT_LT(misfit(sample, quantiles_of(given, is_double)), 4) << is_double;
      EXPECT_EQ(reference::count_outside(sample, 0, kEndless), 0);
    });
  }
}

TEST(Distributions, Beta) {
  for (const Beta given :
       {Beta{0x1p-10, 0x1p-9}, {0.5, 0.5}, {2, 3}, {0.0625, 1e5}, {40, 0.125}, {1e6, 3e6}}) {
    SCOPED_TRACE(fmt::format("alpha {}, beta {}", given.alpha, given.beta));
    for_reals(given, [&](const auto& sample, bool is_double) {
      EXPECT_LT(misfit(sample, quantiles_of(given, is_double)), 4) << is_double;
      EXPECT_EQ(reference::count_outside(sample, 0, 1 + DBL_EPSILON), 0);
    });
  }
}

// A distribution this wide or narrow is all at its limit.
TEST(Distributions, TheEndsOfTheParametersRangesGiveTheLimits) {
  const auto expect_mean = [](const auto& distribution, double mean, double tolerance) {
    for_reals(
        distribution,
        [&](const auto& sample, bool /*is_double*/) {
          EXPECT_NEAR(std::reduce(sample.begin(), sample.end()) / 4096, mean, tolerance);
        },
        4096);
  };
  expect_mean(Beta{FLT_MIN, 3 * FLT_MIN}, 0.25, 0.03);
  expect_mean(Beta{FLT_MAX, FLT_MAX}, 0.5, 1e-9);
  expect_mean(Beta{FLT_MAX, FLT_MIN}, 1, 0);
  expect_mean(Gamma{FLT_MIN, FLT_MIN}, 0, 0);
  expect_mean(Gamma{FLT_MAX, FLT_MAX}, 1, 1e-9);
  expect_mean(TruncatedNormal{1, 2, -FLT_MAX, FLT_MIN}, 1, 0);
  expect_mean(TruncatedNormal{1, 2, 0, FLT_MAX}, 1.5, 0.02);
  expect_mean(Lognormal{-1e30, 1}, 0, 0);
}

TEST(Distributions, Bernoulli) {
  for (const double p : {0.0, 1e-300, 1e-4, 0.3, 1 - 1e-4, 1 - 1e-16, 1.0}) {
    const auto sample = checked_sample<std::uint8_t, CountElement>(Type::u8, Bernoulli{p});
    EXPECT_NEAR(std::accumulate(sample.begin(), sample.end(), 0), p * kMillion,
                4 * std::sqrt(kMillion * p * (1 - p)) + 1e-9);
  }
}

// A sampler that scales a float would skip counts where the deviation is large.
void expect_even_low_bits(const std::vector<std::int64_t>& sample) {
  reference::Quantiles<std::int64_t> even;
  for (int k = 0; k < 255; ++k) {
    even.values.push_back(k);
    even.mass.push_back((k + 1) / 256.0);
  }
  std::vector<std::int64_t> low_bits = sample;
  for (std::int64_t& count : low_bits) count &= 255;
  EXPECT_LT(misfit(low_bits, even), 4);
}

TEST(Distributions, Poisson) {
  for (const double rate : {1e-4, 0.7, 7.999, 8.0, 11.6, 100.3, 5e9 + 0.5, 1e15, 9.2e18}) {
    const auto sample = checked_sample<std::int64_t, CountElement>(Type::s64, Poisson{rate});
    EXPECT_LT(misfit(sample, quantiles_of(Poisson{rate})), 4) << rate;
    if (rate > 1e9) expect_even_low_bits(sample);
  }
  checked_sample<std::int32_t, CountElement>(Type::s32, Poisson{2.146e9}, 1000);
  const auto none = checked_sample<std::int32_t, CountElement>(Type::s32, Poisson{0}, 1000);
  EXPECT_EQ(none, std::vector<std::int32_t>(1000, 0));
}

TEST(Distributions, Binomial) {
  for (const Binomial given : {Binomial{1, 0.3},
                               {15, 0.5},
                               {16, 0.5},
                               {40, 0.7},
                               {1000, 0.009},
                               {1LL << 40, 1e-12},
                               {1LL << 40, 1 - 1e-12},
                               {INT64_MAX, 1e-17},
                               {(1LL << 62) + 1, 1 - 1e-9},
                               {INT64_MAX, 0.3}}) {
    const auto& [trials, p] = given;
    const auto sample = checked_sample<std::int64_t, CountElement>(Type::s64, given);
    EXPECT_LT(misfit(sample, quantiles_of(given)), 4) << trials << ", " << p;
    if (trials == INT64_MAX && p > 0.1) expect_even_low_bits(sample);
  }
  for (const auto& [given, count] : {std::pair{Binomial{0, 0.5}, 0},
                                     {{9, 0}, 0},
                                     {{9, 1e-300}, 0},
                                     {{INT32_MAX, 1}, INT32_MAX}}) {
    const auto sample = checked_sample<std::int32_t, CountElement>(Type::s32, given, 1000);
    EXPECT_EQ(sample, std::vector<std::int32_t>(1000, count));
  }
}

// So the judge can fail: it tells these neighbours apart.
TEST(Distributions, AParameterThatIsSlightlyOffDoesNotFit) {
  const auto counts = checked_sample<std::int64_t, CountElement>(Type::s64, Poisson{1e15});
  EXPECT_GT(misfit(counts, quantiles_of(Poisson{1e15 + 5e5})), 4);
  for_reals(Gamma{2.5}, [](const auto& sample, bool is_double) {
    EXPECT_GT(misfit(sample, quantiles_of(Gamma{2.52}, is_double)), 4);
  });
}

TEST(Distributions, TheCostOfACountIsWithinItsBound) {
  double worst = 0;
  for (int k = 0; k < 70; ++k) {
    const auto mean =
        static_cast<float>(k < 60 ? 8 * std::pow(1.13, k) : 1e5 * std::pow(30, k - 60));
    for (int tenths = -60; tenths <= 60; ++tenths) {
      const auto whole = static_cast<std::int64_t>(mean);
      const std::int64_t offset = std::max<std::int64_t>(
          std::llround(static_cast<float>(tenths) * std::sqrt(mean) / 10), -whole);
      const float excess = static_cast<float>(offset) + (0.5F - (mean - std::floor(mean)));
      const double exact = reference::poisson_cost(whole + offset, mean);
      worst = std::max(
          worst, std::abs(CountElement::cost(whole + offset, excess, mean) - exact) / (1 + exact));
    }
  }
  fmt::print("cost: {:.2e}\n", worst);
  EXPECT_LT(worst, 1e-5);
}

// The counts nearest to the mean in each step. p = 0 stands for Poisson's distribution.
void expect_covered(double mean, std::int64_t trials, double p) {
  const std::int64_t width = CountElement::step_width(static_cast<float>(mean * (1 - p)));
  const auto centre = static_cast<std::int64_t>(16 * mean);
  for (const int step : {0, 3, 4, 5, 6, 8}) {
    for (const std::int64_t count :
         {(centre + step * width) >> 4, (centre - 1 - step * width) >> 4}) {
      if (count < 0 || (p > 0 && count > trials)) continue;
      double cost = reference::poisson_cost(count, mean);
      if (p > 0)
        cost += reference::poisson_cost(trials - count, static_cast<double>(trials) - mean);
      EXPECT_GE(cost + 0x1p-6, std::max(step - 2, 0) * std::numbers::ln2) << mean << ", " << p;
    }
  }
}

TEST(Distributions, TheStaircaseCoversTheCounts) {
  for (const double p : {0.0, 0.05, 0.3, 0.5}) {
    for (int k = 0; k < 150; ++k) {
      const double wanted = k < 120 ? 8 + k * 0.137 : 25 * std::pow(3, k - 120);
      const std::int64_t trials = p == 0 ? 0 : std::llround(std::ceil(wanted / p));
      const double mean = p == 0 ? wanted : static_cast<double>(trials) * p;
      expect_covered(mean, trials, p);
    }
  }
}

}  // namespace
}  // namespace lastbit::testing
