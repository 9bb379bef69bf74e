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
  float value = 6.25F;
  const cl::Buffer buffer(device.context, CL_MEM_COPY_HOST_PTR, sizeof value, &value);
  cl::CommandQueue queue = device.new_queue();
  cl::KernelFunctor<cl::Buffer>(program, "root")(cl::EnqueueArgs(queue, 1), buffer);
  queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sizeof value, &value);
  EXPECT_EQ(value, 2.5F);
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
