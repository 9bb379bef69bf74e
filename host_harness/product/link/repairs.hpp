// From a front end's output to SPIR-V that runtimes take: repairs for what llvm-spirv refuses or
// gets wrong.
#pragma once

#include <bit>
#include <string>
#include <string_view>

namespace lastbit {

// Bitcode to SPIR-V, by LLVM's tools. Its errors call the bitcode "it".
std::string translate_bitcode(const std::string& bitcode);

// In LLVM assembly, replaces the declared functions that llvm-spirv would refuse, mistranslate or
// leave imported: intrinsics, and C's <math.h>. The always-inline pass must follow.
std::string with_stand_ins(const std::string& assembly);

// A body in integer arithmetic for llvm.is.fpclass.SUFFIX(%p0, %p1), as in "f32" or "v4f64".
// Clang's -O2 forms that intrinsic from tests such as `x > 0 && x < INFINITY`, and llvm-spirv 19
// gets it wrong for subnormals.
std::string class_test(std::string_view suffix);

// Where several cases of a switch lead to one block, as `n == 1 || n == 4` does at -O2, llvm-spirv
// names their block once for each in an OpPhi. SPIR-V forbids that, yet runtimes need it. So this
// leads those cases through a block of their own.
std::string with_single_edges(const std::string& module);

// LLVM's optimiser makes integers of any width: 33 or 65 bits for the closed form of a sum, 2 for a
// switch, one for each lane of a comparison. OpenCL's SPIR-V has 8, 16, 32 and 64, and its booleans
// have no bits.
constexpr bool is_odd_width(unsigned width) {
  return width != 0 && (width < 8 || width > 64 || !std::has_single_bit(width));
}

bool has_vectors_of_odd_integers(const std::string& module);
bool has_casts_of_booleans(const std::string& module);

// Computes each odd scalar in a standard integer, or in two if it has more than 64 bits. Casts
// between those, or booleans, and other types go lane by lane.
std::string without_odd_integers(const std::string& module);

}  // namespace lastbit
