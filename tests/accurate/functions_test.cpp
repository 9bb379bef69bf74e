// Each function of the accurate path keeps to the bound in its source, and rounds correctly.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "measure.hpp"

namespace lastbit::accurate {
namespace {

// log2 of the relative error in u, for double and for float.
struct Bound {
  int f64, f32;
};

const std::map<std::string, Bound>& bounds() {
  // clang-format off
  static const std::map<std::string, Bound> all{
      {"exp", {12, 12}}, {"exp2", {12, 12}}, {"exp10", {12, 12}}, {"expm1", {12, 12}},
      {"log", {9, 9}}, {"log2", {9, 9}}, {"log10", {9, 9}}, {"log1p", {9, 9}},
      {"sin", {10, 10}}, {"cos", {10, 10}}, {"tan", {11, 11}},
      {"sinpi", {10, 10}}, {"cospi", {10, 10}}, {"tanpi", {11, 11}},
      {"asin", {9, 9}}, {"acos", {9, 9}}, {"atan", {9, 9}}, {"atan2", {9, 9}},
      {"asinpi", {9, 9}}, {"acospi", {9, 9}}, {"atanpi", {9, 9}}, {"atan2pi", {9, 9}},
      {"sinh", {30, 16}}, {"cosh", {30, 16}}, {"tanh", {30, 16}},
      {"asinh", {30, 16}}, {"acosh", {30, 16}}, {"atanh", {30, 16}},
      {"erf", {13, 12}}, {"erfc", {45, 32}}, {"tgamma", {24, 24}}, {"lgamma", {43, 24}},
      {"pow", {18, 18}}, {"powr", {18, 18}}, {"pown", {18, 18}}, {"rootn", {18, 18}},
      {"cbrt", {18, 18}}, {"rsqrt", {2, 2}}};
  // clang-format on
  return all;
}

struct Findings {
  double excess = -1000;  // log2 of the largest error over its bound.
  double largest = -1000;
  int measured = 0;
  int misrounded = 0;
  std::string worst, wrong;
};

Findings examine(const Target& target, const std::vector<Input>& inputs, bool has_fault = false) {
  const Format& format = target.format;
  const bool is_double = format == kF64;
  const Oracle oracle = oracle_for(target);
  const ExactFunction function(target.reference());
  Real exact(kReferenceBits);
  Findings found;
  for (const Input input : inputs) {
    const auto describe = [&] { return fmt::format("{:#x}, {:#x}", input.x, input.y); };
    const Observation seen = observe(target, input, has_fault);
    if (format.canonical(seen.rounded) != oracle.round_exactly(input.x, input.y).nearest) {
      ++found.misrounded;
      found.wrong = describe();
    }
    const Bits magnitude = format.magnitude(seen.rounded);
    if (!seen.wide || format.width == 16 || magnitude == 0 || magnitude == format.infinity())
      continue;
    function.truncate(exact.get(), format.decode(input.x),
                      target.takes_int() ? to_int(input.y) : format.decode(input.y));
    const Bound& stated = bounds().at(target.reference());
    const int bound = is_double ? unit_of(8) + stated.f64 : unit_of(4) + stated.f32;
    const double error = error_of(*seen.wide, exact.get());
    ++found.measured;
    found.largest = std::max(found.largest, error);
    if (!(error - bound <= found.excess)) {
      found.excess = error - bound;
      found.worst = describe();
    }
  }
  return found;
}

void expect_accurate(const Target& target, const std::vector<Input>& inputs, int least_measured) {
  SCOPED_TRACE(target.format.name);
  const Findings found = examine(target, inputs);
  EXPECT_EQ(found.misrounded, 0) << found.wrong;
  EXPECT_LT(found.excess, 0) << found.worst;
  EXPECT_GE(found.measured, least_measured);
  if (found.measured == 0) return;
  fmt::print("{} {}: 2^{:.1f} among {}\n", target.label(), target.format.name, found.largest,
             found.measured);
}

Target target_named(std::string_view name, const Format& format) {
  return {&function_named(name), format};
}

class AccuratePath : public ::testing::TestWithParam<std::string> {};

TEST_P(AccuratePath, IsWithinItsBoundAndRoundsCorrectly) {
  ASSERT_TRUE(bounds().contains(GetParam())) << "copy its bound from its source to bounds()";
  for (const Format& format : kFormats) {
    const Target target = target_named(GetParam(), format);
    expect_accurate(target, inputs_for(target), format.width == 16 ? 0 : 100);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, AccuratePath, ::testing::ValuesIn(names()),
                         [](const auto& test) { return test.param; });

TEST(AccurateCases, AFaultThatMisroundsNothingIsCaught) {
  for (const char* name : {"exp", "log", "atan", "pow", "tgamma"}) {
    const Target target = target_named(name, kF64);
    const Findings found = examine(target, inputs_for(target), true);
    EXPECT_GT(found.excess, 0) << name;
    EXPECT_LT(found.largest, -150) << name;
  }
}

std::vector<Input> around(const Format& format, double x) {
  const Bits bits = format.encode(x);
  return {{bits - 1}, {bits}, {bits + 1}};
}

// The depth of the continued fraction changes where x^2 is an integer.
TEST(AccurateCases, ErfcAtTheLeastXOfEachDepth) {
  for (const Format& format : {kF64, kF32}) {
    std::vector<Input> inputs;
    for (int square = 1; square < 28 * 28; ++square) {
      std::ranges::copy(around(format, std::sqrt(square)), std::back_inserter(inputs));
    }
    expect_accurate(target_named("erfc", format), inputs, 300);
    expect_accurate(target_named("erf", format), inputs, 40);
  }
}

// The zero of lgamma between a pole, where it is positive, and a point where it is negative.
double zero_of_lgamma(double positive, double negative) {
  const ExactFunction lgamma("lgamma");
  Real value(64);
  for (int i = 0; i < 60; ++i) {
    const double middle = (positive + negative) / 2;
    lgamma.truncate(value.get(), middle, 0);
    (mpfr_signbit(value.get()) != 0 ? negative : positive) = middle;
  }
  return negative;
}

TEST(AccurateCases, LgammaNextToItsZeros) {
  std::vector<double> zeros{1, 2};
  for (int n = -2; n > -32; --n) {
    zeros.push_back(zero_of_lgamma(n, n - 0.5));
    zeros.push_back(zero_of_lgamma(n - 1, n - 0.5));
  }
  for (const Format& format : {kF64, kF32}) {
    const Target target = target_named("lgamma", format);
    std::vector<Input> inputs;
    for (const double x : zeros) std::ranges::copy(around(format, x), std::back_inserter(inputs));
    expect_accurate(target, inputs, 100);
    const Oracle oracle = oracle_for(target);
    for (const Input input : inputs) {
      const double size = std::abs(format.decode(oracle.round_exactly(input.x, 0).nearest));
      EXPECT_TRUE(size == 0 || size > (format == kF64 ? 0x1p-55 : 0x1p-25)) << size;
    }
  }
}

// The m < 2^53 for which m 2^exponent is closest to a multiple of pi / 2: by Lagrange's theorem,
// the last such denominator of the continued fraction of 2^exponent / (pi / 2).
double closest_to_a_right_angle(int exponent) {
  Real rest(1400);
  mpfr_const_pi(rest.get(), MPFR_RNDN);
  mpfr_d_div(rest.get(), std::ldexp(2, exponent), rest.get(), MPFR_RNDN);
  for (double previous = 0, m = 1;;) {
    mpfr_frac(rest.get(), rest.get(), MPFR_RNDN);
    mpfr_ui_div(rest.get(), 1, rest.get(), MPFR_RNDN);
    const double next = std::floor(mpfr_get_d(rest.get(), MPFR_RNDZ)) * m + previous;
    if (next >= 0x1p53) return std::ldexp(m, exponent);
    previous = std::exchange(m, next);
  }
}

TEST(AccurateCases, ReductionAtTheWorstInputOfEachBinade) {
  const Target tangent = target_named("tan", kF64);
  const Oracle oracle = oracle_for(tangent);
  std::vector<Input> inputs;
  for (int exponent = -52; exponent <= 971; ++exponent) {
    inputs.push_back({kF64.encode(closest_to_a_right_angle(exponent))});
    const double slope = kF64.decode(oracle.round_exactly(inputs.back().x, 0).nearest);
    const double distance = std::min(std::abs(slope), 1 / std::abs(slope));
    EXPECT_TRUE(distance > 0x1p-61 && distance < 0x1p-52) << exponent;
  }
  expect_accurate(tangent, inputs, 1024);
}

TEST(AccurateCases, MidpointsAndWhatLiesJustBelowThem) {
  const auto expect = [](const char* name, const Format& format, double x, double y) {
    expect_accurate(target_named(name, format), {{format.encode(x), format.encode(y)}}, 0);
  };
  for (const Format& format : kFormats) {
    const int least = format.min_exponent() - format.fraction_bits();
    expect("exp2", format, least - 1, 0);
    expect("pow", format, 2, least - 1);
    // The quotient is a midpoint, and its even neighbour is the wrong one.
    expect("atan2", format, std::ldexp(3, least), 2);
  }
  expect("exp10", kF64, 23, 0);
  expect("pow", kF64, 3, 34);
  expect("pow", kF32, 66049, 1.5);
  expect("tgamma", kBf16, 8, 0);
}

TEST(AccurateCases, InputsThatOtherLibrariesGotWrong) {
  const auto value = [](const char* name, double x, Bits y = 0) {
    return kF64.decode(observe(target_named(name, kF64), {kF64.encode(x), y}).rounded);
  };
  EXPECT_EQ(value("pown", -0x1.ffffffffffec2p-1, from_int(158228767)), -0x1.ffff448e5807bp-1);
  EXPECT_EQ(value("powr", 2, kF64.encode(3)), 8);
  EXPECT_EQ(value("powr", 1.5, kF64.encode(2)), 2.25);
  EXPECT_EQ(value("rootn", 8, from_int(3)), 2);
  EXPECT_EQ(kF64.encode(value("sinpi", 1)), 0);
  EXPECT_EQ(kF64.encode(value("cospi", 0.5)), 0);
  EXPECT_EQ(value("sin", 0x1.36fp+15), 0x1.7c57c8312afd6p-1);
  EXPECT_EQ(value("exp", -0x1.31000000000dp-6), 0x1.f68e9226f16d1p-1);
  EXPECT_EQ(value("exp", 0x1.62e42fe82517ep+9), 0x1.ffffe205e4935p+1023);
  EXPECT_EQ(value("sinh", -0x1.631a95ecfef5fp+9), -0x1.8791fb84a0c82p+1023);
}

}  // namespace
}  // namespace lastbit::accurate
