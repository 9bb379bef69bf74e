// Sums in kernels and in the host library, against MPFR.
#include <cstring>

#include "header.hpp"
#include "lastbit/math.hpp"
#include "lastbit/sum.hpp"
#include "link/link.hpp"
#include "link/offline.hpp"
#include "sum/kernels.hpp"
#include "support/locations.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

std::vector<Format> summed_formats() {
  std::vector<Format> formats{kF16, kBf16, kF32};
  if (has_double(test_device().handle)) formats.push_back(kF64);
  return formats;
}

template <typename T>
cl::Buffer buffer_of(std::vector<T> values, cl_mem_flags flags = CL_MEM_READ_WRITE) {
  values.resize(values.size() + 1);  // A buffer cannot be empty.
  return {test_device().context, flags | CL_MEM_COPY_HOST_PTR, values.size() * sizeof(T),
          values.data()};
}

void expect_every_way_right(const cl::Program& program, const Format& format, bool is_dot) {
  const std::vector<SumCase>& cases = sum_cases(format, is_dot);
  SumCase all;
  std::vector<cl_uint> starts{0};
  for (const SumCase& terms : cases) {
    all.x.insert(all.x.end(), terms.x.begin(), terms.x.end());
    all.y.insert(all.y.end(), terms.y.begin(), terms.y.end());
    starts.push_back(all.x.size());
  }
  const auto length = static_cast<std::ptrdiff_t>(cases[0].digits.size() + 1);
  Words words(4 * cases.size() * length);
  std::vector<char> results = packed(format, std::vector<Bits>(2 * cases.size()));
  const cl::Buffer sums = buffer_of(words);
  const cl::Buffer rounded = buffer_of(results);
  cl::CommandQueue queue = test_device().new_queue();
  cl::KernelFunctor<cl::Buffer, cl::Buffer, cl_int, cl::Buffer, cl::Buffer, cl::Buffer>(
      program, fmt::format("every_way_{}", format.name))(
      cl::EnqueueArgs(queue, {16, 3 * cases.size()}, {8, 3}), buffer_of(packed(format, all.x)),
      buffer_of(packed(format, all.y)), is_dot ? 1 : 0, buffer_of(starts), sums, rounded);
  cl::copy(queue, sums, words.begin(), words.end());
  cl::copy(queue, rounded, results.begin(), results.end());

  auto next_words = words.begin();
  const char* next_result = results.data();
  for (const SumCase& terms : cases) {
    SumOutcome outcome{"", {}, {0, 0}};
    for (Bits& result : outcome.total_and_mean) {
      std::memcpy(&result, next_result, format.width / 8);
      next_result += format.width / 8;
    }
    const std::int32_t flags = *next_words;
    for (const char* way : {"work-group", "local atomics", "global atomics", "atomic merges"}) {
      outcome.way = way;
      outcome.words.assign(next_words, next_words + length);
      next_words += length;
      ASSERT_EQ(fault_of(format, terms, outcome), "");
      ASSERT_EQ(outcome.words[0], flags) << way;
    }
  }
}

void expect_every_way_right(const cl::Program& program, const std::vector<Format>& formats) {
  for (const Format& format : formats) {
    for (const bool is_dot : {false, true}) expect_every_way_right(program, format, is_dot);
  }
}

std::string every_way() { return read_file(source_path("tests/sum/every_way.cl")); }

TEST(Kernels, AddAsMpfrDoes) {
  expect_every_way_right(
      build_with_library(test_device(), best_profile(test_device().handle), every_way()),
      summed_formats());
}

TEST(Kernels, IgnoreFlushingAndFastMath) {
  expect_every_way_right(
      build_source(test_device(), read_file(module_file("lastbit.cl")) + every_way(),
                   "-cl-denorms-are-zero -cl-fast-relaxed-math -DLB_NOFP64"),
      {kF32});
}

TEST(SumRoutes, ThroughLastbitLinkWithoutDouble) {
  const TemporaryFolder folder;
  compile_to_bitcode(read_file(module_file("lastbit-header.cl")) + every_way(),
                     {"-O2", "-DLB_NOFP64"}, folder / "kernel.bc");
  link_module(folder / "kernel.bc", folder / "kernel.spv", Profile::nofp64);
  EXPECT_FALSE(contains(disassemble(read_file(folder / "kernel.spv")), "Float64"));
  expect_every_way_right(build_spirv(test_device(), folder / "kernel.spv"), {kF16});
}

// The next test runs this one.
TEST(SumRoutes, DISABLED_WithNothingInFront) {
  expect_every_way_right(build_source(test_device(), every_way()), {kBf16});
}

TEST(SumRoutes, UnderLastbitRun) {
  const ProcessResult result =
      run_lastbit({"run", "--", std::filesystem::read_symlink("/proc/self/exe"),
                   "--gtest_also_run_disabled_tests", "--gtest_filter=*WithNothingInFront"});
  EXPECT_TRUE(contains(result.out, "[  PASSED  ] 1 test")) << result.err;
}

void expect_reductions_right(Layout layout, const std::vector<Format>& formats) {
  SumKernels kernels(test_device().new_queue(), layout);
  for (const Format& format : formats) {
    for (const bool is_dot : {false, true}) {
      std::vector<SumCase> cases = sum_cases(format, is_dot);
      // Enough for every work-item to have a window.
      SumCase& longest = cases.emplace_back(SumCase{"long", {}, {}});
      for (int i = 1; i < 40'000; ++i)
        longest.x.push_back(format.encode(std::sin(i) / (1 + i % 7)));
      if (is_dot) longest.y.assign(longest.x.rbegin(), longest.x.rend());
      longest = judged(format, longest);
      for (const SumCase& terms : cases) {
        const cl::Buffer y = buffer_of(packed(format, terms.y), CL_MEM_READ_ONLY);
        SumOutcome outcome{"Reducer", Words(terms.digits.size() + 1)};
        kernels.reduce(format, buffer_of(packed(format, terms.x)), is_dot ? &y : nullptr,
                       terms.x.size(), std::as_writable_bytes(std::span(outcome.words)));
        ASSERT_EQ(fault_of(format, terms, outcome), "");
        ASSERT_EQ(outcome.words, header_outcomes(format, terms)[0].words) << terms.kind;
      }
    }
  }
}

TEST(Reducer, AddsAsMpfrDoes) { expect_reductions_right(Layout::runs, summed_formats()); }

TEST(Reducer, AddsAsMpfrDoesInTheLayoutForGpus) {
  expect_reductions_right(Layout::interleaved, {kF32});
}

TEST(Reducer, RoundsOnceOverSeveralBuffers) {
  Reducer reducer(test_device().new_queue());
  const cl::Buffer x = buffer_of<float>({0x1p100F, 3, -0x1p100F});
  const cl::Buffer y = buffer_of<float>({0x1p100F, 0.5, 0x1p100F});
  EXPECT_EQ(reducer.sum<float>(x, 3), 3);
  EXPECT_EQ(reducer.dot<float>(x, y, 3), 1.5);
  EXPECT_EQ(reducer.sum<f16>(cl::Buffer(), 0).bits, 0);
  Accumulator<float> total;
  reducer.add(total, x, 2);
  reducer.add_products(total, x, y, 3);
  total.add(-0x1p100F);
  EXPECT_EQ(total.round(), 4.5);
}

TEST(Reducer, NamesWhatIsWrong) {
  Reducer reducer(test_device().new_queue());
  const auto error_of = [&](const cl::Buffer& y) -> std::string {
    try {
      return std::to_string(reducer.dot<float>(buffer_of(std::vector<float>(9)), y, 9));
    } catch (const Error& error) {
      return error.what();
    }
  };
  EXPECT_TRUE(
      contains(error_of(buffer_of(std::vector<float>(7))), "y has 32 bytes, too few for 9"));
  EXPECT_TRUE(
      contains(error_of(buffer_of(std::vector<float>(9), CL_MEM_WRITE_ONLY)), "write-only"));
  EXPECT_TRUE(contains(error_of(cl::Buffer()), "not in the queue's context"));
}

TEST(SumRoutes, BenchmarkPrintsEveryRow) {
  const ProcessResult result = run_lastbit({"bench", "sum", "--count", "5000", "--seconds", "0"});
  EXPECT_TRUE(contains(result.out, "f32 dot  device")) << result.err;
}

}  // namespace
}  // namespace lastbit::testing
