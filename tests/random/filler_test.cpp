#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "drawing.hpp"

namespace lastbit::testing {
namespace {

template <typename Stream = NativeStream>
std::string complaint(const Draw& draw, const cl::Buffer& buffer = to_device(Values(4)),
                      Stream stream = {}) {
  try {
    test_filler().fill(buffer, 1, draw.type, draw.distribution, stream);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Filler, RefusesADistributionThatDoesNotSuitTheType) {
  EXPECT_TRUE(contains(complaint({Type::s32, Normal{}}), "normal does not come in the type 's32'"));
  EXPECT_TRUE(contains(complaint({Type::f32, RawBits{}}), "bits does not come in the type 'f32'"));
  EXPECT_TRUE(contains(complaint({Type::u32, Uniform{}}), "integer bounds"));
  EXPECT_TRUE(contains(complaint({Type::f32, UniformSigned{0, 1}}), "signed integer bounds"));
  EXPECT_TRUE(contains(complaint({Type::u32, UniformUnsigned{0, 1ULL << 32}}), "does not fit"));
  EXPECT_TRUE(contains(complaint({Type::s32, UniformSigned{INT32_MIN - 1LL, 0}}), "does not fit"));
  EXPECT_TRUE(contains(complaint({Type::s64, UniformSigned{1, 0}}), "reversed"));
  EXPECT_TRUE(contains(complaint({Type::f32, Normal{0, 1, 1}}), "imaginary"));
  EXPECT_TRUE(contains(
      complaint({Type::c64, Normal{0, 1, 1}}, to_device(Values(4)), PaddleStream{}), "imaginary"));
  EXPECT_TRUE(contains(complaint({Type::f32, Gamma{}}, to_device(Values(4)), TorchStream{}),
                       "gamma is only for the native stream"));
  if (!device_has(Type::f64)) {
    EXPECT_TRUE(contains(complaint({Type::c128, Normal{}}), "has no double"));
  }
}

TEST(Filler, RefusesABufferThatItCannotFill) {
  const Draw draw{Type::c64, Normal{}};
  const Device& device = test_device();
  EXPECT_TRUE(contains(complaint(draw, {device.context, CL_MEM_READ_WRITE, 7}), "too small"));
  EXPECT_TRUE(contains(complaint(draw, {device.context, CL_MEM_READ_ONLY, 8}), "read-only"));
  EXPECT_TRUE(
      contains(complaint(draw, {cl::Context(device.handle), CL_MEM_READ_WRITE, 8}), "context"));
  EXPECT_TRUE(contains(complaint(draw, cl::Buffer()), "context"));
}

TEST(Filler, AZeroDeviationGivesTheMeanWithTheSpecifiedSignOfZero) {
  for (const auto& [mean, fused] :
       {std::pair{0.0, false}, {0.0, true}, {-0.0, false}, {-0.0, true}, {1.5, false}}) {
    const Draw draw{Type::f32, Normal{mean, 0}};
    EXPECT_EQ(fill(draw, NativeStream{}, 16), reference::native(draw, {}, 16));
    const XlaStream xla{.shape = {16}, .fused = fused};
    EXPECT_EQ(fill(draw, XlaStream(xla), 16), reference::xla(draw, xla));
    std::mt19937_64 engine(0);
    PaddleStream paddle{.fused = fused};
    EXPECT_EQ(fill(draw, paddle, 16), reference::paddle(draw, paddle, engine, 16));
  }
}

#ifdef __x86_64__
// Each mode would change these parameters, or find their range empty.
TEST(Filler, NeitherFollowsNorChangesTheFloatingPointMode) {
  if (!device_has(Type::f64) || !has_subnormals(test_device().handle)) GTEST_SKIP();
  const unsigned usual = _mm_getcsr();
  for (const Draw& draw : {Draw{Type::f32, Uniform{0x1.4p-149, 0x1.ffp-143}},
                           Draw{Type::f64, Uniform{0x1p-1074, 0x1p-1060}}}) {
    for (const unsigned mode : {0x8040, 0x2000, 0x4000, 0x6000}) {  // Flushing, and each direction.
      _mm_setcsr(usual | mode);
      const Values native = fill(draw, NativeStream{}, 64);
      const Values torch = fill(draw, TorchStream{}, 64);
      const unsigned left = _mm_getcsr();
      _mm_setcsr(usual);
      EXPECT_EQ(left | _MM_EXCEPT_MASK, usual | mode | _MM_EXCEPT_MASK);
      EXPECT_EQ(native, reference::native(draw, {}, 64)) << name_of(draw) << ", " << mode;
      EXPECT_EQ(torch, fill(draw, TorchStream{}, 64)) << name_of(draw) << ", " << mode;
    }
  }
}
#endif

TEST(Filler, KeepsItsPlaceInAnOutOfOrderQueue) {
  const Device& device = test_device();
  constexpr cl_command_queue_properties kOutOfOrder = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
  if ((device.handle.getInfo<CL_DEVICE_QUEUE_PROPERTIES>() & kOutOfOrder) == 0) GTEST_SKIP();
  cl::CommandQueue queue(device.context, device.handle, kOutOfOrder);
  Values values(5000);
  const std::size_t bytes = values.size() * sizeof(cl_ulong);
  const cl::Buffer buffer(device.context, CL_MEM_WRITE_ONLY, bytes);

  // The clearing is held back until the fill has been enqueued behind it.
  cl::UserEvent gate(device.context);
  const std::vector<cl::Event> after_gate{gate};
  queue.enqueueFillBuffer(buffer, cl_ulong{0}, 0, bytes, &after_gate);
  NativeStream stream{.offset = 1};
  Filler(queue).fill(buffer, values.size(), Type::u64, RawBits{}, stream);
  queue.enqueueReadBuffer(buffer, CL_FALSE, 0, bytes, values.data());
  gate.setStatus(CL_COMPLETE);
  queue.finish();
  EXPECT_EQ(values, reference::native({Type::u64, RawBits{}}, {.offset = 1}, values.size()));
}

TEST(Filler, GivesTheSameValuesInWorkGroupsOfAnySize) {
  if (!platform_name(test_device().handle).starts_with("Portable")) {
    GTEST_SKIP() << "only PoCL reads the variable";
  }
  for (const char* stream : {"native", "xla-default", "paddle", "torch"}) {
    const auto draw = [&](const std::string& setting) {
      return run_process({"env", setting, program_path(), "random", "normal", "--stream", stream,
                          "--shape", "2500"});
    };
    const ProcessResult usual = draw("POCL_MAX_WORK_GROUP_SIZE=4096");
    ASSERT_EQ(usual.status, 0) << usual.err;
    for (const std::string size : {"16", "1"}) {
      EXPECT_TRUE(draw("POCL_MAX_WORK_GROUP_SIZE=" + size).out == usual.out) << stream << size;
    }
  }
}

}  // namespace
}  // namespace lastbit::testing
