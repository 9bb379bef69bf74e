// The seeds are fixed, so each test gives one answer. Limits are four standard errors.
#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "drawing.hpp"

namespace lastbit::testing {
namespace {

using Sample = std::vector<double>;

constexpr std::size_t kSampleSize = 1 << 17;

double normal_cdf(double x) { return std::erfc(-x / std::numbers::sqrt2) / 2; }

// The mean of term(i), in standard errors from `expected`.
double score(std::size_t count, double expected, double variance,
             const std::function<double(std::size_t)>& term) {
  double sum = 0;
  for (std::size_t i = 0; i < count; ++i) sum += term(i) - expected;
  return std::abs(sum) / std::sqrt(variance * static_cast<double>(count));
}

void expect_moments(const Sample& x, const std::function<double(int)>& moment) {
  for (int k = 1; k <= 4; ++k) {
    const auto power = [&](std::size_t i) { return std::pow(x[i], k); };
    EXPECT_LT(score(x.size(), moment(k), moment(2 * k) - moment(k) * moment(k), power), 4) << k;
  }
}

double normal_moment(int k) {
  double product = k % 2 == 0 ? 1 : 0;
  for (int odd = 1; odd < k; odd += 2) product *= odd;
  return product;
}

// Kolmogorov and Smirnov's statistic passes 2.23 once in 10,000 samples.
void expect_distribution(Sample x, const std::function<double(double)>& cdf) {
  std::ranges::sort(x);
  const auto n = static_cast<double>(x.size());
  double distance = 0;
  double below = 0;
  for (const double value : x)
    distance = std::max(distance, std::abs(cdf(value) * n - (below++ + 0.5)));
  EXPECT_LT((distance + 0.5) / std::sqrt(n), 2.23);
}

// For standard normals. Their squares show a dependence through a shared radius.
void expect_independent(const Sample& x, const Sample& y) {
  const std::size_t count = std::min(x.size(), y.size());
  EXPECT_LT(score(count, 0, 1, [&](std::size_t i) { return x[i] * y[i]; }), 4);
  EXPECT_LT(
      score(count, 0, 4, [&](std::size_t i) { return (x[i] * x[i] - 1) * (y[i] * y[i] - 1); }), 4);
}

std::vector<Type> wide_real_types() {
  return device_has(Type::f64) ? std::vector{Type::f32, Type::f64} : std::vector{Type::f32};
}

TEST(Statistics, UniformHasItsMomentsAndDistribution) {
  for (const Type type : wide_real_types()) {
    const Sample x = fill_reals({type, Uniform{}}, NativeStream{.seed = 11}, kSampleSize);
    expect_moments(x, [](int k) { return 1.0 / (k + 1); });
    expect_distribution(x, std::identity());
  }
}

TEST(Statistics, NormalHasItsMomentsAndDistribution) {
  for (const Type type : {Type::f16, Type::bf16, Type::f32, Type::f64}) {
    if (!device_has(type)) continue;
    const Sample x = fill_reals({type, Normal{}}, NativeStream{.seed = 12}, kSampleSize);
    expect_moments(x, normal_moment);
    expect_distribution(x, normal_cdf);
  }
}

TEST(Statistics, NormalHasItsMassInBothTails) {
  for (const Type type : wide_real_types()) {
    Sample tails = fill_reals({type, Normal{}}, NativeStream{.seed = 13}, 1 << 22);
    const auto count = static_cast<double>(tails.size());
    std::erase_if(tails, [](double x) { return std::abs(x) <= 2; });
    for (const double edge : {-4.0, -3.0, -2.0, 2.0, 3.0, 4.0}) {
      const double expected = count * normal_cdf(-std::abs(edge));
      const auto beyond = std::ranges::count_if(tails, [&](double x) { return x / edge > 1; });
      EXPECT_NEAR(beyond, expected, 4 * std::sqrt(expected)) << edge;
    }
  }
}

TEST(Statistics, NeighbouringElementsSeedsAndStreamsAreUncorrelated) {
  for (const Type type : wide_real_types()) {
    const Sample x = fill_reals({type, Normal{}}, NativeStream{}, kSampleSize);
    for (NativeStream other :
         {NativeStream{.offset = 1}, NativeStream{.offset = 2}, NativeStream{.offset = 4},
          NativeStream{.offset = 1ULL << 34}, NativeStream{.seed = 1}, NativeStream{.number = 1}}) {
      expect_independent(x, fill_reals({type, Normal{}}, other, kSampleSize));
    }
  }
}

// PyTorch/XLA gives equal parts for the first two seeds.
TEST(Statistics, ComplexPartsAreIndependentAndShareTheVariance) {
  for (const Type type : {Type::c64, Type::c128}) {
    if (!device_has(type)) continue;
    for (const std::uint64_t seed : {0ULL, 1ULL << 60, 42ULL}) {
      const Normal normal{.mean = 1, .deviation = 3, .imaginary_mean = -2};
      const Sample z = fill_reals({type, normal}, NativeStream{.seed = seed}, kSampleSize / 2);
      Sample real;
      Sample imaginary;
      for (std::size_t i = 0; i < z.size(); i += 2) {
        real.push_back((z[i] - 1) / std::sqrt(4.5));
        imaginary.push_back((z[i + 1] + 2) / std::sqrt(4.5));
      }
      expect_moments(real, normal_moment);
      expect_moments(imaginary, normal_moment);
      expect_independent(real, imaginary);

      const Sample u = fill_reals({type, Uniform{-1, 1}}, NativeStream{.seed = seed}, kSampleSize);
      const auto product = [&](std::size_t i) { return u[2 * i] * u[2 * i + 1]; };
      EXPECT_LT(score(kSampleSize, 0, 1.0 / 9, product), 4);
    }
  }
}

}  // namespace
}  // namespace lastbit::testing
