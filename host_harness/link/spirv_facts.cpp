#include "link/spirv_facts.hpp"

#include <spirv-tools/libspirv.h>

#include <cstdint>
#include <cstring>
#include <memory>

#include "link/lines.hpp"
#include "support/fail.hpp"

namespace lastbit {

std::string disassemble(std::string_view module) {
  std::vector<std::uint32_t> words(module.size() / sizeof(std::uint32_t));
  std::memcpy(words.data(), module.data(), words.size() * sizeof(std::uint32_t));
  const std::unique_ptr<spv_context_t, decltype(&spvContextDestroy)> context(
      spvContextCreate(SPV_ENV_UNIVERSAL_1_6), &spvContextDestroy);
  spv_text result = nullptr;
  if (spvBinaryToText(context.get(), words.data(), words.size(), 0, &result, nullptr) !=
      SPV_SUCCESS) {
    fail("SPIRV-Tools cannot disassemble the module");
  }
  const std::unique_ptr<spv_text_t, decltype(&spvTextDestroy)> text(result, &spvTextDestroy);
  return {text->str, text->length};
}

SpirvFacts read_facts(std::string_view module) {
  const std::string text = disassemble(module);
  SpirvFacts facts;
  facts.version = between(text, "; Version: ", "\n");
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with("OpExtension ")) facts.extensions.emplace_back(between(line, "\"", "\""));
    if (line.starts_with("OpMemoryModel ")) {
      facts.is_for_opencl = line.ends_with(" OpenCL");
      facts.is_32_bit = between(line, " ", " ") == "Physical32";
    }
    if (line.starts_with("OpDecorate ") && !between(line, " %", " SpecId ").empty()) {
      facts.has_specialisation_constants = true;
    }
  }
  return facts;
}

}  // namespace lastbit
