// The layer on a real runtime. Results are compared with MPFR's.
#include <cmath>

#include "layer/on_runtime.hpp"
#include "oracle/exact.hpp"

namespace lastbit::testing {
namespace {

TEST_F(OnRuntime, RoundsWhatTheVendorMisroundsWithItsCacheWarm) {
  const auto plainly = [] {
    return launch({build_source(test_device(), kernel_of("tan(x)")), "k"});
  };
  const Floats vendors = plainly();
  EXPECT_NE(vendors, tangents);
  EXPECT_EQ(run(kernel_of("tan(x)")), tangents);
  EXPECT_EQ(plainly(), vendors);
}

TEST_F(OnRuntime, SurvivesTheProgramsOptions) {
  for (const char* options :
       {"-Dn=4 -Dradius=3 -Werror -cl-std=CL1.1", "-Dtan=native_tan",
        "-Dhalf=float -Duint=unsigned",
        "-cl-single-precision-constant -cl-fast-relaxed-math -cl-std=CL3.0"}) {
    EXPECT_EQ(run("\xEF\xBB\xBF" + kernel_of("tan(x)"), options), tangents) << options;
    EXPECT_EQ(last().at("left"), Json::object()) << options;
  }
}

TEST_F(OnRuntime, NeitherFusesNorApproximates) {
  const std::string source = "#pragma OPENCL FP_CONTRACT ON\n" +
                             kernel_of("mad(x, x, -2.0f) * x - 3.0f / x + native_recip(x)");
  EXPECT_EQ(run(source, "-cl-fast-relaxed-math -cl-mad-enable"),
            each_input([](float x) { return (x * x - 2) * x - 3 / x + 1 / x; }));
}

TEST_F(OnRuntime, LeavesAProgramItsOwnFunctions) {
  const std::string own = "float erf(float x, int n) { return x + n; }\n";
  const std::string kernel = kernel_of("tan(x) + erf(-1.0f, 1)");
  EXPECT_EQ(run(own + kernel), tangents);
  EXPECT_EQ(last().at("left"), Json::object());
  const std::string same_signature =
      "__attribute__((overloadable)) float erf(float x) { return x + 1; }\n";
  for (const char* options : {"", "-cl-std=CL1.1"}) {
    EXPECT_EQ(run(same_signature + kernel_of("tan(x) + erf(-1.0f)"), options), tangents) << options;
  }
}

TEST_F(OnRuntime, KeepsOursAndTheProgramsApart) {
  const std::string own = "__attribute__((overloadable)) ";
  EXPECT_EQ(
      run(own + "float fma(float a, float b, float c) { return 0; }\n" + own +
          "double fma(double a, double b, double c) { return 0; }\n" + own +
          "float fabs(float x) { return 0; }\n" + own + "double fabs(double x) { return 0; }\n" +
          kernel_of("tan(x) + fma(x, x, x) + fabs(x)")),
      tangents);

  const std::string declaration = own + "float2 tan(float2 z)";
  const std::string kernel = kernel_of("tan((float2)(0, x)).x");
  const std::string definition = declaration + " { return (float2)(tan(z.y), 0); }\n";
  const std::string caller = declaration + ";\n" + kernel;
  std::vector<const char*> versions{"-cl-std=CL1.1", "-cl-std=CL1.2"};
  if (has_extension(test_device().handle, "cl_ext_cxx_for_opencl"))
    versions.push_back("-cl-std=CLC++");
  for (const char* version : versions) {
    EXPECT_EQ(run(definition + kernel, version), tangents) << version;
    const std::array units{compile(caller, version), compile(definition, version)};
    EXPECT_EQ(run(keep(layer->clLinkProgram(context, 0, nullptr, "", 2, units.data(), nullptr,
                                            nullptr, nullptr))),
              tangents)
        << version;
  }
}

TEST_F(OnRuntime, FindsANameHoweverItIsMade) {
  write_file(folder / "call.h", "#define CALL(x) tan(x)\n");
  const std::string options = "-I" + folder.path().string();
  for (const char* macros : {"#define JOIN(p, q, r) p##q##r\n#define CALL JOIN(t, a, n)\n",
                             "%:define JOIN(p, q) p %:%: q\n%:define CALL JOIN(t, an)\n",
                             "#define TEXT(x) #x\n#define FILE(x) TEXT(x.h)\n#include FILE(call)\n",
                             "#define CALL __builtin_tanf\n"}) {
    EXPECT_EQ(run(macros + kernel_of("CALL(x)"), options), tangents) << macros;
  }
  EXPECT_EQ(messages.text(), "");
}

TEST_F(OnRuntime, FusesUnderNoSpellingOfAPragma) {
  const std::string kernel = kernel_of("x * x - 2.0f");
  EXPECT_NE(launch({build_source(test_device(), kernel), "k"}), unfused);
  std::filesystem::create_directory(folder / "deep");
  write_file(folder / "outer.h", "#pragma once\n#include \"deep/on.h\"\nstruct once { int n; };\n");
  write_file(folder / "deep/on.h", "#pragma STDC FP_CONTRACT ON\n");
  const std::string options =
      fmt::format("-Werror -I {} -DSTATE=fast -DP(x)=_Pragma(#x)", folder.path().string());
  for (const char* pragma :
       {"#pragma OPENCL FP_CONTRACT /* two\nlines */ ON\n",
        "%:pragma clang\tfp \\\ncontract(STATE)\n", "#pragma float_control(precise, on)\n",
        "_Pragma(\"OPENCL FP_CONTRACT DEFAULT\")\n",
        "#define Q(a, b) P(OPENCL a##b ON)\nQ(FP_, CONTRACT)\n", "P(clang fp contract(on))\n",
        "#include <outer.h>\n#include \"outer.h\"\n"}) {
    EXPECT_EQ(run(pragma + kernel, options), unfused) << pragma;
  }
  EXPECT_EQ(messages.text(), "");
}

TEST_F(OnRuntime, IncludesWhatTheRuntimeWould) {
  const Path before = std::filesystem::current_path();
  std::filesystem::create_directory(folder / "deep");
  std::filesystem::current_path(folder.path());
  write_file("deep/twice.h", "#error the working directory comes first\n");
  write_file("twice.h", "#pragma OPENCL FP_CONTRACT ON\n#include \"deep/asks.h\"\n");
  write_file("deep/asks.h", "#if !__has_include(\"sibling.h\")\n#error\n#endif\n");
  write_file("deep/sibling.h", "#define TWO 2.0f\n");
  EXPECT_EQ(
      run("#include \"twice.h\"\n" + kernel_of("x * x - 2.0f"), "-I" + (folder / "deep").string()),
      unfused);
  write_file("generic.h", "#include PART\n#undef PART\n");
  write_file("call.h", "#define CALL tan\n");
  EXPECT_EQ(run("#define PART \"deep/sibling.h\"\n#include \"generic.h\"\n"
                "#define PART \"call.h\"\n#include \"generic.h\"\n" +
                kernel_of("CALL(x) / TWO * 2")),
            tangents);
  std::filesystem::current_path(before);
}

TEST_F(OnRuntime, TruncatesANanThatTheOptimiserCanSee) {
  EXPECT_TRUE(std::isnan(run(kernel_of("trunc(remainder((float2)x, (float2)0)).x"))[0]));
}

TEST_F(OnRuntime, LeavesAStringAsItIs) {
  const std::string text = "constant char text[] = \"#pragma OPENCL FP_CONTRACT ON\";\n";
  EXPECT_EQ(run(text + kernel_of("text[sizeof text - 2]")), Floats(512, 'N'));
}

TEST_F(OnRuntime, TellsOnlyOfWhatIsCompiled) {
  const std::string source = R"(
    #define NAME(n) sum_##n
    #define KERNEL(n, T) kernel void NAME(n)(global int* p, T x) { ADD(p, x); }
    #ifdef __OPENCL_VERSION__
    #define ADD(p, x) atomic_cmpxchg(p, 0, as_int(x))
    #else
    #define ADD(p, x) __builtin_expl(x)
    #endif
    KERNEL(ints, int)
    KERNEL(floats, float)
    #undef ADD)";
  build(create(source));
  EXPECT_TRUE(messages.text().starts_with(
      "lastbit: left to the vendor in kernel sum_floats: atomic_cmpxchg"))
      << messages.text();
  EXPECT_EQ(std::ranges::count(messages.text(), '\n'), 1);
}

// The runtime, but it promises no exact division, and with `is_wrong` multiplies by reciprocals.
const cl_icd_dispatch& without_promise(bool is_wrong) {
  static const cl_icd_dispatch& real = runtime_calls(test_device().handle);
  static std::array<cl_icd_dispatch, 2> both{real, real};
  cl_icd_dispatch& calls = both.at(is_wrong ? 1 : 0);
  calls.clGetDeviceInfo = [](auto device, auto name, auto room, auto value, auto size) {
    const cl_int status = real.clGetDeviceInfo(device, name, room, value, size);
    if (name == CL_DEVICE_SINGLE_FP_CONFIG && value != nullptr) {
      *static_cast<cl_device_fp_config*>(value) &= ~CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
    }
    return status;
  };
  both[1].clBuildProgram = [](auto program, auto count, auto devices, auto options, auto... rest) {
    const std::string relaxed = std::string(options) + " -cl-fast-relaxed-math";
    return real.clBuildProgram(program, count, devices, relaxed.c_str(), rest...);
  };
  return calls;
}

TEST_F(OnRuntime, TriesADivisionThatIsNotPromised) {
  setenv("XDG_CACHE_HOME", (folder / "right").c_str(), 1);
  attach(without_promise(false));
  EXPECT_EQ(run(kernel_of("x / 3")), each_input([](float x) { return x / 3; }));
  EXPECT_EQ(messages.text(), "");
  EXPECT_EQ(std::filesystem::directory_iterator(folder / "right/lastbit")->path().extension(),
            ".right");

  setenv("XDG_CACHE_HOME", (folder / "wrong").c_str(), 1);
  attach(without_promise(true));
  cl_program program = create(kernel_of("x / 3"));
  EXPECT_EQ(layer->clBuildProgram(program, 0, nullptr, "", nullptr, nullptr),
            CL_BUILD_PROGRAM_FAILURE);
  EXPECT_TRUE(contains(log_of(program), "stopped kernel k: float division"));
  EXPECT_EQ(layer->clCreateKernel(program, "k", nullptr), nullptr);
  build(create("#if 0\n1.0f / 3\n#endif\n" + kernel_of("x")));
  unsetenv("XDG_CACHE_HOME");
}

TEST_F(OnRuntime, GivesAFailedLinksCallbackItsProgram) {
  const std::array units{compile(kernel_of("x")), compile(kernel_of("x"))};
  std::vector<cl_program> notified;
  const auto notify = [](cl_program done, void* list) {
    static_cast<std::vector<cl_program>*>(list)->push_back(done);
  };
  cl_int error = CL_SUCCESS;
  cl_program linked =
      layer->clLinkProgram(context, 0, nullptr, "", 2, units.data(), notify, &notified, &error);
  if (linked != nullptr) keep(linked);
  EXPECT_EQ(error, CL_LINK_PROGRAM_FAILURE);
  ASSERT_EQ(notified.size(), 1);
  EXPECT_NE(notified[0], nullptr);
}

TEST_F(OnRuntime, TakesAProgramThatUsesLastbitItself) {
  EXPECT_EQ(run(read_file(module_file("lastbit.cl")) + kernel_of("tan(x)")), tangents);
  EXPECT_EQ(run("#include <lastbit/lastbit.h>\n" + kernel_of("tan(x) * lb_exp(0.0f)"),
                "-I" + include_folder().string()),
            tangents);
}

TEST_F(OnRuntime, TakesTheProfileWithoutDouble) {
  attach(runtime, {{"LASTBIT_PROFILE", "nofp64"}});
  const std::string check = "#if LBI_FORM_F32\n#error\n#endif\n";
  EXPECT_EQ(run(check + kernel_of("log(x)")), exactly(mpfr_log));
  if (!has_double(test_device().handle)) return;
  const auto low_bits = [](float x) {
    const Bits bits = ExactFunction("tan").round(x, 0, kF64).nearest;
    return static_cast<float>(bits & 0xffff);
  };
  const std::string kernel = kernel_of("as_long(tan((double)x)) & 0xffff");
  EXPECT_EQ(run(kernel), each_input(low_bits));
  if (loading_for(test_device().handle) != Loading::il) return;
  const std::string module = spirv_of(kernel, folder);
  EXPECT_EQ(run(build(keep(
                layer->clCreateProgramWithIL(context, module.data(), module.size(), nullptr)))),
            each_input(low_bits));
}

TEST_F(OnRuntime, CompilesAndLinksWithHeaders) {
  cl_program header = create("#define OP tan\nfloat other(float x);");
  const char* name = "folder/op.h";
  const std::array units{
      create("#include \"folder/op.h\"\n" + kernel_of("(OP(x) + other(x)) * 0.5f")),
      create("#include <folder/op.h>\nfloat other(float x) { return OP(x); }")};
  for (cl_program unit : units) {
    ASSERT_EQ(
        layer->clCompileProgram(unit, 0, nullptr, nullptr, 1, &header, &name, nullptr, nullptr),
        CL_SUCCESS)
        << log_of(unit);
  }
  cl_program notified = nullptr;
  const auto notify = [](cl_program done, void* place) { *static_cast<cl_program*>(place) = done; };
  cl_program linked =
      keep(layer->clLinkProgram(context, 1, &device, "-cl-fast-relaxed-math", 2, units.data(),
                                notify, static_cast<void*>(&notified), nullptr));
  EXPECT_EQ(notified, linked);
  EXPECT_EQ(run(linked), tangents);
  EXPECT_EQ(last().at("step"), "link");
  EXPECT_EQ(last().at("replaced"), Json::array({"tan"}));
  EXPECT_EQ(last().at("dropped_options"), Json::array({"-cl-fast-relaxed-math"}));
}

TEST_F(OnRuntime, GivesAProgramItsOwnSourceOptionsAndLines) {
  std::array texts{"// one\nignored", "// two\nkernel void k(global float* x) { *x = exp(oops); }"};
  const std::array<std::size_t, 2> lengths{7, 0};
  cl_program program =
      keep(layer->clCreateProgramWithSource(context, 2, texts.data(), lengths.data(), nullptr));
  int calls = 0;
  const auto count = [](cl_program, void* place) { ++*static_cast<int*>(place); };
  EXPECT_EQ(layer->clBuildProgram(program, 1, &device, "-cl-mad-enable", count, &calls),
            CL_BUILD_PROGRAM_FAILURE);
  EXPECT_EQ(calls, 1);
  EXPECT_TRUE(contains(log_of(program), ":3:43"));
  EXPECT_EQ(text_of(layer->clGetProgramInfo, program, CL_PROGRAM_SOURCE),
            std::string("// one\n") + texts[1]);
  EXPECT_EQ(text_of(layer->clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_OPTIONS),
            "-cl-mad-enable");
  EXPECT_FALSE(std::filesystem::exists(report_file()));
  EXPECT_TRUE(contains(log_of(build(create("\n#warning mine\n" + kernel_of("exp(x)")))), ":2:2"));
}

TEST_F(OnRuntime, ItsBinaryWorksUnderItAndNowhereElse) {
  const std::string binary = binary_of(build(create(kernel_of("tan(x)"))));
  EXPECT_EQ(run(build(keep(from_binary(*layer, context, device, binary, nullptr)))), tangents);
  cl_int error = CL_SUCCESS;
  EXPECT_EQ(from_binary(runtime, context, device, binary, &error), nullptr);
  EXPECT_EQ(error, CL_INVALID_BINARY);
}

TEST_F(OnRuntime, LinksSpirv) {
  if (loading_for(test_device().handle) != Loading::il) GTEST_SKIP() << "it takes no SPIR-V";
  const std::string module = spirv_of(kernel_of("native_tan(x)"), folder);
  cl_program program =
      keep(layer->clCreateProgramWithIL(context, module.data(), module.size(), nullptr));
  EXPECT_EQ(run(build(program, "-cl-fast-relaxed-math")), tangents);
  std::string given(module.size(), '\0');
  EXPECT_EQ(layer->clGetProgramInfo(program, CL_PROGRAM_IL, given.size(), given.data(), nullptr),
            CL_SUCCESS);
  EXPECT_EQ(given, module);
}

}  // namespace
}  // namespace lastbit::testing
