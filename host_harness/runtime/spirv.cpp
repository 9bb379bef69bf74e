#include "runtime/spirv.hpp"

#include <fmt/ranges.h>
#include <spirv-tools/libspirv.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <memory>
#include <sstream>
#include <vector>

#include "support/fail.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

std::unique_ptr<spv_context_t, decltype(&spvContextDestroy)> new_context() {
  return {spvContextCreate(SPV_ENV_UNIVERSAL_1_6), &spvContextDestroy};
}

std::vector<std::uint32_t> words_of(std::string_view bytes) {
  std::vector<std::uint32_t> words(bytes.size() / sizeof(std::uint32_t));
  std::memcpy(words.data(), bytes.data(), words.size() * sizeof(std::uint32_t));
  return words;
}

std::string disassemble(std::string_view bytes) {
  const std::vector<std::uint32_t> words = words_of(bytes);
  spv_text made = nullptr;
  spvBinaryToText(new_context().get(), words.data(), words.size(),
                  SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES, &made, nullptr);
  const std::unique_ptr<spv_text_t, decltype(&spvTextDestroy)> text(made, &spvTextDestroy);
  return text ? std::string(text->str, text->length) : "";
}

// From the disassembler's name for a type. SPIR-V for OpenCL does not tell int from uint.
std::string c_type(std::string_view name) {
  constexpr std::string_view kPrivatePointer = "%_ptr_Function_";
  const bool is_pointer = name.starts_with(kPrivatePointer);
  name.remove_prefix(is_pointer ? kPrivatePointer.size() : 1);
  return fmt::format("{}{}", name == "uint" ? "int" : name, is_pointer ? "*" : "");
}

}  // namespace

void validate_spirv(std::string_view bytes, const Path& origin) {
  std::string problem = bytes.empty() ? "the file is empty" : "it is not a whole number of words";
  if (!bytes.empty() && bytes.size() % sizeof(std::uint32_t) == 0) {
    const std::vector<std::uint32_t> words = words_of(bytes);
    spv_diagnostic found = nullptr;
    const spv_result_t result =
        spvValidateBinary(new_context().get(), words.data(), words.size(), &found);
    const std::unique_ptr<spv_diagnostic_t, decltype(&spvDiagnosticDestroy)> diagnostic(
        found, &spvDiagnosticDestroy);
    if (result == SPV_SUCCESS) return;
    problem = diagnostic ? trim(diagnostic->error) : "it does not validate";
  }
  fail("'{}' is not valid SPIR-V ({}). Rebuild or replace it.", origin.string(), problem);
}

std::string exported_signature(std::string_view bytes, const std::string& symbol) {
  const std::string linkage = fmt::format(" LinkageAttributes \"{}\" Export", symbol);
  std::string id;
  std::vector<std::string> types;
  std::istringstream lines(disassemble(bytes));
  for (std::string line; std::getline(lines, line);) {
    std::istringstream stream(line);
    const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
    if (line.ends_with(linkage)) id = words[1];
    if (words.size() < 4) continue;
    if (words[2] == (types.empty() ? "OpFunction" : "OpFunctionParameter") &&
        (!types.empty() || words[0] == id)) {
      types.push_back(c_type(words[3]));
    } else if (!types.empty() && words[2] == "OpFunction") {
      break;
    }
  }
  if (types.empty()) return {};
  return fmt::format("{}({})", types[0], fmt::join(types.begin() + 1, types.end(), ", "));
}

}  // namespace lastbit
