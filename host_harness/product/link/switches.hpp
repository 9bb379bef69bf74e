#pragma once

#include <string>

namespace lastbit {

// Where several cases of a switch lead to one block, as `n == 1 || n == 4` does at -O2, llvm-spirv
// names their block once for each in an OpPhi. SPIR-V forbids that, yet runtimes need it. So this
// leads those cases through a block of their own.
std::string with_single_edges(const std::string& module);

}  // namespace lastbit
