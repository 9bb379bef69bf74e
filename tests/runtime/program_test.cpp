#include "runtime/program.hpp"

#include "lastbit/error.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

TEST(Program, LinksAKernelWithTheShippedModule) {
  const Device& device = test_device();
  const cl::Program program =
      build_with_library(device, best_profile(device.handle),
                         "kernel void root(global float* x) { *x = lb_sqrt(*x); }");
  EXPECT_EQ(run_once<float>(program, "root", {6.25F})[0], 2.5F);
}

TEST(Program, AFailedBuildGivesTheLog) {
  try {
    build_source(test_device(), "kernel void k() { no_such_name(); }");
    FAIL();
  } catch (const Error& error) {
    EXPECT_TRUE(contains(error.what(), "no_such_name"));
  }
}

}  // namespace
}  // namespace lastbit::testing
