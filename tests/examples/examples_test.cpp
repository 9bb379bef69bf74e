#include <cmath>
#include <cstdlib>
#include <filesystem>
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

TEST(Examples, TheUnmodifiedKernelFollowsMpfrsOrbit) {
  std::ostringstream expected;
  expected << "lastbit:" << std::hexfloat;
  for (float x : {0.5F, 1.0F, 1.5F, 2.0F}) {
    for (int step = 0; step < 200; ++step) {
      const float wave = correctly_rounded("exp", correctly_rounded("sin", x * 8));
      x = correctly_rounded("hypot", wave, correctly_rounded("log2", x + 1));
    }
    expected << ' ' << x;
  }
  EXPECT_TRUE(contains(output_of("reproducible"), expected.str() + '\n'));
}

TEST(Examples, MonteCarloAgreesWithBlackScholes) {
  // The payoff's deviation is 13.2, so the mean of 2^20 paths has one of 0.013.
  const double exact = 100 * std::erf(0.1 / std::numbers::sqrt2);
  EXPECT_NEAR(std::stod(output_of("monte_carlo").substr(sizeof "price")), exact, 4 * 0.013);
}

TEST(Examples, PyOpenCLPrintsTheSameDigits) {
  const char* python = std::getenv("LASTBIT_PYTHON");
  if (python == nullptr) GTEST_SKIP() << "LASTBIT_PYTHON names no Python that has PyOpenCL";
  std::vector<std::string> command{"env", python, source_path("examples/monte_carlo/price.py"),
                                   module_file("lastbit.cl")};
  // That Python may have an OpenCL loader of its own, which does not know the toolchain's runtime.
  const Path vendors = Path(llvm_tool("llvm-spirv")).parent_path() / "../etc/OpenCL/vendors";
  if (std::getenv("OCL_ICD_VENDORS") == nullptr && std::filesystem::exists(vendors)) {
    command.insert(command.begin() + 1, "OCL_ICD_VENDORS=" + vendors.string());
  }
  EXPECT_EQ(run_tool(command, "price.py"), output_of("monte_carlo"));
}

}  // namespace
}  // namespace lastbit::testing
