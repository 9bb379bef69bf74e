// LLVM's optimiser makes integers of any width: 33 or 65 bits for the closed form of a sum, 2 for a
// switch, one for each lane of a comparison. OpenCL's SPIR-V has 8, 16, 32 and 64, and its booleans
// have no bits.
#pragma once

#include <bit>
#include <string>

namespace lastbit {

constexpr bool is_odd_width(unsigned width) {
  return width != 0 && (width < 8 || width > 64 || !std::has_single_bit(width));
}

bool has_vectors_of_odd_integers(const std::string& module);
bool has_casts_of_booleans(const std::string& module);

// Computes each odd scalar in a standard integer, or in two if it has more than 64 bits. Casts
// between those, or booleans, and other types go lane by lane.
std::string without_odd_integers(const std::string& module);

}  // namespace lastbit
