#pragma once

#include <string>

namespace lastbit {

// In LLVM assembly, replaces the declared functions that llvm-spirv would refuse, mistranslate or
// leave imported: intrinsics, and C's <math.h>. The always-inline pass must follow.
std::string with_stand_ins(const std::string& assembly);

}  // namespace lastbit
