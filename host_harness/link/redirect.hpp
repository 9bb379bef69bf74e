// Decides which of a module's maths calls become lastbit's. The module is LLVM assembly as
// `llvm-spirv -r --spirv-target-env=SPV-IR` gives it, in which OpenCL.std's exp is __spirv_ocl_exp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "link/link.hpp"

namespace lastbit {

// The functions that `assembly` declares and does not define.
std::vector<std::string> declared_functions(std::string_view assembly);

bool is_lastbit_symbol(std::string_view symbol);

// Renames the calls to replace to their names in lastbit-builtins.bc, and returns those names.
std::vector<std::string> redirect_calls(std::string& assembly, Profile profile, LinkReport& report);

}  // namespace lastbit
