#pragma once

#include <string>
#include <string_view>

namespace lastbit {

// A body in integer arithmetic for llvm.is.fpclass.SUFFIX(%p0, %p1), as in "f32" or "v4f64".
// Clang's -O2 forms that intrinsic from tests such as `x > 0 && x < INFINITY`, and llvm-spirv 19
// gets it wrong for subnormals.
std::string class_test(std::string_view suffix);

}  // namespace lastbit
