// The constructed families of hypot, divide and the powers hold what their descriptions say.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <string_view>
#include <vector>

#include "families/hard.hpp"
#include "oracle/real.hpp"

namespace lastbit {
namespace {

using Mpfr = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

int pown_by_mpfr(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr n, mpfr_rnd_t mode) {
  return mpfr_pow_si(result, x, mpfr_get_si(n, mode), mode);
}

int rootn_by_mpfr(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr n, mpfr_rnd_t mode) {
  return mpfr_rootn_si(result, x, mpfr_get_si(n, mode), mode);
}

// Where the magnitude of an exact result lies.
struct Position {
  Input input;
  double log2;
  bool is_subnormal;
  double past_midpoint;  // In ulp, from -1/2 (a number of the format) up to 1/2.
  bool is_below_odd;     // Whether a tie here rounds up.
};

struct Constructed {
  std::vector<Family> families;
  Mpfr function;
  Format format = kF32;
  bool takes_int = false;

  [[nodiscard]] const Family& named(std::string_view name) const {
    return families.at(std::ranges::find(families, name, &Family::name) - families.begin());
  }

  [[nodiscard]] Position locate(Input input) const {
    Real value(300);
    Real other(300);
    mpfr_set_d(value.get(), format.decode(input.x), MPFR_RNDN);
    mpfr_set_d(other.get(), takes_int ? to_int(input.y) : format.decode(input.y), MPFR_RNDN);
    function(value.get(), value.get(), other.get(), MPFR_RNDN);
    EXPECT_NE(mpfr_regular_p(value.get()), 0) << std::hex << input.x << " " << input.y;
    mpfr_abs(value.get(), value.get(), MPFR_RNDN);

    long binade = 0;
    const double fraction = mpfr_get_d_2exp(&binade, value.get(), MPFR_RNDZ);
    const long ulp = std::max<long>(binade - 1, format.min_exponent()) - format.fraction_bits();
    mpfr_mul_2si(value.get(), value.get(), -ulp, MPFR_RNDN);
    const bool is_odd = mpfr_get_ui(value.get(), MPFR_RNDZ) % 2 == 1;
    mpfr_frac(value.get(), value.get(), MPFR_RNDN);
    mpfr_sub_d(value.get(), value.get(), 0.5, MPFR_RNDN);
    return {input, std::log2(fraction) + static_cast<double>(binade),
            binade <= format.min_exponent(), mpfr_get_d(value.get(), MPFR_RNDN), is_odd};
  }

  [[nodiscard]] std::vector<Position> sample(std::string_view name, int count = 200) const {
    const Family& family = named(name);
    std::vector<Position> positions;
    std::set<Input> distinct;
    for (int draw = 0; draw < count; ++draw) {
      Input input;
      family.fill(random_word(draw) % family.size, {&input.x, 1}, {&input.y, 1});
      positions.push_back(locate(input));
      distinct.insert(input);
    }
    EXPECT_GT(distinct.size(), count * 0.8) << name;
    return positions;
  }
};

template <typename Predicate>
double share_of(const std::vector<Position>& positions, Predicate predicate) {
  return static_cast<double>(std::ranges::count_if(positions, predicate)) /
         static_cast<double>(positions.size());
}

void expect_near_ties(const Constructed& subject, std::string_view name, double limit,
                      int count = 200) {
  SCOPED_TRACE(name);
  const auto positions = subject.sample(name, count);
  for (const Position& position : positions) {
    EXPECT_NE(position.past_midpoint, 0);
    EXPECT_LT(std::abs(position.past_midpoint), limit);
    EXPECT_EQ(position.is_subnormal, name.starts_with("subnormal"));
  }
  EXPECT_NEAR(share_of(positions, [](const Position& p) { return p.past_midpoint > 0; }), 0.5, 0.4);
}

void expect_ties(const Constructed& subject, std::string_view name) {
  SCOPED_TRACE(name);
  const auto positions = subject.sample(name);
  for (const Position& position : positions) {
    EXPECT_EQ(position.past_midpoint, 0);
    EXPECT_EQ(position.is_subnormal, name.starts_with("subnormal"));
  }
  EXPECT_NEAR(share_of(positions, [](const Position& p) { return p.is_below_odd; }), 0.5, 0.3);
}

class HypotFamilies : public ::testing::TestWithParam<Format> {
 protected:
  Format format_ = GetParam();
  Constructed hypot_{hypot_families(format_), mpfr_hypot, format_};
};

TEST_P(HypotFamilies, TiesRoundBothWays) { expect_ties(hypot_, "exact-ties"); }

// An excess e moves a hypotenuse c > 2^p by e / 2c, and an ulp there is 2.
TEST_P(HypotFamilies, NearTiesAreAsCloseAsTheirExcessAllows) {
  expect_near_ties(hypot_, "near-ties", power_of_two(2 - format_.precision));
  expect_near_ties(hypot_, "closest-ties", power_of_two(23 - 2 * format_.precision));
  expect_near_ties(hypot_, "subnormal-near-ties", 0x1p-8);
}

TEST_P(HypotFamilies, SomeClosestTiesDefeatTwiceThePrecision) {
  const double limit = power_of_two(-format_.precision - 12);
  EXPECT_GT(share_of(hypot_.sample("closest-ties"),
                     [&](const Position& p) { return std::abs(p.past_midpoint) < limit; }),
            0.2);
}

TEST_P(HypotFamilies, ReachBothEndsOfTheRange) {
  EXPECT_GT(share_of(hypot_.sample("subnormal"), &Position::is_subnormal), 0.9);
  const auto large = hypot_.sample("near-overflow");
  for (const Position& position : large) {
    EXPECT_NEAR(position.log2, format_.max_exponent() + 1, 1e-6);
    EXPECT_LT(format_.magnitude(position.input.x), format_.infinity());
  }
  EXPECT_NEAR(share_of(large, [](const Position& p) { return p.past_midpoint > 0; }), 0.5, 0.3);
}

INSTANTIATE_TEST_SUITE_P(, HypotFamilies, ::testing::Values(kF32, kF64),
                         [](const auto& test) { return std::string(test.param.name); });

TEST(DivideFamilies, AreAtOrNearMidpoints) {
  const Constructed divide{divide_families(kF32), mpfr_div};
  expect_near_ties(divide, "near-ties", 0x1p-21);
  expect_near_ties(divide, "subnormal-near-ties", 0x1p-20);
  expect_ties(divide, "subnormal-ties");
}

const Constructed& constructed_pow() {
  static const Constructed pow{power_families("pow"), mpfr_pow};
  return pow;
}

const Constructed& constructed_pown() {
  static const Constructed pown{power_families("pown"), pown_by_mpfr, kF32, true};
  return pown;
}

const Constructed& constructed_rootn() {
  static const Constructed rootn{power_families("rootn"), rootn_by_mpfr, kF32, true};
  return rootn;
}

TEST(PowFamilies, ExactCasesAreNumbersOrMidpoints) {
  for (const auto* subject : {&constructed_pow(), &constructed_pown(), &constructed_rootn()}) {
    for (const Position& position : subject->sample("exact-and-ties")) {
      EXPECT_TRUE(position.past_midpoint == 0 || position.past_midpoint == -0.5);
    }
  }
}

// Every x in [1, 16) of at most 13 bits, with every y = n / 8 up to 16: no search by construction.
TEST(PowFamilies, ExactCasesAreAllThatBruteForceFinds) {
  const Family& family = constructed_pow().named("exact-and-ties");
  std::vector<Bits> x(family.size);
  std::vector<Bits> y(family.size);
  family.fill(0, x, y);
  std::set<Input> listed;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const double base = std::abs(kF32.decode(x[i]));
    if (base > 1 && base < 16) listed.insert({kF32.magnitude(x[i]), y[i]});
  }

  Real power(25);
  Real base(24);
  Real exponent(24);
  int found = 0;
  for (Bits bits = kF32.encode(1) + 2048; bits < kF32.encode(16); bits += 2048) {
    for (int eighths = 1; eighths <= 128; ++eighths) {
      const double near = std::pow(kF32.decode(bits), eighths / 8.0);
      const double steps = std::ldexp(near, 24 - std::ilogb(near));
      if (eighths == 8 || std::abs(steps - std::round(steps)) > 1e-6) continue;
      mpfr_set_d(base.get(), kF32.decode(bits), MPFR_RNDN);
      mpfr_set_d(exponent.get(), eighths / 8.0, MPFR_RNDN);
      const bool is_exact = mpfr_pow(power.get(), base.get(), exponent.get(), MPFR_RNDN) == 0;
      EXPECT_EQ(listed.contains({bits, kF32.encode(eighths / 8.0)}), is_exact) << bits;
      found += is_exact ? 1 : 0;
    }
  }
  EXPECT_GT(found, 10000);
}

TEST(PowFamilies, NearTiesAreAsCloseAsTheySay) {
  for (const auto* subject : {&constructed_pow(), &constructed_pown()}) {
    expect_near_ties(*subject, "algebraic-near-ties", 0x1p-15, 50);
    expect_near_ties(*subject, "searched-near-ties", 0x1p-20, 30);
  }
  expect_near_ties(constructed_rootn(), "algebraic-near-ties", 0x1p-15, 50);
  expect_near_ties(constructed_pow(), "near-ties-near-one", 0x1p-27);
  expect_near_ties(constructed_rootn(), "near-ties-near-one", 0x1p-27);
}

TEST(PowFamilies, ResultsNearTheLimitsAreNearThem) {
  for (const auto* subject : {&constructed_pow(), &constructed_pown()}) {
    std::set<double> limits;
    for (const Position& position : subject->sample("near-limits")) {
      EXPECT_NEAR(position.log2, std::round(position.log2), std::log2(1.02));
      limits.insert(std::round(position.log2));
    }
    EXPECT_EQ(limits, (std::set<double>{-150, -149, -126, 128}));
  }
}

TEST(PowFamilies, IntegerExponentsGoBeyondWhatAFloatHolds) {
  const auto needs_more_bits = [](const Position& p) {
    const int n = to_int(p.input.y);
    return kF32.decode(kF32.encode(n)) != n;
  };
  EXPECT_GT(share_of(constructed_pown().sample("base-near-one"), needs_more_bits), 0.1);
  EXPECT_GT(share_of(constructed_rootn().sample("small-exponents"), needs_more_bits), 0.1);
}

}  // namespace
}  // namespace lastbit
