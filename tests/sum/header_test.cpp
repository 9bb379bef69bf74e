// Sums in <lastbit/math.hpp>, against MPFR.
#include "header.hpp"

#include <cfenv>
#include <cmath>
#include <list>
#include <ranges>

#include "lastbit/math.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

void expect_right_in(void (*enter_mode)()) {
  for (const Format& format : kFormats) {
    for (const bool is_dot : {false, true}) {
      for (const SumCase& terms : sum_cases(format, is_dot)) {
        std::vector<SumOutcome> outcomes;
        {
          const DefaultFloatMode restores;
          enter_mode();
          outcomes = header_outcomes(format, terms);
        }
        for (const SumOutcome& outcome : outcomes) ASSERT_EQ(fault_of(format, terms, outcome), "");
        ASSERT_EQ(outcomes[0].words, outcomes[1].words) << "the flags depend on the way";
      }
    }
  }
}

template <typename T, typename X>
constexpr bool kTakes = requires(Accumulator<T> total, X x) { total.add(x); };
static_assert(kTakes<double, float> && kTakes<double, int> && kTakes<float, float>);
static_assert(!kTakes<float, double> && !kTakes<float, int> && !kTakes<double, std::int64_t>);

TEST(Header, AddsAsMpfrDoes) {
  expect_right_in([] {});
}

TEST(Header, IgnoresTheRoundingMode) {
  expect_right_in([] { std::fesetround(FE_UPWARD); });
  expect_right_in([] { std::fesetround(FE_DOWNWARD); });
  expect_right_in([] { std::fesetround(FE_TOWARDZERO); });
}

#ifdef __x86_64__
TEST(Header, IgnoresFlushing) {
  expect_right_in([] { __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8000); });
  expect_right_in([] { __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x40); });
}
#endif

TEST(Header, LosesNoCarryInARace) {
  for (const Format& format : kFormats) {
    for (const bool is_dot : {false, true}) {
      const SumCase& ripple = sum_cases(format, is_dot).back();
      EXPECT_EQ(fault_of(format, ripple, racing_outcome(format, ripple)), "");
    }
  }
}

// A block of one term many times comes nearest to overflowing a level. As the window slides past
// it, the term must be added exactly or refused, and be taken wherever the window's bits cover it.
TEST(Window, IsExactOrRefuses) {
  for (const Format& f : {kF32, kF64}) {
    const int window_bits = f == kF32 ? 63 : 102;
    const double full = f.decode(f.encode(2) - 1);
    for (const double x :
         {full, -full, -1.0, f.decode(f.encode(1) + 1), f.decode(f.encode(-4.0 / 3))}) {
      for (const double y : {0.0, full, f.decode(f.encode(1.5) + 1)}) {
        const SumCase terms = judged(f, {"one term", std::vector(1024, f.encode(x)),
                                         std::vector(y == 0 ? 0 : 1024, f.encode(y))});
        for (int top = -5; top < 2 * window_bits; ++top) {
          const std::optional<SumOutcome> outcome = window_outcome(f, terms, top);
          ASSERT_TRUE(outcome || top < 1 || top > window_bits - f.precision - 6)
              << x << " " << y << " " << top;
          ASSERT_EQ(outcome ? fault_of(f, terms, *outcome) : "", "") << x << " " << y << " " << top;
        }
      }
    }
  }
}

TEST(Window, IsExactOrRefusesAtTheEndsOfTheRange) {
  for (const Format& f : {kF32, kF64}) {
    const double full = f.decode(f.encode(2) - 1);
    int taken = 0;
    for (int step = 0; step < 5 * f.precision; ++step) {
      for (const int exponent :
           {f.min_exponent() - 2 * f.precision + step, f.max_exponent() + 2 - step}) {
        const auto block = [&](int scale) {
          return std::vector(16, f.encode(std::ldexp(full, scale)));
        };
        for (const SumCase& terms :
             {judged(f, {"values", block(exponent), {}}),
              judged(f, {"products", block(exponent / 2), block(exponent - exponent / 2)})}) {
          const std::optional<SumOutcome> outcome = window_outcome(f, terms, exponent + 1);
          ASSERT_EQ(outcome ? fault_of(f, terms, *outcome) : "", "") << exponent;
          taken += outcome ? 1 : 0;
        }
      }
    }
    EXPECT_GT(taken, 10 * f.precision);
  }
}

template <typename T>
void expect_room_for_the_limit() {
  constexpr T kLargest = std::numeric_limits<T>::max();
  for (const T sign : {T{1}, T{-1}}) {
    Accumulator<T> values;
    Accumulator<T> products;
    values.add(sign * kLargest);
    products.add_product(sign * kLargest, kLargest);
    for (int doubling = 0; doubling < 53; ++doubling) {
      values.merge(values);
      products.merge(products);
      ASSERT_EQ(products.round(), sign * std::numeric_limits<T>::infinity()) << doubling;
    }
    EXPECT_EQ(values.mean(std::uint64_t{1} << 53), sign * kLargest);
    EXPECT_EQ(values.mean(~std::uint64_t{0}), sign * kLargest / 2048);
  }
}

TEST(Header, HasRoomFor2To53Terms) {
  expect_room_for_the_limit<float>();
  expect_room_for_the_limit<double>();
}

TEST(Header, TakesAnyRange) {
  const double array[]{1e100, 1, -1e100};  // NOLINT(modernize-avoid-c-arrays)
  EXPECT_EQ(sum(array), 1);
  EXPECT_EQ(mean(std::list{1e100, 1.0, -1e100}), 1.0 / 3);
  EXPECT_EQ(sum(std::views::iota(1, 4001) |
                std::views::transform([](int i) { return 0.5F * static_cast<float>(i); })),
            4001000);
  EXPECT_THROW(dot(array, std::list{1.0, 2.0}), std::invalid_argument);
  EXPECT_THROW(dot(std::vector<float>(2048), std::list<float>(1024)), std::invalid_argument);
}

}  // namespace
}  // namespace lastbit::testing
