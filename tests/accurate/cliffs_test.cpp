// No ordinary class of inputs costs over 12 times a random input, by a count of its entries to
// wide arithmetic.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

#include "families/draws.hpp"
#include "measure.hpp"

namespace lastbit::accurate {
namespace {

// What an entry costs, in quick paths: the most that docs/evidence/gpu.md reports for its kind.
double cost_of_entry(const Target& target, double y) {
  const std::string_view name = target.function->name;
  if (name.starts_with("pow") && y > 0 && y < 64 && y == std::round(y))
    return 40;  // Only products.
  if (target.format == kF64) return name.find("gamma") == std::string_view::npos ? 530 : 160;
  return name == "erf" ? 400 : 120;
}

struct Class {
  std::string name;
  std::function<double(Draws&)> draw;
};
using Classes = std::vector<Class>;

Class between(double low, double high) {
  return {fmt::format("[{:a}, {:a}]", low, high),
          [=](Draws& draws) { return low + (high - low) * draws.uniform(0, 1); }};
}

Class multiples(const char* name, double step, int most) {
  return {name, [=](Draws& draws) { return step * draws.between(-most, most); }};
}

Class powers(double base, int least, int most) {
  return {fmt::format("{}^n up to n = {}", base, most), [=](Draws& draws) {
            const double size = std::pow(base, draws.between(least, most));
            return size * draws.sign();
          }};
}

// Values of which a program may hold a whole array.
Classes single_values(std::initializer_list<double> sizes) {
  Classes all;
  for (const double size : sizes) {
    for (const double x : {size, -size}) {
      all.push_back({fmt::format("{}", x), [=](Draws&) { return x; }});
    }
  }
  return all;
}

Classes bulk_values(const Format& format) {
  const int least = format.min_exponent() - format.fraction_bits();
  const int most = 1 - format.min_exponent();
  return {multiples("small integers", 1, 20),
          multiples("integers", 1, 2000),
          multiples("small halves", 0.5, 40),
          multiples("halves", 0.5, 2000),
          multiples("small multiples of pi / 2", std::numbers::pi / 2, 20),
          multiples("multiples of pi", std::numbers::pi, 2000),
          powers(2, std::max(least, -60), std::min(most, 60)),
          powers(2, least, most),
          powers(10, 0, std::min(most / 4, 30))};
}

// Of both signs. With a stride, those near 1 and near the ends of the range are still all there.
Classes binades(const Format& format, int stride) {
  const int least = format.min_exponent() - format.fraction_bits();
  const int most = 1 - format.min_exponent();
  Classes all;
  for (int e = least; e <= most; ++e) {
    if (e % stride != 0 && std::abs(e) > 11 && e < most - 1 && std::abs(e + most) > 1) continue;
    const double low = std::ldexp(1, e);
    const double high = std::ldexp(std::nextafter(2, 0), e);
    all.insert(all.end(), {between(low, high), between(-low, -high)});
  }
  return all;
}

// Results overflow, underflow and pass through zero in narrow ranges, all of them below 2048.
Classes narrow_ranges() {
  Classes all;
  for (const double sign : {1, -1}) {
    for (int i = 0; i < 12 * 64; ++i) {
      all.push_back(between(sign * std::exp2(i / 64.0 - 1), sign * std::exp2((i + 1) / 64.0 - 1)));
    }
    for (const double centre : {sign, 2 * sign}) {
      for (const double reach : {0x1p-4, 0x1p-7, 0x1p-12}) {
        all.push_back(between(centre - reach, centre + reach));
      }
    }
  }
  return all;
}

Classes joined(std::initializer_list<Classes> lists) {
  Classes all;
  for (const Classes& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

class Survey {
 public:
  explicit Survey(const Target& target) : target_(target), enters_(entry_watch(target)) {}

  // Most classes have no entry at all, which a short sample shows.
  void visit(const std::string& name,
             const std::function<std::pair<double, double>(Draws&)>& draw) {
    const auto extra_cost = [&](int count) {
      Draws draws(visited_);
      double sum = 0;
      for (int i = 0; i < count; ++i) {
        const auto [x, drawn] = draw(draws);
        const double y = target_.takes_int() ? in_int(drawn) : in_type(drawn);
        if (enters_(in_type(x), y)) sum += cost_of_entry(target_, y);
      }
      return sum / count;
    };
    ++visited_;
    if (extra_cost(target_.function->arity() == 1 ? 64 : 24) == 0) return;
    if (const double cost = 1 + extra_cost(1000); cost > 12) {
      cliffs.push_back(fmt::format("{}: {:.0f} times", name, cost));
    }
  }

  void visit(const Classes& xs, const Classes& ys) {
    for (const Class& x : xs) {
      for (const Class& y : ys) {
        visit(x.name + "; " + y.name, [&](Draws& d) { return std::pair{x.draw(d), y.draw(d)}; });
      }
    }
  }

  std::vector<std::string> cliffs;

 private:
  [[nodiscard]] double in_type(double x) const {
    return target_.format == kF64 ? x : target_.format.decode(target_.format.encode(x));
  }
  static double in_int(double y) {
    return std::isnan(y) ? 0 : std::round(std::clamp(y, -2e9, 2e9));
  }

  Target target_;
  std::function<bool(double, double)> enters_;
  int visited_ = 0;
};

std::vector<std::string> cliffs_of(const Target& target) {
  const Format& format = target.format;
  Survey survey(target);
  const Classes values =
      joined({single_values({0, 0.5, 1, 1.5, 2, 3, 10, HUGE_VAL, NAN}), bulk_values(format)});
  if (target.function->arity() == 1) {
    using std::numbers::pi;
    const Classes angles = single_values({pi / 4, pi / 2, pi, 2 * pi});
    survey.visit(joined({values, angles, binades(format, 1), narrow_ranges()}), {between(0, 0)});
    return survey.cliffs;
  }
  const Classes all = joined({values, binades(format, format == kF64 ? 256 : 32)});
  survey.visit(all, all);
  // A power whose result is in each binade near the ends of the range.
  const int most = 1 - format.min_exponent();
  for (int e = most - 4; e < most + format.precision + 4; ++e) {
    for (const int sign : {1, -1}) {
      survey.visit(fmt::format("x^y near 2^{}", sign * e), [&](Draws& draws) {
        const double y = draws.between(2, 300);
        return std::pair{std::exp2(sign * (e + draws.uniform(0, 1)) / y), y};
      });
    }
  }
  return survey.cliffs;
}

class Cliffs : public ::testing::TestWithParam<std::string> {};

TEST_P(Cliffs, NoOrdinaryClassOfInputsNeedsWideArithmetic) {
  for (const Format& format : {kF64, kF32}) {
    const auto cliffs = cliffs_of({&function_named(GetParam()), format});
    EXPECT_TRUE(cliffs.empty()) << fmt::format("{}: {}", format.name, fmt::join(cliffs, "\n"));
  }
}

std::vector<std::string> function_names() {
  std::vector<std::string> all;
  for (const Function& function : all_functions()) all.emplace_back(function.name);
  return all;
}

INSTANTIATE_TEST_SUITE_P(Each, Cliffs, ::testing::ValuesIn(function_names()),
                         [](const auto& test) { return test.param; });

// e^x is a little over 1 + x, which is a midpoint.
TEST(CliffSurvey, FindsAClassOfHardInputs) {
  Survey survey({&function_named("exp"), kF64});
  survey.visit({between(0x1p-53, 0x1p-53), between(1, 2)}, {between(0, 0)});
  EXPECT_EQ(survey.cliffs.size(), 1);
}

TEST(CliffSurvey, ExactResultsInNarrowTypesAreSettled) {
  for (const Format& format : {kF16, kBf16}) {
    EXPECT_FALSE(entry_watch({&function_named("log2"), format})(8, 0));
    EXPECT_FALSE(entry_watch({&function_named("pow"), format})(3, 2));
    EXPECT_FALSE(entry_watch({&function_named("exp2"), format})(-20, 0));
  }
  EXPECT_TRUE(entry_watch({&function_named("exp2"), kF16})(-25, 0));
}

}  // namespace
}  // namespace lastbit::accurate
