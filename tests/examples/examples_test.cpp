#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <sstream>

#include "oracle/exact.hpp"
#include "support/locations.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

std::string output_of(const std::string& example) {
  return run_tool({program_path().parent_path().parent_path() / "examples" / example}, example);
}

float correctly_rounded(std::string_view function, float x, float y = 0) {
  return static_cast<float>(kF32.decode(ExactFunction(function).round(x, y, kF32).nearest));
}

float end_of_orbit(float x) {
  for (int step = 0; step < 200; ++step) {
    const float wave = correctly_rounded("exp", correctly_rounded("sin", x * 8));
    x = correctly_rounded("hypot", wave, correctly_rounded("log2", x + 1));
  }
  return x;
}

TEST(Examples, TheUnmodifiedKernelFollowsMpfrsOrbit) {
  std::ostringstream expected;
  expected << "lastbit:" << std::hexfloat;
  for (const float x : {0.5F, 1.0F, 1.5F, 2.0F}) expected << ' ' << end_of_orbit(x);
  EXPECT_TRUE(contains(output_of("reproducible"), expected.str() + '\n'));
}

TEST(Examples, TheReadmeShowsMpfrsOrbit) {
  EXPECT_TRUE(contains(read_file(source_path("README.md")),
                       fmt::format("$ lastbit run -- python3 orbit.py\n{} ", end_of_orbit(0.5F))));
}

TEST(Examples, MonteCarloAgreesWithBlackScholes) {
  // The payoff's deviation is 13.2, so the mean of 2^20 paths has one of 0.013.
  const double exact = 100 * std::erf(0.1 / std::numbers::sqrt2);
  EXPECT_NEAR(std::stod(output_of("monte_carlo").substr(sizeof "price")), exact, 4 * 0.013);
}

TEST(Examples, MonteCarloPrintsTheTutorialsDigits) {
  const std::string price = output_of("monte_carlo");
  ASSERT_TRUE(price.starts_with("price "));
  EXPECT_TRUE(contains(read_file(source_path("docs/using/tutorial.md")), price));
}

}  // namespace
}  // namespace lastbit::testing
