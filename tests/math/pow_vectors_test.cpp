// The vector forms of the powers settle most lanes apart from the scalar symbol, so they are
// compared with it on the hard families, which the sweeps check against MPFR.
#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <vector>

#include "families/hard.hpp"
#include "runtime/program.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

// The kernel replaces x with the scalar's results and y with the vector's.
constexpr const char* kScalarAndVector = R"(
kernel void both_{0}(global float* x, global uint* y) {{
  const size_t i = get_global_id(0);
  const float8 together = lb_{0}(vload8(i, x), as_{1}8(vload8(i, y)));
  for (size_t k = 8 * i; k < 8 * i + 8; ++k) x[k] = lb_{0}(x[k], as_{1}(y[k]));
  vstore8(as_uint8(together), i, y);
}}
)";

struct PowerFunction {
  const char* name;
  const char* second_type;
};

constexpr std::array<PowerFunction, 4> kPowerFunctions{
    {{"pow", "float"}, {"powr", "float"}, {"pown", "int"}, {"rootn", "int"}}};

TEST(PowVectors, GiveTheScalarsBitsOnHardInputs) {
  const Device& device = test_device();
  if (!has_double(device.handle)) GTEST_SKIP() << "the powers need double";
  std::string source;
  for (const PowerFunction& function : kPowerFunctions) {
    source += fmt::format(kScalarAndVector, function.name, function.second_type);
  }
  const cl::Program program = build_with_library(device, Profile::default_, source);
  cl::CommandQueue queue = device.new_queue();

  for (const PowerFunction& function : kPowerFunctions) {
    // Families take turns, so that each vector mixes easy lanes with hard ones.
    const std::vector<Family> families = power_families(function.name);
    std::vector<std::uint32_t> x(512);
    std::vector<std::uint32_t> y(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Family& family = families[i % families.size()];
      Input input;
      family.fill(random_word(i) % family.size, {&input.x, 1}, {&input.y, 1});
      x[i] = static_cast<std::uint32_t>(input.x);
      y[i] = static_cast<std::uint32_t>(input.y);
    }
    const cl::Buffer scalar(queue, x.begin(), x.end(), false);
    const cl::Buffer vector(queue, y.begin(), y.end(), false);
    cl::KernelFunctor<cl::Buffer, cl::Buffer>(program, fmt::format("both_{}", function.name))(
        cl::EnqueueArgs(queue, x.size() / 8), scalar, vector);
    cl::copy(queue, scalar, x.begin(), x.end());
    cl::copy(queue, vector, y.begin(), y.end());
    EXPECT_EQ(x, y) << function.name;
  }
}

}  // namespace
}  // namespace lastbit::testing
