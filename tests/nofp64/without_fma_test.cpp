// The two stand-ins for fma, beside the C library's, which IEEE 754 defines.
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <limits>

#include "families/draws.hpp"
#include "without_fma.hpp"

namespace lastbit::testing {
namespace {

// Short significands make ties and exact sums common. Exponents may run past the type's range.
template <typename T>
T ragged(Draws& draws, int exponent) {
  constexpr int kDigits = std::numeric_limits<T>::digits;
  const int bits = draws.between(0, 1) == 0 ? kDigits : draws.between(1, kDigits);
  const double leading =
      std::ldexp(std::floor(std::ldexp(draws.uniform(1, 2), bits - 1)), 1 - bits);
  const double last = std::ldexp(draws.between(-1, 1), 1 - kDigits);
  return static_cast<T>(std::ldexp(leading + last, exponent) * draws.sign());
}

// The product has about that exponent. The third term nearly cancels it, or is of any size near it.
template <typename T>
std::array<T, 3> terms(Draws& draws, int first, int exponent) {
  constexpr int kReach = 3 * std::numeric_limits<T>::digits;
  const T a = ragged<T>(draws, first);
  const T b = ragged<T>(draws, exponent - first);
  const T c = ragged<T>(draws, exponent + draws.between(-kReach, kReach));
  return {a, b, draws.between(0, 3) == 0 ? c - a * b : c};
}

void expect_fma(double a, double b, double c) {
  const double got = detail::lbi_fma_in_integers(a, b, c);
  const double right = std::fma(a, b, c);
  if (std::isnan(got) && std::isnan(right)) return;
  ASSERT_EQ(std::bit_cast<std::uint64_t>(got), std::bit_cast<std::uint64_t>(right))
      << std::hexfloat << a << " * " << b << " + " << c;
}

TEST(WithoutFma, DoublesGetTheStandardsResult) {
  std::vector<double> specials{std::nan("")};
  for (const double x : {0.0, 0x1p-1074, 0x1p-1022, 0.5, 1.0, 3.0, DBL_MAX, HUGE_VAL})
    specials.insert(specials.end(), {x, -x});
  for (const double a : specials) {
    for (const double b : specials) {
      for (const double c : specials) expect_fma(a, b, c);
    }
  }
  for (int i = 0; i < 1'000'000 && !HasFailure(); ++i) {
    Draws draws(i);
    const int exponent = std::array{0, -1022, -1074, 1023}.at(i % 4) + draws.between(-60, 3);
    const int first =
        draws.between(std::max(-1074, exponent - 1023), std::min(1023, exponent + 1074));
    const auto [a, b, c] = terms<double>(draws, first, exponent);
    expect_fma(a, b, c);
  }
}

// Rounding is monotonic, so the result lies between those for the two ends of the stated interval.
TEST(WithoutFma, FloatsAreWithinTheStatedBound) {
  int inexact = 0;
  for (int i = 0; i < 1'000'000; ++i) {
    Draws draws(i);
    const int exponent = draws.between(-160, 40);
    const auto [a, b, c] = terms<float>(draws, exponent / 2 + draws.between(-60, 60), exponent);
    const double product = static_cast<double>(a) * b;
    const double sum = product + c;
    const double reach = std::ldexp(1.0, std::max(std::ilogb(sum), -200) - 23 - 22) +
                         (std::abs(product) < 0x1p-102 ? 0x1p-147 : 0);
    const float got = detail::lbi_fma_by_halves(a, b, c);
    ASSERT_TRUE(static_cast<float>(sum - reach) <= got && got <= static_cast<float>(sum + reach))
        << std::hexfloat << a << " * " << b << " + " << c;
    inexact += got != std::fma(a, b, c) ? 1 : 0;
  }
  EXPECT_GT(inexact, 0) << "no input was hard";
}

}  // namespace
}  // namespace lastbit::testing
