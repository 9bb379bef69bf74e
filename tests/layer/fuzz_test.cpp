// Damaged sources, options, binaries and modules. scripts/test-programs runs more rounds of these,
// with sanitizers. --gtest_random_seed chooses other inputs.
#include <random>

#include "layer/fake_runtime.hpp"

namespace lastbit::testing {
namespace {

std::size_t line_ends(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (text[0] == '\n' || (text[0] == '\r' && !text.starts_with("\r\n"))) ++count;
  }
  return count;
}

class Fuzz : public OnFakeRuntime {
 protected:
  // So that all of a damaged input reaches the runtime.
  void SetUp() override { attach(fake_runtime(), {{"LASTBIT_ALLOW_VENDOR", "1"}}); }

  static int rounds() {
    const char* chosen = std::getenv("LASTBIT_FUZZ_ROUNDS");
    return chosen == nullptr ? 200 : std::stoi(chosen);
  }

  std::size_t below(std::size_t limit) { return random_() % limit; }

  // Inserts pieces, and cuts, copies and changes bytes.
  std::string damaged(std::string text, const std::vector<std::string>& pieces) {
    for (std::size_t steps = 1 + below(12); steps > 0; --steps) {
      const std::size_t at = below(text.size() + 1);
      const std::size_t kind = below(8);
      if (kind == 0) text.erase(at, below(8));
      if (kind == 1) text.resize(below(4) == 0 ? at : text.size());
      if (kind == 2) text.insert(at, text.substr(below(text.size() + 1), below(20)));
      if (kind == 3) text.replace(at, 1, 1, static_cast<char>(below(256)));
      if (kind > 3) text.insert(at, pieces[below(pieces.size())]);
    }
    return text;
  }

 private:
  std::mt19937_64 random_{static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))};
};

TEST_F(Fuzz, SourcesAndOptions) {
  const std::string source =
      "#include \"a.h\"\n#define N <a.h>\n#include N\n#pragma OPENCL FP_CONTRACT ON\n"
      "float erf(float x) { return a##b / 1.5e+3f + '\\'' /* c */; } // d\n";
  const std::vector<std::string> source_pieces{"\n#include ",
                                               "\n#define ",
                                               "\n#undef ",
                                               "\n#if",
                                               "\n#endif",
                                               "\"",
                                               "'",
                                               "<",
                                               ">",
                                               "\\",
                                               "\\\n",
                                               "\r",
                                               "\n",
                                               "/*",
                                               "*/",
                                               "//",
                                               "##",
                                               "0x",
                                               ".",
                                               "e-",
                                               "a.h",
                                               "N",
                                               "\xEF\xBB\xBF",
                                               "__builtin_",
                                               "STDC FP_CONTRACT",
                                               "_Pragma(",
                                               "double ",
                                               "sin("};
  const std::vector<std::string> option_pieces{" ",  "\"", "=",         "-D",
                                               "-I", "\n", "-include ", " -cl-mad-enable "};
  for (int round = 0; round < rounds(); ++round) {
    if (round % 16 == 0) write_file(folder / "a.h", damaged(source, source_pieces));
    std::string text = " tanpi\n" + damaged(source, source_pieces);
    std::erase(text, '\0');
    std::string options = damaged("-DN=\"a.h\" -D F=exp -cl-fast-relaxed-math", option_pieces);
    std::erase(options, '\0');
    options = fmt::format("-I{} {}", folder.path().string(), options);
    SCOPED_TRACE(fmt::format("source {:?}, options {:?}", text, options));

    cl_program program = create(text);
    layer->clRetainProgram(program);
    const FakeProgram seen = build(program, options);
    ASSERT_EQ(text_of(layer->clGetProgramInfo, program, CL_PROGRAM_SOURCE), text);
    ASSERT_EQ(text_of(layer->clGetProgramBuildInfo, program, device_id(), CL_PROGRAM_BUILD_OPTIONS),
              options);
    layer->clReleaseProgram(program);
    ASSERT_TRUE(contains(seen.options, "-DLBI_USE_tanpi "));
    const std::string_view own =
        std::string_view(seen.content).substr(seen.content.rfind("#line 1"));
    ASSERT_EQ(line_ends(own), line_ends(text) + 1);
    ASSERT_EQ(report().size(), 1);
    std::filesystem::remove(report_file());
  }
}

TEST_F(Fuzz, Binaries) {
  cl_program program = create("float x = exp(work_group_reduce_add(y));");
  layer->clRetainProgram(program);
  build(program);
  const std::string binary = binary_of(program);
  layer->clReleaseProgram(program);
  for (int round = 0; round < rounds(); ++round) {
    const std::string bytes =
        damaged(binary, {"[", "{", "\"", "\n", "null", ",", "\\ud800", "1e999"});
    cl_int error = 1;
    cl_program loaded = from_binary(*layer, context(), device_id(), bytes, &error);
    const cl_int refusal = bytes.empty() ? CL_INVALID_VALUE : CL_INVALID_BINARY;
    ASSERT_EQ(error, loaded == nullptr ? refusal : CL_SUCCESS) << bytes;
    if (loaded != nullptr) {
      ASSERT_TRUE(bytes.ends_with(build(loaded).content));
    }
  }
}

TEST_F(Fuzz, Modules) {
  const std::string module = spirv_of(
      "kernel void k(global float4* x, global int4* n) {"
      "  x[0] = lgamma_r(x[1], n) / mad(x[2], x[3], sqrt(x[4])); }",
      folder);
  for (int round = 0; round < rounds() / 4; ++round) {
    std::string bytes = module;
    for (std::size_t steps = 1 + below(2); steps > 0; --steps) {
      bytes[below(bytes.size() / 2) * 2] = static_cast<char>(below(48));
    }
    cl_int error = 1;
    cl_program program =
        layer->clCreateProgramWithIL(context(), bytes.data(), bytes.size(), &error);
    ASSERT_EQ(error, CL_SUCCESS) << "round " << round << ": " << messages.text();
    const bool is_untouched = build(program).content == bytes;
    if (!cause_of("a whole program").empty()) {
      ASSERT_TRUE(is_untouched);
    }
    std::filesystem::remove(report_file());
  }
}

}  // namespace
}  // namespace lastbit::testing
