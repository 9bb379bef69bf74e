// What the layer passes on and what it says, seen from a runtime that compiles nothing.
#include <sys/stat.h>

#include <thread>

#include "layer/fake_runtime.hpp"

namespace lastbit::testing {
namespace {

using Words = std::vector<std::string>;

class Selection : public OnFakeRuntime {
 protected:
  Words selected(const std::string& source, const std::string& options = {}) {
    const std::string given = build(source, options).options;
    const auto names = last().at("replaced").get<Words>();
    for (const std::string& name : names) EXPECT_TRUE(contains(given, "-DLBI_USE_" + name + " "));
    return names;
  }
};

TEST_F(Selection, TakesOnlyWhatIsNamed) {
  EXPECT_EQ(selected("x = exp(y) + expression + my_log; // sin\n/* cos\n */ printf(\"tan\");"),
            Words{"exp"});
  EXPECT_EQ(selected("c = '\"'; x = sin(y); s = \"/*\"; z = cos(y); // */"), (Words{"cos", "sin"}));
  EXPECT_EQ(selected(""), Words{});
}

TEST_F(Selection, ReadsLinesAsTheyAreSaved) {
  EXPECT_EQ(selected("ex\\\np(x) lo\\ \r\ng(x) // \\\n tan\n// old Mac\rsin(x)"),
            (Words{"exp", "log", "sin"}));
}

TEST_F(Selection, FollowsMacros) {
  EXPECT_EQ(selected("F(x) G(x) H", "-DF=exp -D G=sin -DH=\"cos(1) + tan(1)\""),
            (Words{"cos", "exp", "sin", "tan"}));
}

TEST_F(Selection, TakesAllIfTheRuntimeCannotSayWhatMacrosMake) {
  EXPECT_TRUE(contains(build("#define PI(f) f\nPI(cos)(x)").options, "-DLBI_SELECTED"));
  for (const char* source : {"#define PI(f) f##pi", "%:define PI(f) f %:%: pi"}) {
    EXPECT_FALSE(contains(build(source).options, "-DLBI_SELECTED")) << source;
  }
  EXPECT_TRUE(contains(expect_stop("#include NAME"), "cannot tell which file"));
}

TEST_F(Selection, FollowsIncludesOnce) {
  const Path headers = folder / "my headers";
  std::filesystem::create_directories(headers / "deep");
  std::filesystem::create_directory_symlink(".", headers / "loop");
  ASSERT_EQ(mkfifo((headers / "pipe.h").c_str(), 0600), 0);
  write_file(headers / "a.h", "\xEF\xBB\xBF#include \"deep/b.h\"\n#include \"loop/a.h\"\nexp");
  write_file(headers / "deep/b.h", " # include \"c.h\"\n#include <pipe.h>\n#include <none.h>\nlog");
  write_file(headers / "deep/c.h", "sin");
  const std::string option = fmt::format("-I \"{}\"", headers.string());
  const Words all{"exp", "log", "sin"};
  EXPECT_EQ(selected("#include <a.h>", option), all);
  EXPECT_EQ(selected("?\?=/**/include \"a.h\"", option), all);
}

// Quadratic work on any of these would take hours.
TEST_F(Selection, TakesHugeInputs) {
  for (const char* piece : {"\\ ", "/*", "'", "\"\\", "a##", "1e+", "#", "pragma ", "float f"}) {
    std::string source = "exp\n";
    while (source.size() < 1 << 19) source += piece;
    EXPECT_EQ(selected(source, source.substr(4)), Words{"exp"}) << piece;
    std::filesystem::remove(report_file());
  }
}

TEST_F(Selection, InlinesOnIntelsRuntimeOnlyAFewCallsWithoutBarriers) {
  device.extensions += " cl_intel_vec_len_hint";
  const auto inlines = [&](const std::string& body) {
    const std::string helper = "float six(float x) { return sin(sin(sin(sin(sin(sin(x)))))); }";
    const FakeProgram seen = build(helper + "kernel void k() {" + body + "}");
    return static_cast<bool>(contains(seen.options, "-DLBI_MAY_INLINE"));
  };
  EXPECT_TRUE(inlines("six(x);"));
  EXPECT_FALSE(inlines("six(x); barrier(0);"));
  EXPECT_FALSE(inlines("six(x); n = 1'000; __spirv_ControlBarrier(2, 2, 0);"));
  EXPECT_FALSE(inlines("later(later(later(x))); } float later(float x) { six(six(x));"));
  EXPECT_FALSE(inlines("six(x); work_group_all(1);"));
  EXPECT_FALSE(inlines("six(six(six(six(six(six(x))))));"));
}

using Strictness = OnFakeRuntime;

TEST_F(Strictness, DropsRelaxingOptionsAndAsksForDivision) {
  const std::string own = "-cl-mad-enable -DS=\"a -cl-mad-enable\"\t-cl-fast-relaxed-math -w";
  const FakeProgram seen = build("#pragma OPENCL FP_CONTRACT  ON\nfloat x = a / b;", own);
  EXPECT_TRUE(contains(seen.options, "-DLB_STRICT "));
  EXPECT_TRUE(
      contains(seen.options, "_ROUNDS_DIVIDE_SQRT -cl-fp32-correctly-rounded-divide-sqrt  "));
  EXPECT_TRUE(contains(seen.options, "   -DS=\"a -cl-mad-enable\"\t   "));
  EXPECT_FALSE(contains(seen.options, "relaxed"));
  EXPECT_TRUE(seen.content.ends_with("#line 1\n \nfloat x = a / b;"));
  EXPECT_EQ(last().at("dropped_options"), (Words{"-cl-mad-enable", "-cl-fast-relaxed-math"}));
  EXPECT_EQ(last().at("options"), own);
  EXPECT_EQ(last().at("kernels"), (Words{"first", "second"}));
  EXPECT_EQ(last().at("left"), Json::object());
}

TEST_F(Strictness, CanBeTurnedOff) {
  attach(fake_runtime(), {{"LASTBIT_STRICT", "0"}});
  const FakeProgram seen =
      build("#pragma OPENCL FP_CONTRACT ON\nfloat x = mad(a, b, c) / exp(b);", "-cl-mad-enable");
  EXPECT_TRUE(seen.options.ends_with(" -cl-mad-enable"));
  EXPECT_FALSE(contains(seen.options, "-DLB_STRICT"));
  EXPECT_TRUE(contains(seen.content, "FP_CONTRACT ON\nfloat x"));
  EXPECT_EQ(last().at("replaced"), Words{"exp"});
  for (const char* name : {"mad", "-cl-mad-enable", "float division", "contraction"}) {
    EXPECT_TRUE(contains(cause_of(name), "the strict switch is off")) << name;
  }
}

TEST_F(Strictness, GivesEachDeviceTheProfileThatSuitsIt) {
  const auto expect_profile = [&](const char* macro) {
    EXPECT_TRUE(contains(build("float y = exp(x);").options, macro)) << macro;
  };
  expect_profile("-DLB_FAST_FP64 ");
  device.type = CL_DEVICE_TYPE_GPU;
  expect_profile("-DLB_MIXED ");
  EXPECT_EQ(last().at("profile"), "mixed");
  attach(fake_runtime(), {{"LASTBIT_PROFILE", "default"}});
  expect_profile("-DLB_FAST_FP64 ");
  device.extensions = "cl_khr_icd";
  expect_profile("-DLB_NOFP64 ");
}

TEST_F(Strictness, SaysWhatTheDeviceCannotGive) {
  device = {.extensions = "cl_khr_icd", .config = 0};
  EXPECT_TRUE(contains(expect_stop("kernel void k() { float x = a / b; }"), "k: float division"));
  expect_stop("kernel void k() { convert_float_rte(a) / b; }");
  build("kernel void k() { int n = a / b; } kernel void other() { float x; }");
  EXPECT_FALSE(contains(build("float x = a * b;").options, "divide-sqrt"));
  EXPECT_TRUE(contains(cause_of("float subnormals"), "flush"));
  EXPECT_EQ(last().at("profile"), "nofp64");
  build("int x = a / b;");
  EXPECT_EQ(last().at("left"), Json::object());
}

using Telling = OnFakeRuntime;

TEST_F(Telling, NamesEachInexactThing) {
  for (const auto& [name, cause] : Variables{{"sub_group_clustered_reduce_add", "order"},
                                             {"atomic_float", "atomic sum"},
                                             {"atomic_cmpxchg", "atomic sum"}}) {
    build("kernel void k() { float x; " + name + "; }");
    EXPECT_TRUE(contains(cause_of(name), cause)) << name;
  }
}

TEST_F(Telling, OfImagesAndGroupsWhereTheyStayTheVendors) {
  const std::string source =
      "kernel void k() { float x = work_group_reduce_add(sub_group_scan_inclusive_add(y)) + "
      "read_imagef(image, CLK_FILTER_LINEAR, at); }";
  build(source);
  EXPECT_EQ(last().at("left").size(), 1);
  EXPECT_TRUE(contains(cause_of("sub-group size"), "the device's own"));
  attach(fake_runtime(), {{"LASTBIT_STRICT", "0"}});
  build(source);
  EXPECT_TRUE(contains(cause_of("work_group_reduce_add"), "order"));
  EXPECT_TRUE(contains(cause_of("sub_group_scan_inclusive_add"), "order"));
  EXPECT_TRUE(contains(cause_of("CLK_FILTER_LINEAR"), "filters"));
}

TEST_F(Telling, NothingOfWhatCannotMatter) {
  for (const char* source :
       {"kernel void k() { float x = work_group_reduce_max(y); atomic_add(p, 1); "
        "__builtin_expect(a, b); }",
        "kernel void k() { work_group_reduce_add(y); atomic_cmpxchg(p, 1, 2); } float f() {}",
        "float unused() { atomic_cmpxchg(p, 1, 2); __builtin_expl(x); } kernel void k() { float x; "
        "}",
        "kernel void k() { float x; atomic_xchg(&count, 0); }",
        "const sampler_t unused = CLK_FILTER_LINEAR; kernel void k() { float x; }"}) {
    build(source);
    EXPECT_EQ(last().at("left"), Json::object()) << source;
  }
  EXPECT_EQ(messages.text(), "");
}

TEST_F(Telling, SaysEachThingOnceWithItsKernels) {
  for (int i = 0; i < 2; ++i) {
    build(R"(typedef float real;
             void swap() { atom_cmpxchg(p, 1, 2); }
             void add(real x) { swap(); }
             void outer() { add(1); }
             __attribute__((reqd_work_group_size(1, 1, 1))) kernel void adds() { outer(); }
             kernel void other() { real x; })");
  }
  EXPECT_EQ(messages.text(),
            "lastbit: left to the vendor in kernel adds: atom_cmpxchg: an atomic sum of floats "
            "depends on which work-item comes first; add integers, or add in a fixed order\n");
  EXPECT_EQ(report().size(), 2);
}

using Stopping = OnFakeRuntime;

TEST_F(Stopping, WhatDoesNotBuildWithLastbit) {
  device.refused_option = "LBI_LAYER";
  const std::string log = expect_stop("exp");
  EXPECT_TRUE(
      contains(log, "kernels first, second: it builds only without lastbit (error: no room)"));
  EXPECT_EQ(messages.text(), log + "\n");
  attach(fake_runtime(), {{"LASTBIT_ALLOW_VENDOR", "1"}});
  const FakeProgram seen = build("exp", "-cl-mad-enable");
  EXPECT_EQ(seen.options, "-cl-mad-enable");
  EXPECT_EQ(seen.content, "exp");
  EXPECT_EQ(last().at("replaced"), Words{});
  EXPECT_TRUE(contains(cause_of("a whole program"), "only without lastbit"));
}

TEST_F(Stopping, ACompilersFunctionThatWeLack) {
  for (const std::string name : {"__builtin_expl", "__builtin_sincosf", "__builtin_amdgcn_rcpf"}) {
    EXPECT_TRUE(contains(expect_stop("kernel void k() { " + name + "(x); }"), "kernel k: " + name));
  }
}

TEST_F(Stopping, OnlyAPragmaThatCannotGoWithoutAnother) {
  const std::string packed = "#define P(a, b) _Pragma(#a) a##b\n_Pragma(\"pack(1)\")\n";
  EXPECT_FALSE(contains(build(packed).content, "#define _Pragma"));
  EXPECT_TRUE(contains(expect_stop(packed + "P(OPENCL FP_CONTRACT ON,)"), "keep _Pragma(\"pack"));
}

TEST_F(Stopping, AnOptionThatTheRuntimeAdds) {
  setenv("POCL_EXTRA_BUILD_FLAGS", "-cl-fast-relaxed-math", 1);
  EXPECT_TRUE(contains(expect_stop("float x;"), "POCL_EXTRA_BUILD_FLAGS adds it"));
  unsetenv("POCL_EXTRA_BUILD_FLAGS");
}

TEST_F(Stopping, AKernelThatTheLayerNeverSaw) {
  FakeProgram unseen{&device, ""};
  auto* kernel = reinterpret_cast<cl_kernel>(&unseen);
  EXPECT_EQ(layer->clEnqueueTask(nullptr, kernel, 0, nullptr, nullptr),
            CL_INVALID_PROGRAM_EXECUTABLE);
  EXPECT_TRUE(contains(messages.text(), "stopped kernel first: it was made past the layer"));
  attach(fake_runtime(), {{"LASTBIT_ALLOW_VENDOR", "1"}});
  EXPECT_EQ(layer->clEnqueueTask(nullptr, kernel, 0, nullptr, nullptr), CL_SUCCESS);
}

TEST_F(Stopping, EveryProgramIfASettingIsBad) {
  attach(fake_runtime(), {{"LASTBIT_STRICT", "perhaps"}});
  EXPECT_EQ(create("exp"), nullptr);
  EXPECT_TRUE(contains(messages.text(), "LASTBIT_STRICT is 'perhaps'"));
}

TEST_F(Telling, LeavesAFileThatIsNoReport) {
  write_file(report_file(), "my notes");
  build("exp");
  EXPECT_EQ(read_file(report_file()), "my notes");
  EXPECT_TRUE(contains(messages.text(), "it holds something else"));
}

using Identity = OnFakeRuntime;

TEST_F(Identity, HidesTheVendorUnlessAskedNotTo) {
  attach(fake_runtime(), {{"LASTBIT_HIDE_VENDOR", "0"}});
  EXPECT_EQ(text_of(layer->clGetDeviceInfo, device_id(), CL_DEVICE_VENDOR), "fake");
  EXPECT_NE(text_of(layer->clGetPlatformInfo, nullptr, CL_PLATFORM_VENDOR), "lastbit");
  attach(fake_runtime());
  EXPECT_EQ(text_of(layer->clGetDeviceInfo, device_id(), CL_DEVICE_VENDOR), "lastbit");
  EXPECT_EQ(text_of(layer->clGetDeviceInfo, device_id(), CL_DEVICE_NAME), "fake");
  EXPECT_EQ(text_of(layer->clGetPlatformInfo, nullptr, CL_PLATFORM_VENDOR), "lastbit");
  cl_uint id = 1;
  const auto get = layer->clGetDeviceInfo;
  EXPECT_EQ(get(device_id(), CL_DEVICE_VENDOR_ID, sizeof id, &id, nullptr), CL_SUCCESS);
  EXPECT_EQ(id, 0x10000);
  EXPECT_EQ(get(device_id(), CL_DEVICE_VENDOR, sizeof id, &id, nullptr), CL_INVALID_VALUE);
  EXPECT_EQ(get(nullptr, CL_DEVICE_VENDOR_ID, sizeof id, &id, nullptr), CL_INVALID_DEVICE);
}

TEST_F(Identity, TakesNoCallThatMovesData) {
  EXPECT_EQ(layer->clEnqueueReadBuffer, nullptr);
  EXPECT_EQ(layer->clCreateBuffer, nullptr);
}

TEST_F(Identity, GivesASourceBackWithoutItsNulls) {
  cl_program program = create(std::string("one\0two\0", 8));
  EXPECT_TRUE(inside(program).content.ends_with("\none"));
  EXPECT_EQ(text_of(layer->clGetProgramInfo, program, CL_PROGRAM_SOURCE), "onetwo");
  layer->clReleaseProgram(program);
}

TEST_F(Identity, KeepsTwoLoadersApart) {
  static cl_icd_dispatch other = fake_runtime();
  other.clGetDeviceInfo = [](auto...) -> cl_int { return CL_OUT_OF_RESOURCES; };
  const cl_icd_dispatch& second = *attach_layer(layer_under_test(), other);
  EXPECT_EQ(second.clGetDeviceInfo(device_id(), CL_DEVICE_NAME, 0, nullptr, nullptr),
            CL_OUT_OF_RESOURCES);
  EXPECT_EQ(text_of(layer->clGetDeviceInfo, device_id(), CL_DEVICE_NAME), "fake");
  cl_program shared = create("mine");
  EXPECT_EQ(text_of(second.clGetProgramInfo, shared, CL_PROGRAM_SOURCE), "mine");
  second.clReleaseProgram(shared);
}

using Caches = OnFakeRuntime;

TEST_F(Caches, AreKeptApartForEachSetting) {
  std::set<std::string> versions{"fake"};
  for (const Variables& settings : {Variables{}, Variables{{"LASTBIT_STRICT", "off"}},
                                    Variables{{"LASTBIT_PROFILE", "nofp64"}}}) {
    attach(fake_runtime(), settings);
    versions.insert(text_of(layer->clGetDeviceInfo, device_id(), CL_DRIVER_VERSION));
  }
  EXPECT_EQ(versions.size(), 4);
  for (const std::string& version : versions) EXPECT_TRUE(version.starts_with("fake"));
}

TEST_F(Caches, ABinaryRemembersWhatWasLeft) {
  cl_program program = create("kernel void k() { float x = exp(atomic_cmpxchg(p, 1, 2)); }");
  layer->clRetainProgram(program);
  build(program);
  const std::string binary = binary_of(program);
  layer->clReleaseProgram(program);

  EXPECT_EQ(build(from_binary(*layer, context(), device_id(), binary, nullptr)).content, "code");
  EXPECT_EQ(last().at("origin"), "lastbit-binary");
  EXPECT_EQ(last().at("replaced"), Words{"exp"});
  EXPECT_NE(cause_of("atomic_cmpxchg"), "");

  cl_program again = from_binary(*layer, context(), device_id(), binary, nullptr);
  EXPECT_EQ(layer->clBuildProgram(again, 0, nullptr, nullptr, nullptr, nullptr), CL_SUCCESS);
  EXPECT_EQ(inside(again).options, "null");
  EXPECT_TRUE(contains(build(again).options, "-cl-fp32-correctly-rounded-divide-sqrt"));

  attach(fake_runtime(), {{"LASTBIT_STRICT", "0"}});
  cl_int error = CL_SUCCESS;
  EXPECT_EQ(from_binary(*layer, context(), device_id(), binary, &error), nullptr);
  EXPECT_EQ(error, CL_INVALID_BINARY);
}

TEST_F(Caches, AVendorsBinaryIsRefusedUnlessAllowed) {
  cl_int error = CL_SUCCESS;
  EXPECT_EQ(from_binary(*layer, context(), device_id(), "", &error), nullptr);
  EXPECT_EQ(error, CL_INVALID_VALUE);
  for (const Variables& settings :
       {Variables{}, Variables{{"LASTBIT_ALLOW_VENDOR", "1"}, {"LASTBIT_REFUSE_BINARIES", "1"}}}) {
    attach(fake_runtime(), settings);
    EXPECT_EQ(from_binary(*layer, context(), device_id(), "code", &error), nullptr);
    EXPECT_EQ(error, CL_INVALID_BINARY);
  }
  attach(fake_runtime(), {{"LASTBIT_ALLOW_VENDOR", "1"}});
  EXPECT_EQ(build(from_binary(*layer, context(), device_id(), "code", nullptr)).content, "code");
  EXPECT_TRUE(contains(cause_of("a whole program"), "vendor's binary"));
}

using Lifetime = OnFakeRuntime;

TEST_F(Lifetime, ARecordGoesWithTheLastKernel) {
  cl_program program = create("mine");
  ++inside(program).references;  // Past the layer, so that there is still something to ask.
  cl_kernel kernel = layer->clCreateKernel(program, "k", nullptr);
  layer->clRetainKernel(kernel);
  layer->clReleaseProgram(program);
  layer->clReleaseKernel(kernel);
  EXPECT_EQ(text_of(layer->clGetProgramInfo, program, CL_PROGRAM_SOURCE), "mine");
  layer->clReleaseKernel(kernel);
  EXPECT_EQ(text_of(layer->clGetProgramInfo, program, CL_PROGRAM_SOURCE), "the runtime's answer");
  EXPECT_EQ(inside(program).references, 1);
  layer->clReleaseProgram(program);
}

TEST_F(Lifetime, AStandInIsNeverSeenAndGoesWithItsProgram) {
  cl_program program = create("__builtin_expf");
  ASSERT_EQ(layer->clBuildProgram(program, 0, nullptr, "", nullptr, nullptr), CL_SUCCESS);
  cl_kernel kernel = layer->clCreateKernel(program, "k", nullptr);
  FakeProgram& stand_in = *reinterpret_cast<FakeProgram*>(kernel);
  ASSERT_NE(&stand_in, &inside(program));
  EXPECT_EQ(layer->clBuildProgram(program, 0, nullptr, "-DF=__builtin_logf", nullptr, nullptr),
            CL_INVALID_OPERATION);
  ++stand_in.references;
  layer->clReleaseProgram(program);
  std::array<cl_program, 1> owner{};
  layer->clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof owner, &owner, nullptr);
  EXPECT_EQ(owner[0], program);
  EXPECT_EQ(text_of(layer->clGetProgramInfo, program, CL_PROGRAM_SOURCE), "__builtin_expf");
  layer->clReleaseKernel(kernel);
  EXPECT_EQ(stand_in.references, 1);
  fake_runtime().clReleaseKernel(kernel);
}

TEST_F(Lifetime, ThreadsShareTheLayer) {
  const std::string module = spirv_of("kernel void k(global float* x) { *x = exp(*x); }", folder);
  constexpr int kThreads = 4;
  constexpr int kRounds = 10;
  std::vector<std::jthread> threads;
  threads.reserve(kThreads);
  for (int t = 0; t < kThreads; ++t) {
    threads.emplace_back([&, t] {
      for (int i = 0; i < kRounds; ++i) {
        build(layer->clCreateProgramWithIL(context(), module.data(), module.size(), nullptr));
        const std::string source =
            fmt::format("float x{} = exp(atomic_cmpxchg(__builtin_cosf({})));", t, i);
        cl_program program = create(source);
        EXPECT_EQ(text_of(layer->clGetProgramInfo, program, CL_PROGRAM_SOURCE), source);
        build(program);
      }
    });
  }
  threads.clear();
  const Json programs = report();
  EXPECT_EQ(programs.size(), 2 * kThreads * kRounds);
  for (const Json& program : programs) EXPECT_EQ(program.at("replaced"), Words{"exp"});
}

using Spirv = OnFakeRuntime;

TEST_F(Spirv, GetsNoDoubleOnADeviceWithout) {
  const std::string module = spirv_of("kernel void k(global float* x) { *x = exp(*x); }", folder);
  // The extension's function, which a program calls past the loader.
  const auto create_khr = reinterpret_cast<decltype(&clCreateProgramWithIL)>(
      layer->clGetExtensionFunctionAddressForPlatform(nullptr, "clCreateProgramWithILKHR"));
  const auto linked = [&] {
    return disassemble(build(create_khr(context(), module.data(), module.size(), nullptr)).content);
  };
  EXPECT_TRUE(contains(linked(), "OpTypeFloat 64"));
  device.extensions = "";
  EXPECT_FALSE(contains(linked(), "OpTypeFloat 64"));
  EXPECT_EQ(last().at("replaced"), Words{"exp"});
}

TEST_F(Spirv, ThatCannotBeLinkedIsRefusedUnlessAllowed) {
  cl_int error = CL_SUCCESS;
  EXPECT_EQ(layer->clCreateProgramWithIL(context(), "other IL", 8, &error), nullptr);
  EXPECT_EQ(error, CL_INVALID_VALUE);
  attach(fake_runtime(), {{"LASTBIT_ALLOW_VENDOR", "1"}});
  EXPECT_EQ(build(layer->clCreateProgramWithIL(context(), "other IL", 8, nullptr)).content,
            "other IL");
  EXPECT_TRUE(contains(cause_of("a whole program"), "cannot link its SPIR-V"));
}

}  // namespace
}  // namespace lastbit::testing
