// The one device that programs see.
#include "layer/fake_runtime.hpp"
#include "layer/on_runtime.hpp"

namespace lastbit::testing {
namespace {

using Numbers = std::map<cl_device_info, cl_ulong>;

class AnyDevice : public OnFakeRuntime {
 protected:
  Numbers answers(const Numbers& real) {
    device.numbers = real;
    Numbers seen;
    for (const auto& [query, value] : real) {
      EXPECT_EQ(layer->clGetDeviceInfo(device_id(), query, sizeof value, &seen[query], nullptr),
                CL_SUCCESS);
    }
    return seen;
  }

  static Numbers numbers(cl_ulong units, cl_ulong group, cl_ulong memory, cl_ulong width) {
    return {
        {CL_DEVICE_MAX_COMPUTE_UNITS, units},       {CL_DEVICE_MAX_WORK_GROUP_SIZE, group},
        {CL_DEVICE_LOCAL_MEM_SIZE, memory},         {CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT, width},
        {CL_DEVICE_NATIVE_VECTOR_WIDTH_INT, width}, {CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF, 0}};
  }
};

TEST_F(AnyDevice, GivesTheSameAnswers) {
  const Numbers common = numbers(128, 256, 32768, 1);
  EXPECT_EQ(answers(numbers(2, 4096, 1 << 20, 16)), common);
  EXPECT_EQ(answers(numbers(304, 1024, 49152, 1)), common);
  EXPECT_EQ(messages.text(), "");
  attach(fake_runtime(), {{"LASTBIT_HIDE_VENDOR", "0"}});
  EXPECT_EQ(answers(numbers(2, 4096, 1 << 20, 16)), numbers(2, 4096, 1 << 20, 16));
}

TEST_F(AnyDevice, OverstatesNoLimitAndSaysSoOnce) {
  for (int i = 0; i < 2; ++i)
    EXPECT_EQ(answers(numbers(1, 256, 16384, 4)), numbers(128, 256, 16384, 1));
  EXPECT_EQ(messages.text(),
            "lastbit: CL_DEVICE_LOCAL_MEM_SIZE is 16384 on fake, and 32768 on other devices, so "
            "results that depend on it may differ\n");
}

class OneDevice : public OnRuntime {
 protected:
  std::vector<int> local_size(cl_program program, const std::vector<std::size_t>& global) {
    return call(program, "k", std::vector<int>(3), global, {});
  }

  static constexpr const char* kSizes = R"(kernel void k(global int* v) {
      if ((get_global_id(0) | get_global_id(1) | get_global_id(2)) == 0)
        for (int i = 0; i < 3; ++i) v[i] = get_local_size(i); })";
};

TEST_F(OneDevice, GivesALaunchItsLocalSizeByARule) {
  using Ints = std::vector<int>;
  cl_program program = build(create(kSizes));
  EXPECT_EQ(local_size(program, {1 << 16}), (Ints{256, 1, 1}));
  EXPECT_EQ(local_size(program, {1000}), (Ints{250, 1, 1}));
  EXPECT_EQ(local_size(program, {257, 6}), (Ints{1, 6, 1}));
  EXPECT_EQ(local_size(program, {20, 30, 8}), (Ints{20, 10, 1}));
  EXPECT_EQ(local_size(program, {1, 1, 1024}), (Ints{1, 1, 64}));
  const std::string required = "__attribute__((reqd_work_group_size(512, 1, 1))) ";
  EXPECT_EQ(local_size(build(create(required + kSizes)), {1024}), (Ints{512, 1, 1}));
  EXPECT_EQ(call(program, "k", Ints(3), {1024}, {1024}), (Ints{1024, 1, 1}));
}

TEST_F(OneDevice, HasOneAnswerForAKernelAndOneSetOfMacros) {
  cl_program program =
      build(create("#define JOIN(a, b) a##b\n#if FP_FAST_FMAF\n#define CALL JOIN(t, an)\n#endif\n" +
                   kernel_of("CALL(x)")));
  EXPECT_EQ(run(program), tangents);
  cl_kernel kernel = layer->clCreateKernel(program, "k", nullptr);
  for (const auto& [query, right] : {std::pair{CL_KERNEL_WORK_GROUP_SIZE, 256},
                                     {CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, 32}}) {
    std::size_t reply = 0;
    layer->clGetKernelWorkGroupInfo(kernel, nullptr, query, sizeof reply, &reply, nullptr);
    EXPECT_EQ(reply, right);
  }
  layer->clReleaseKernel(kernel);
}

TEST_F(OneDevice, CanBeSplitByTheUnitsThatItShows) {
  if (test_device().handle.getInfo<CL_DEVICE_PARTITION_MAX_SUB_DEVICES>() < 2) GTEST_SKIP();
  const std::array<cl_device_partition_property, 3> in_halves{CL_DEVICE_PARTITION_EQUALLY, 64, 0};
  cl_uint count = 0;
  EXPECT_EQ(layer->clCreateSubDevices(device, in_halves.data(), 0, nullptr, &count), CL_SUCCESS);
  EXPECT_GE(count, 1);
}

}  // namespace
}  // namespace lastbit::testing
