// A CPU runtime cuts a kernel into loops at its barriers, and must vectorise one that has
// sub-groups. The rare paths' control flow, LBI_KEEP_SERIAL's too, must survive with and
// without them. tests/kernels/ has every function among barriers.
#include <cmath>
#include <vector>

#include "families/draws.hpp"
#include "oracle/exact.hpp"
#include "runtime/program.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

constexpr int kItems = 16;
constexpr int kRounds = 3;

// Each round passes a work-item's value to its neighbour.
constexpr const char* kRelay = R"(
kernel void relay(global double* values, int rounds) {
  local double shared[16];
  const size_t i = get_local_id(0);
  double x = values[i];
  for (int round = 0; round < rounds; ++round) {
    shared[i] = lb_sin((double4)(0.5, x, 1e300, x)).w;
    shared[i] += lb_sin((double8)(x)).s5;
    barrier(CLK_LOCAL_MEM_FENCE);
    x = lb_pow((float)lb_exp(shared[(i + 1) % 16] * 0x1p-60 + (i & 1 ? -740 : 0)), 0.75f) + shared[i];
#if defined(HAS_SUB_GROUPS) && defined(cl_intel_vec_len_hint)
    x += sub_group_any(rounds < 0);
#endif
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  values[i] = x;
}
)";

double exact(const char* name, const Format& format, double x, double y = 0) {
  return format.decode(ExactFunction(name).round(x, y, format).nearest);
}

class Barriers : public ::testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(, Barriers, ::testing::Values("", "-DHAS_SUB_GROUPS"));

TEST_P(Barriers, LeaveTheRarePathsRight) {
  const Device& device = test_device();
  if (!has_double(device.handle)) GTEST_SKIP() << "the kernel uses double";
  std::vector<double> values(kItems);
  for (int i = 0; i < kItems; ++i) values[i] = std::exp2(Draws(i).uniform(0, 80));
  cl::CommandQueue queue = device.new_queue();
  const cl::Buffer buffer(queue, values.begin(), values.end(), false);
  cl::KernelFunctor<cl::Buffer, int>(
      build_with_library(device, Profile::default_, kRelay, GetParam()), "relay")(
      cl::EnqueueArgs(queue, kItems, kItems), buffer, kRounds);
  std::vector<double> results(kItems);
  cl::copy(queue, buffer, results.begin(), results.end());

  for (int round = 0; round < kRounds; ++round) {
    std::vector<double> sines(kItems);
    for (int i = 0; i < kItems; ++i) sines[i] = 2 * exact("sin", kF64, values[i]);
    for (int i = 0; i < kItems; ++i) {
      const double power = exact("exp", kF64, sines[(i + 1) % kItems] * 0x1p-60 - 740 * (i & 1));
      values[i] = exact("pow", kF32, static_cast<float>(power), 0.75) + sines[i];
    }
  }
  EXPECT_EQ(results, values);
}

}  // namespace
}  // namespace lastbit::testing
