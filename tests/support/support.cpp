#include "support/support.hpp"

#include "support/locations.hpp"

namespace lastbit::testing {

const Device& test_device() {
  // Never destroyed: a runtime may have shut down before static destructors run.
  static const Device& device = *new Device(open_device());
  return device;
}

std::vector<Format> device_formats() {
  std::vector<Format> formats{kF32};
  if (has_double(test_device().handle)) formats.push_back(kF64);
  if (has_extension(test_device().handle, "cl_khr_fp16")) formats.push_back(kF16);
  return formats;
}

Path program_path() { return LASTBIT_PROGRAM; }

Path source_path(const Path& relative) { return LASTBIT_SOURCE_DIR / relative; }

ProcessResult run_lastbit(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program_path());
  return run_process(arguments);
}

std::vector<std::string> builtin_bitcode_flags(const Path& library) {
  return {"-Xclang", "-mlink-builtin-bitcode", "-Xclang", library};
}

void translate_to_spirv(const Path& bitcode, const Path& output) {
  run_tool({llvm_tool("llvm-spirv"), "--spirv-max-version=1.0", bitcode, "-o", output},
           "cannot translate the kernel to SPIR-V");
}

std::string disassemble(std::string_view module) {
  const TemporaryFolder folder;
  write_file(folder / "module.spv", module);
  return run_tool({llvm_tool("spirv-dis"), "--raw-id", "--no-indent", folder / "module.spv"},
                  "cannot disassemble the module");
}

::testing::AssertionResult contains(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "no '" << part << "' in:\n" << text;
}

::testing::AssertionResult refused(const ProcessResult& result, std::string_view cause) {
  if (result.status == 2) return contains(result.err, cause);
  return ::testing::AssertionFailure() << "exit " << result.status << ":\n"
                                       << result.out << result.err;
}

}  // namespace lastbit::testing
