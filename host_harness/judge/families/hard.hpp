// The hard inputs that are constructed for one function of two arguments. In f32 they stand in for
// trying every input. No function needs any.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "families/family.hpp"

namespace lastbit {

// In f32 or f64.
std::vector<Family> hypot_families(const Format& format);
std::vector<Family> divide_families(const Format& format);

// In f32. `name` is pow, powr, pown or rootn, and must outlive the families.
std::vector<Family> power_families(std::string_view name);

enum class Unit : std::uint8_t { kRadians, kHalfTurns };

struct Convergent {
  Input input;
  double distance;  // From its midpoint, in radians, as the search computed it.
};

// atan2's hardest pair for the midpoints above the 4096 floats from `first` on.
Convergent hardest_pair(Bits first, Unit unit);

// In f32.
std::vector<Family> atan2_families();
std::vector<Family> atan2pi_families();

}  // namespace lastbit
