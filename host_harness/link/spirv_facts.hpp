// What linking must know about a SPIR-V module, read from SPIRV-Tools' disassembly.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lastbit {

struct SpirvFacts {
  std::string version;  // As in "1.4".
  std::vector<std::string> extensions;
  bool is_for_opencl = false;
  bool is_32_bit = false;
  bool has_specialisation_constants = false;
};

// `module` must be valid SPIR-V.
std::string disassemble(std::string_view module);
SpirvFacts read_facts(std::string_view module);

}  // namespace lastbit
