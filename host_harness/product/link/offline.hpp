// Compiling a kernel ahead of time, as a user does.
#pragma once

#include <string>
#include <vector>

#include "support/locations.hpp"

namespace lastbit {

// Compiles OpenCL C for spir64, unless `flags` name another target.
void compile_to_bitcode(const std::string& source, const std::vector<std::string>& flags,
                        const Path& output, int llvm_version = built_llvm_version());

}  // namespace lastbit
