// Generated kernels on each route, bit for bit against the host. scripts/test-programs runs these
// on two runtimes, and the route `run` under `lastbit run`. Variables choose how many:
//   LASTBIT_FIRST_SEED, LASTBIT_KERNELS  the random kernels
//   LASTBIT_STRIDE                       takes one in so many of the operations, in each type
#include <fmt/format.h>

#include <cstdlib>
#include <cstring>

#include "kernels/generator.hpp"
#include "kernels/operations.hpp"
#include "link/link.hpp"
#include "link/offline.hpp"
#include "runtime/program.hpp"
#include "support/locations.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

constexpr std::size_t kBatch = 16;

constexpr std::string_view kHead = R"(
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#define HELPER static __attribute__((overloadable))
#define PUT(T, n) HELPER void put(T##n x, global T* to) { vstore##n(x, 0, to); }
#define PUTS(T) HELPER void put(T x, global T* to) { *to = x; } \
  PUT(T, 2) PUT(T, 3) PUT(T, 4) PUT(T, 8) PUT(T, 16)
)";

std::size_t number(const char* variable, std::size_t otherwise) {
  const char* value = std::getenv(variable);
  return value == nullptr ? otherwise : std::stoul(value);
}

class Trials : public ::testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] cl::Program build(const std::string& source) const {
    const Device& device = test_device();
    const std::string& route = GetParam();
    if (route == "run") return build_source(device, source, "-w");
    if (route == "source") {
      return build_source(device, read_file(module_file("lastbit.cl")) + source, "-w -DLB_STRICT");
    }
    if (route == "header") {
      return build_with_library(device, Profile::default_, source, "-w -DLB_STRICT", false);
    }
    std::vector<std::string> flags;
    if (route == "bitcode")
      flags = builtin_bitcode_flags(module_file("lastbit-builtins-strict.bc"));
    flags.insert(flags.end(), {"-w", "-O2", "-ffp-contract=off"});
    compile_to_bitcode(source, flags, folder_ / "k.bc");
    link_module(folder_ / "k.bc", folder_ / "k.spv", Profile::default_,
                {.strict = route == "link"});
    return build_spirv(device, folder_ / "k.spv");
  }

  void expect_right(const std::vector<Kernel>& kernels) const {
    std::string source(kHead);
    for (const Format& format : device_formats()) {
      source += std::array{"PUTS(half)\n", "PUTS(float)\n", "PUTS(double)\n"}.at(format.width / 32);
    }
    for (const Kernel& kernel : kernels) source += kernel.source;
    const cl::Program program = build(source);
    for (const Kernel& kernel : kernels) {
      EXPECT_EQ(first_fault(program, kernel), "") << kernel.source;
    }
  }

 private:
  static std::string first_fault(const cl::Program& program, const Kernel& kernel) {
    const Format& format = kernel.format;
    const std::size_t size = format.width / 8;
    std::vector<char> bytes(kernel.before.size() * size);
    for (std::size_t i = 0; i < kernel.before.size(); ++i) {
      const Bits bits = format.encode(kernel.before[i]);
      std::memcpy(&bytes[i * size], &bits, size);
    }
    cl::CommandQueue queue = test_device().new_queue();
    const cl::Buffer buffer(queue, bytes.begin(), bytes.end(), false);
    cl::KernelFunctor<cl::Buffer, int>(program, kernel.name)(
        cl::EnqueueArgs(queue, kWorkItems, kWorkItems), buffer, kRounds);
    cl::copy(queue, buffer, bytes.begin(), bytes.end());
    const std::size_t each = kernel.after.size() / kWorkItems;
    for (std::size_t i = 0; i < kernel.after.size(); ++i) {
      Bits got = 0;
      std::memcpy(&got, &bytes[i * size], size);
      if (format.encode(format.decode(got)) == format.encode(kernel.after[i])) continue;
      return fmt::format("in work-item {} of {}, own[{}] is {} and not {:a}", i / each, kernel.name,
                         i % each, format.to_hex_float(got), kernel.after[i]);
    }
    return "";
  }

  TemporaryFolder folder_;
};

INSTANTIATE_TEST_SUITE_P(, Trials, ::testing::Values("run", "source", "header", "bitcode", "link"),
                         [](const auto& test) { return test.param; });

// A program without any barrier is built in another way, so one in four has none.
TEST_P(Trials, RandomKernels) {
  const std::size_t first = number("LASTBIT_FIRST_SEED", 0);
  const std::size_t end = first + number("LASTBIT_KERNELS", kBatch);
  std::vector<Kernel> kernels;
  for (std::size_t seed = first; seed < end; ++seed) {
    kernels.push_back(random_kernel(seed, device_formats(), seed / kBatch % 4 != 3));
    if (kernels.size() == kBatch || seed + 1 == end) expect_right(std::exchange(kernels, {}));
  }
}

TEST_P(Trials, EveryOperationAcrossBarriers) {
  const std::size_t stride = number("LASTBIT_STRIDE", 1);
  std::size_t turn = number("LASTBIT_FIRST_SEED", 0);
  std::vector<Kernel> kernels;
  for (const Format& format : device_formats()) {
    for (std::size_t i = 0; i < operations().size(); ++i) {
      if (!has_form(operations()[i], format, 3) || turn++ % stride != 0) continue;
      kernels.push_back(barrier_kernel(i, format));
      if (kernels.size() == kBatch) expect_right(std::exchange(kernels, {}));
    }
  }
  if (!kernels.empty()) expect_right(kernels);
}

// Runtimes have faults with private memory and 3-vectors, which these pass to the library.
TEST_P(Trials, SecondResultsAndVectorsAcrossBarriers) {
  std::vector<Kernel> kernels;
  for (const char* name : {"modf", "remquo", "sincos", "cos", "cross", "length", "normalize"}) {
    const auto found = std::ranges::find(operations(), name, &Definition::name);
    kernels.push_back(barrier_kernel(found - operations().begin(), kF32));
  }
  expect_right(kernels);
}

}  // namespace
}  // namespace lastbit::testing
