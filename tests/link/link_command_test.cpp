// What `lastbit link` reports and refuses.
#include <fmt/format.h>

#include <array>
#include <bit>
#include <limits>

#include "link/offline.hpp"
#include "oracle/exact.hpp"
#include "runtime/program.hpp"
#include "support/locations.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

class LinkCommand : public ::testing::Test {
 protected:
  void compile(const std::string& source, const std::vector<std::string>& flags = {}) {
    compile_to_bitcode(source, flags, input);
  }

  void assemble(const std::string& text) {
    write_file(folder / "module.txt", text);
    run_tool({llvm_tool("spirv-as"), "--target-env", "spv1.0", folder / "module.txt", "-o", input},
             "spirv-as");
  }

  [[nodiscard]] ProcessResult link(const std::string& profile = "default") const {
    return run_lastbit({"link", input, "-o", output, "--profile", profile});
  }

  [[nodiscard]] std::string report(const std::string& profile = "default") const {
    const ProcessResult result = link(profile);
    EXPECT_EQ(result.status, 0) << result.err;
    return result.out;
  }

  void expect_refusal(std::string_view cause, const std::string& profile = "default") const {
    write_file(output, "as it was");
    EXPECT_TRUE(refused(link(profile), cause));
    EXPECT_EQ(read_file(output), "as it was");
  }

  template <typename T>
  void expect_run(const std::vector<T>& given, const std::vector<T>& expected) const {
    if (loading_for(test_device().handle) == Loading::source)
      GTEST_SKIP() << "the device takes source only";
    EXPECT_EQ(run_once(build_spirv(test_device(), output), "k", given), expected);
  }

  [[nodiscard]] std::string assembly() const {
    return run_tool({llvm_tool("llvm-dis"), input, "-o", "-"}, "llvm-dis");
  }

  const TemporaryFolder folder;
  const Path input = folder / "it's $in.bin";
  const Path output = folder / "out.spv";
};

TEST_F(LinkCommand, SaysWhatItReplacedResolvedAndLeft) {
  compile(R"(
    float lb_divide_f32(float, float);
    float elsewhere(float);
    kernel void k(global float* f, global float4* v, global double* d) {
      f[0] = hypot(f[0], f[1]) + native_sin(f[2]);
      f[1] = lb_divide_f32(elsewhere(f[3]), floor(f[4])) / f[5];
      v[0] = hypot(v[0], v[1]);
      d[0] = hypot(d[0], d[1]);
    })");
  const std::string text = report();
  EXPECT_TRUE(contains(text, "\n  hypot          double, float, float4\n"));
  EXPECT_TRUE(contains(text, "Resolved:\n  lb_divide_f32\n"));
  EXPECT_TRUE(contains(text, "fast form):\n  native_sin     float\n"));
  EXPECT_TRUE(contains(text, "  /              float\n"));
  EXPECT_TRUE(contains(text, "Still imported:\n  elsewhere\n"));
  EXPECT_FALSE(contains(text.substr(text.find("Left")), "floor"));
}

TEST_F(LinkCommand, KeepsOnlyWhatIsUsed) {
  compile("kernel void k(global float* f) { *f = hypot(f[0], f[1]); }");
  EXPECT_TRUE(contains(report(), "Left nothing"));
  const std::string text = disassemble(read_file(output));
  EXPECT_TRUE(contains(text, "ContractionOff"));
  EXPECT_FALSE(contains(text, "\"lb_"));
  EXPECT_LT(read_file(output).size(), 4000U);
}

TEST_F(LinkCommand, ReplacesTheIntrinsicsOfOtherFrontEnds) {
  compile("kernel void k(global float* f) { *f = __builtin_expf(__builtin_powf(f[0], f[1])); }");
  EXPECT_TRUE(contains(report(), "lastbit's:\n  exp            float\n  pow            float\n"));
}

TEST_F(LinkCommand, Takes32BitModules) {
  compile("kernel void k(global float4* f) { *f = sincos(f[0], f + 1); }", {"-target", "spir"});
  EXPECT_TRUE(contains(report(), "sincos         float4"));
  EXPECT_TRUE(contains(disassemble(read_file(output)), "Physical32"));
}

TEST_F(LinkCommand, KeepsTheDoubleFunctionsInNofp64) {
  compile("kernel void k(global double* d) { *d = hypot(d[0], d[1]); }");
  EXPECT_TRUE(contains(report("nofp64"), "lastbit's:\n  hypot          double\n"));
  expect_run<double>({0x3p1000, 0x4p1000}, {0x5p1000, 0x4p1000});
  compile("double lb_none_f64(double); double f(double x) { return lb_none_f64(x); }");
  expect_refusal("calls lb_none_f64, which lastbit does not define", "nofp64");
}

TEST_F(LinkCommand, NeedsNeitherAChildProgramNorAnotherFileForSpirv) {
  compile("kernel void k(global float* f) { *f = exp(*f); }", {"-target", "spir"});
  translate_to_spirv(input, input);
  std::filesystem::copy(module_file("lastbit.spv"), folder.path());
  // Tools would have to exchange files in the temporary folder.
  const ProcessResult result = run_process({"env", "PATH=", "TMPDIR=" + (folder / "none").string(),
                                            "LASTBIT_MODULE_DIR=" + folder.path().string(),
                                            program_path(), "link", input, "-o", output});
  EXPECT_TRUE(contains(result.out, "exp            float")) << result.err;
}

TEST_F(LinkCommand, ReplacesTheBuiltinsThatTheTranslatorLacks) {
  compile(R"(kernel void k(global float* f) {
    f[0] = __builtin_ldexpf(f[0], (int)f[1]);
    f[1] = __builtin_cbrtf(f[2]);
    f[2] = __builtin_ldexp((double)f[2], -2);
  })");
  const std::string text = report();
  EXPECT_TRUE(contains(text, "cbrt           float"));
  EXPECT_FALSE(contains(text, "Still imported"));
  expect_run<float>({3, 4, 27}, {48, 3, 6.75});
}

TEST_F(LinkCommand, KeepsTheKernelsOwnOverloads) {
  const std::string source = R"(
    __attribute__((overloadable)) float exp(float x) { return x + 1; }
    __attribute__((overloadable)) float sqrt(float x) { return 7; }
    kernel void k(global float* f) { f[0] = exp(f[0]); f[1] = sqrt(f[1]) + hypot(f[1], f[2]); })";
  for (const char* level : {"-O0", "-O2"}) {
    for (const bool as_spirv : {false, true}) {
      compile(source, {level});
      if (as_spirv) translate_to_spirv(input, input);
      EXPECT_TRUE(contains(report(), "lastbit's:\n  hypot          float\n"));
      expect_run<float>({2, 3, 4}, {3, 12, 4});
    }
  }
  compile(R"(
    typedef struct { float a, b; } span;
    __attribute__((overloadable)) float length(span s) { return s.b - s.a; }
    kernel void k(global float* f) { f[0] = length((span){f[0], f[1]}); })",
          {"-O0"});
  EXPECT_TRUE(contains(report(), "Left nothing"));
  expect_run<float>({2, 7}, {5, 7});
}

// -O2 turns these loops into products of 33 and 65 bits, and the switch's selector into 2 bits.
TEST_F(LinkCommand, TakesTheOddIntegersThatTheOptimiserMakes) {
  compile(R"(kernel void k(global ulong* n) {
    uint sum = 0, squares = 0;
    for (uint j = 0; j < (uint)n[0]; ++j) sum += j;
    for (uint j = 0; j < (uint)n[1]; ++j) squares += j * j;
    ulong long_sum = 0, long_squares = 0;
    for (ulong j = 0; j < n[2]; ++j) long_sum += j;
    for (ulong j = 0; j < n[3]; ++j) long_squares += j * j;
    switch (n[4] & 3) {
      case 0: n[4] = 9; break;
      case 1: n[5] = 8; break;
      case 2: n[4] = n[5]; break;
      case 3: n[5] = n[0];
    }
    n[0] = sum, n[1] = squares, n[2] = long_sum, n[3] = long_squares;
  })",
          {"-O2"});
  ASSERT_TRUE(contains(assembly(), " i65"));
  EXPECT_TRUE(contains(report(), "Left nothing"));
  const auto sum = [](__uint128_t n) { return static_cast<cl_ulong>(n * (n - 1) / 2); };
  const auto squares = [](__uint128_t n) {
    return static_cast<cl_ulong>(n * (n - 1) * (2 * n - 1) / 6);
  };
  constexpr cl_ulong kBig = 4'000'000'123;
  constexpr cl_ulong kHuge = 987'654'321'987;
  expect_run<cl_ulong>(
      {kBig, kBig, kHuge, kHuge, 7, 1},
      {sum(kBig) & 0xffffffff, squares(kBig) & 0xffffffff, sum(kHuge), squares(kHuge), 7, kBig});
}

// -O2 packs a comparison's lanes into an integer with a bit for each.
TEST_F(LinkCommand, TakesTestsOfAComparisonsLanes) {
  for (const int lanes : {4, 8, 16}) {
    const auto across = [&](std::string_view operation) {
      std::string text = "c.s0";
      for (int lane = 1; lane < lanes; ++lane) text += fmt::format(" {} c.s{:x}", operation, lane);
      return text;
    };
    compile(fmt::format(R"(kernel void k(global int* n) {{
      for (global int* row = n + 1; row < n + *n; row += {0}) {{
        const int{0} c = vload{0}(0, row) > 0;
        row[0] = ({1}) != 0, row[1] = ({2}) != 0, row[2] = -({3});
      }}
    }})",
                        lanes, across("|"), across("&"), across("+")),
            {"-O2"});
    if (built_llvm_version() >= 16) {
      ASSERT_TRUE(contains(assembly(), fmt::format("bitcast <{} x i1>", lanes)));
    }
    std::vector given{1 + 5 * lanes};
    std::vector expected = given;
    const unsigned all = (1U << lanes) - 1;
    for (const unsigned mask : {0U, 1U, 1U << (lanes - 1), all - 2, all}) {
      for (int lane = 0; lane < lanes; ++lane) given.push_back(static_cast<int>(mask >> lane & 1));
      expected.insert(expected.end(),
                      {mask != 0 ? 1 : 0, mask == all ? 1 : 0, std::popcount(mask)});
      expected.insert(expected.end(), given.end() - lanes + 3, given.end());
    }
    // The translator lets the widths that SPIR-V has through, in a cast that is not valid.
    if (lanes == 8) translate_to_spirv(input, input);
    EXPECT_TRUE(contains(report(), "Left nothing"));
    expect_run(given, expected);
  }
}

TEST_F(LinkCommand, CastsLanesWithTheFirstOneLowest) {
  write_file(folder / "casts.ll", R"(
    target triple = "spir64"
    define spir_kernel void @k(i32 addrspace(1)* %n) {
      %word = load i32, i32 addrspace(1)* %n
      %low = trunc i32 %word to i4
      %lanes = bitcast i4 %low to <4 x i1>
      %turned = shufflevector <4 x i1> %lanes, <4 x i1> undef, <4 x i32> <i32 1, i32 2, i32 3, i32 0>
      %mask = bitcast <4 x i1> %turned to i4
      %wide = zext i4 %mask to i24
      %bytes = bitcast i24 %wide to <3 x i8>
      %moved = shufflevector <3 x i8> %bytes, <3 x i8> undef, <3 x i32> <i32 1, i32 2, i32 0>
      %joined = bitcast <3 x i8> %moved to i24
      %result = zext i24 %joined to i32
      store i32 %result, i32 addrspace(1)* %n
      ret void
    })");
  run_tool({llvm_tool("opt"), folder / "casts.ll", "-o", input}, "opt");
  EXPECT_TRUE(contains(report(), "Left nothing"));
  expect_run<int>({0xf3}, {0x90000});
}

// -O2 makes a reversal of 5 bits, a swap of 48, and a product of four lanes of 67.
TEST_F(LinkCommand, TakesIntrinsicsOfOddWidths) {
  compile(R"(kernel void k(global ulong* n) {
    ulong reversed = 0, swapped = 0, cubes = 0;
    for (int i = 0; i < 5; ++i) reversed |= (n[0] >> i & 1) << (4 - i);
    for (int i = 0; i < 48; i += 8) swapped |= (n[1] >> i & 255) << (40 - i);
    for (ulong j = 0; j < n[2]; ++j) cubes += j * j * j;
    n[0] = reversed, n[1] = swapped, n[2] = cubes;
  })",
          {"-O2"});
  ASSERT_TRUE(contains(assembly(), " i67"));
  EXPECT_TRUE(contains(report(), "Left nothing"));
  constexpr cl_ulong kCount = 3'000'000'001;
  constexpr cl_ulong kSum = kCount * (kCount - 1) / 2;
  expect_run<cl_ulong>({0b1110'0110, 0x0102030405060708, kCount},
                       {0b01100, 0x080706050403, kSum * kSum});
}

// -O2 makes a switch of this, with five cases that lead to one OpPhi.
TEST_F(LinkCommand, TakesATestForOneOfSeveralValues) {
  for (const bool as_spirv : {false, true}) {
    compile(R"(kernel void k(global int* n) {
      for (int i = 1; i < *n; ++i) n[i] = n[i] == 1 || n[i] == 4 || n[i] == 9 || n[i] == 13 || n[i] == 200;
    })",
            {"-O2"});
    ASSERT_TRUE(contains(assembly(), " switch "));
    if (as_spirv) translate_to_spirv(input, input);
    EXPECT_TRUE(contains(report(), "Left nothing"));
    expect_run<int>({6, 1, 2, 13, 200, 0}, {6, 1, 0, 1, 1, 0});
  }
}

// Clang makes intrinsics of the __builtin_ names, and another front end may call C's.
TEST_F(LinkCommand, RoundsToIntegersAsCDoes) {
  const std::string source = R"(
    long lroundf(float), lrint(double);
    kernel void k(global float* f) {
      f[0] = __builtin_lroundf(f[0]), f[1] = __builtin_lrintf(f[1]);
      f[2] = __builtin_lround(f[2]), f[3] = __builtin_lrint(f[3]);
      f[4] = __builtin_llroundf(f[4]), f[5] = (long)(__builtin_llrint(f[5]) * 3 + 1);
      f[6] = __builtin_llround(f[6]) < -2, f[7] = (long)(__builtin_llrintf(f[7]) / 3);
      f[8] = (long)(__builtin_llroundf(f[8]) - __builtin_llroundf(f[9]));
      f[9] = lroundf(f[9]), f[10] = lrint(f[10]);
    })";
  for (const char* level : {"-O0", "-O2"}) {
    compile(source, {level});
    EXPECT_FALSE(contains(report(), "Still imported"));
    expect_run<float>({2.5, 2.5, -0.5, -3.5, 0x1p40, -1.5, -2.5, -7.5, 1.5, 0x1.fffffep-2, 0.5},
                      {3, 2, -1, -4, 0x1p40, -5, 1, -2, 2, 0, 0});
  }
}

TEST_F(LinkCommand, ReplacesCsFunctionsThatTakePointersOrIntegers) {
  const std::string source = R"(
    void sincosf(float, SPACE float*, SPACE float*);
    float lgammaf_r(float, int*), frexpf(float, int*);
    kernel void k(global float* f) {
      float whole, own;
      double wide;
      int n;
      f[0] = __builtin_modff(f[0], &whole), f[1] = whole + modf(f[1], &own);
      f[2] = __builtin_modf(f[2], &wide), f[3] = wide;
      f[4] = __builtin_frexpf(f[4], &n), f[4] += n;
      f[5] = frexpf(f[5], &n), f[5] += n;
      f[6] = __builtin_remquof(f[6], 2, &n), f[6] += 10 * n;
      f[7] = __builtin_remquo(f[7], 2, &n), f[7] += 10 * n;
      sincosf(f[8], f + 8, f + 9);
      f[10] = lgammaf_r(f[10], &n), f[11] = n;
      f[12] = __builtin_ilogbf(f[12]) + __builtin_ilogb(f[13]);
      f[13] = __builtin_scalbnf(f[13], 3), f[14] = __builtin_scalbln(1, (long)f[14]);
    })";
  const auto exact = [](const char* name, double x) {
    return static_cast<float>(kF32.decode(ExactFunction(name).round(x, 0, kF32).nearest));
  };
  for (const auto& flags : {std::vector<std::string>{"-O2", "-cl-std=CL2.0", "-DSPACE="},
                            {"-O0", "-cl-std=CL1.2", "-DSPACE=global"}}) {
    compile(source, flags);
    const std::string text = report();
    EXPECT_TRUE(contains(text, "sincos         float"));
    EXPECT_FALSE(contains(text, "Still imported"));
    expect_run<float>(
        {2.5, 0.25, -7.75, 0, 48, 0.25, 7, -5, 1e22, 0, -0.5, 0, 1000, 0.125, -0x1p32},
        {0.5, 2.25, -0.75, -7, 6.75, -0.5, 39, -21, exact("sin", 1e22F), exact("cos", 1e22F),
         exact("lgamma", -0.5), -1, 6, 1, 0});
  }
  compile("float modff(float, int); kernel void k(global float* f) { *f = modff(*f, 1); }");
  EXPECT_TRUE(contains(report(), "Still imported:\n  modff\n"));
}

TEST_F(LinkCommand, NamesWhatNoLibraryCanFix) {
  compile(R"(
    #pragma OPENCL EXTENSION cl_khr_subgroups : enable
    kernel void k(global float* f, global int* n, read_only image2d_t in, sampler_t sampler) {
      f[0] = work_group_reduce_add(f[0]) + sub_group_scan_inclusive_add(f[1]);
      f[1] = read_imagef(in, sampler, (float2)f[2]).x;
      n[0] = atomic_cmpxchg(n, n[1], as_int(f[0] + f[3]));
    })",
          {"-cl-std=CL2.0", "-O2"});
  const std::string text = report();
  EXPECT_TRUE(contains(text,
                       "device's):\n  atomic_cmpxchg float\n  sub_group_scan float\n"
                       "  work_group_reduce float\n"));
  EXPECT_TRUE(contains(text, "way):\n  read_image     float4\n"));

  compile(R"(kernel void k(global int* n, read_only image2d_t in) {
    n[0] = work_group_reduce_add(atomic_cmpxchg(n, 1, n[1])) + read_imagei(in, (int2)0).x;
  })",
          {"-cl-std=CL2.0", "-O2"});
  EXPECT_TRUE(contains(report(), "Left nothing"));
}

TEST_F(LinkCommand, KeepsTheKernelsOwnClassTestsRightForSubnormals) {
  const Device& device = test_device();
  if (loading_for(device.handle) == Loading::source) GTEST_SKIP() << "the device takes source only";
  compile("kernel void k(global float* f) { f += get_global_id(0); *f = *f > 0 && *f < INFINITY; }",
          {"-O2"});
  ASSERT_EQ(link().status, 0);
  using Limits = std::numeric_limits<float>;
  std::array values{Limits::denorm_min(),
                    1.0F,
                    Limits::max(),
                    Limits::infinity(),
                    0.0F,
                    -1.0F,
                    -Limits::denorm_min(),
                    Limits::quiet_NaN()};
  const cl::Buffer buffer(device.context, CL_MEM_COPY_HOST_PTR, sizeof values, values.data());
  cl::CommandQueue queue = device.new_queue();
  cl::KernelFunctor<cl::Buffer>(build_spirv(device, output), "k")(cl::EnqueueArgs(queue, 8),
                                                                  buffer);
  queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sizeof values, values.data());
  EXPECT_EQ(values, (std::array<float, 8>{1, 1, 1, 0, 0, 0, 0, 0}));
}

// Tables, atomics, local memory, events, vload, any, loops, structures, program-scope variables and
// printf.
constexpr const char* kEverydayKernel = R"(
  constant float weights[4] = {0, 1, 2, 3};
  global int calls = 5;
  typedef struct { int n; float x; } pair;
  static float leg(pair p) { return p.x * p.n; }
  kernel void k(global float* restrict f) {
    local float shared[4];
    float legs[4] = {3, 5, 7, 9};
    event_t copy = async_work_group_copy(shared, f, 2, 0);
    wait_group_events(1, &copy);
    const int n = shared[0];
    for (int i = 0; i < n; ++i) shared[i] = legs[i] + weights[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add((volatile global int*)&calls, n);
    float counts[16] = {0};
    counts[n] = f[1];
    const pair p = {n, counts[(int)f[1]]};
    f[0] = hypot(shared[n - 2], leg(p)) + calls;
    if (any(isnan(vload2(0, f)))) printf("%d is \"negative\"\n", n);
  })";

TEST_F(LinkCommand, KeepsWhatEverydayKernelsUse) {
  for (const char* flag : {"-O0", "-O2", "-g", "-cl-fast-relaxed-math"}) {
    compile(kEverydayKernel, {"-cl-std=CL2.0", flag});
    EXPECT_TRUE(contains(report(), "hypot ")) << flag;
    EXPECT_TRUE(contains(disassemble(read_file(output)), " vloadn ")) << flag;
  }
  // As the translator writes it by default: a newer version, with more decorations.
  compile(kEverydayKernel, {"-cl-std=CL2.0", "-O2"});
  run_tool({llvm_tool("llvm-spirv"), input, "-o", folder / "in.spv"}, "llvm-spirv");
  write_file(input, read_file(folder / "in.spv"));
  EXPECT_TRUE(contains(report(), "hypot "));
  if (loading_for(test_device().handle) != Loading::il)
    GTEST_SKIP() << "the device takes no SPIR-V";
  EXPECT_EQ(run_once<float>(build_spirv(test_device(), output), "k", {2, 2})[0], 5 + 7);
}

TEST_F(LinkCommand, RefusesDamagedInput) {
  expect_refusal(input.filename().string());
  write_file(input, "");
  expect_refusal("empty");
  write_file(input, "kernel void k() {}");
  expect_refusal("neither SPIR-V nor LLVM bitcode");

  compile("kernel void k(global float* f) { *f = exp(*f); }");
  translate_to_spirv(input, folder / "whole.spv");
  write_file(input, read_file(input).substr(0, 400));
  expect_refusal("damaged bitcode");
  const std::string whole = read_file(folder / "whole.spv");
  for (const std::size_t size :
       {std::size_t{4}, std::size_t{20}, whole.size() - 4, whole.size() - 1}) {
    write_file(input, whole.substr(0, size));
    expect_refusal("not valid SPIR-V");
  }
}

TEST_F(LinkCommand, RefusesModulesThatAreNotForOpenCL) {
  assemble(R"(
    OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    %void = OpTypeVoid
    %type = OpTypeFunction %void
    %main = OpFunction %void None %type
    %entry = OpLabel
    OpReturn
    OpFunctionEnd)");
  expect_refusal("Vulkan");
  compile("float f(float x) { return exp(x); }", {"-target", "x86_64-linux-gnu"});
  expect_refusal("target 'x86_64");
}

TEST_F(LinkCommand, KeepsSpecialisationConstants) {
  assemble(R"(
    OpCapability Addresses
    OpCapability Kernel
    OpCapability Linkage
    OpMemoryModel Physical64 OpenCL
    OpDecorate %size SpecId 0
    %uint = OpTypeInt 32 0
    %size = OpSpecConstant %uint 1)");
  EXPECT_TRUE(contains(report(), "Replaced nothing"));
  EXPECT_TRUE(contains(disassemble(read_file(output)), "SpecId 0"));
}

TEST_F(LinkCommand, NamesWhatIsInexactInASpecialisationConstant) {
  assemble(R"(
    OpCapability Addresses
    OpCapability Kernel
    OpCapability Linkage
    OpCapability Float64
    OpMemoryModel Physical64 OpenCL
    %float = OpTypeFloat 32
    %float2 = OpTypeVector %float 2
    %double = OpTypeFloat 64
    %x = OpSpecConstant %float 3
    %pair = OpSpecConstantComposite %float2 %x %x
    %wide = OpSpecConstant %double 3
    %1 = OpSpecConstantOp %float FDiv %x %x
    %2 = OpSpecConstantOp %float2 FDiv %pair %pair
    %3 = OpSpecConstantOp %double FDiv %wide %wide
    %4 = OpSpecConstantOp %float FMod %x %x
    %5 = OpSpecConstantOp %float FRem %x %x
    %6 = OpSpecConstantOp %float FMul %x %x)");
  const std::string named =
      "Replaced nothing.\nLeft to the vendor (in a specialisation constant, which the runtime "
      "computes):\n  /              float, float2\n  OpFMod         float\n";
  EXPECT_EQ(report(), named);
  EXPECT_EQ(run_lastbit({"link", "--strict", input, "-o", output}).out, named);
}

TEST_F(LinkCommand, WritesToStandardOutputAndRefusesAnEmptyName) {
  compile("kernel void k(global float* f) { *f = exp(*f); }");
  const std::string text = report();
  const ProcessResult piped = run_lastbit({"link", input, "-o", "-"});
  EXPECT_TRUE(piped.out == read_file(output));
  EXPECT_EQ(piped.err, text);
  EXPECT_TRUE(refused(run_lastbit({"link", input, "-o", ""}), "name is empty"));
}

TEST_F(LinkCommand, ResolvesImportsThatTakePointers) {
  compile(R"(
    float lb_sincos_f32(float, private float*);
    ushort lb_lgamma_r_f16(ushort, private int*);
    kernel void k(global float* f) {
      float cosine;
      int sign;
      f[0] = lb_sincos_f32(f[0], &cosine);
      f[1] = cosine;
      f[2] = lb_lgamma_r_f16(0x3c00, &sign) + 10 * sign;
    })");
  EXPECT_TRUE(contains(report(), "lb_lgamma_r_f16\n  lb_sincos_f32\n"));
  expect_run<float>({0, 5, 5}, {0, 1, 10});
}

TEST_F(LinkCommand, RefusesWhatItWouldGetWrong) {
  compile("float lb_nothing(float); kernel void k(global float* f) { *f = lb_nothing(*f); }");
  expect_refusal("calls lb_nothing");
  compile("int lb_exp_f32(long); kernel void k(global int* n) { *n = lb_exp_f32(*n); }");
  expect_refusal("cannot link");
}

}  // namespace
}  // namespace lastbit::testing
