// Making and translating bitcode, with LLVM's tools.
#include <vector>

#include "link/offline.hpp"
#include "link/repairs.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"
#include "support/process.hpp"

namespace lastbit {

void compile_to_bitcode(const std::string& source, const std::vector<std::string>& flags,
                        const Path& output, int llvm_version) {
  const TemporaryFolder folder;
  const Path file = folder / "kernel.cl";
  write_file(file, source);
  std::vector<std::string> clang{llvm_tool("clang", llvm_version),
                                 "-target",
                                 "spir64",
                                 "-c",
                                 "-emit-llvm",
                                 file,
                                 "-o",
                                 output};
  if (llvm_version < 16) clang.insert(clang.end(), {"-Xclang", "-no-opaque-pointers"});
  clang.insert(clang.end(), flags.begin(), flags.end());
  run_tool(clang,
           "the build failed. Check the module, its symbols and the build options. Build log");
}

std::string translate_bitcode(const std::string& bitcode) {
  const TemporaryFolder folder;
  const Path given = folder / "given.bc";
  write_file(given, bitcode);
  const std::string assembly = run_tool(
      {llvm_tool("llvm-dis"), given, "-o", "-"},
      fmt::format("it is damaged bitcode, or from an LLVM newer than {}", built_llvm_version()));
  const std::string_view triple = between(assembly, "\ntarget triple = \"", "\"");
  if (!triple.starts_with("spir")) {
    fail("it is bitcode for the target '{}'. Compile it with -target spir64.", triple);
  }
  write_file(folder / "given.ll", with_stand_ins(assembly));

  const auto translate = [&](const std::string& passes) {
    run_tool(
        {llvm_tool("opt"), "-strip-debug", "-passes=" + passes, folder / "given.ll", "-o", given},
        "opt failed");
    // SPIR-V 1.0 with no extension is what every runtime takes, so the rest is a last resort.
    const std::string odd_integers = "--spirv-ext=-all,+SPV_INTEL_arbitrary_precision_integers";
    std::vector<std::string> command{
        llvm_tool("llvm-spirv"), given,        "-o",
        folder / "given.spv",    odd_integers, "--spirv-max-version=1.0"};
    if (run_process(command).status != 0) {
      command.pop_back();
      if (run_process(command).status != 0) {
        command.back() = "--spirv-ext=+all";
        run_tool(command, "llvm-spirv failed");
      }
    }
    return read_file(folder / "given.spv");
  };
  std::string module = translate("always-inline");
  if (has_vectors_of_odd_integers(module)) module = translate("always-inline,scalarizer");
  return without_odd_integers(module);
}

}  // namespace lastbit
