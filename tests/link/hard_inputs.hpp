// For each function, inputs that tell correct rounding from a good vendor's library.
#pragma once

#include <cstddef>
#include <vector>

#include "catalog/catalog.hpp"

namespace lastbit::testing {

// A multiple of every vector width.
inline constexpr std::size_t kHardInputs = 48 * 6;

struct HardInputs {
  std::vector<Bits> x;
  std::vector<Bits> y;
  std::vector<std::vector<Bits>> expected;  // From MPFR, for each result.
};

// Special values, inputs from all over the format, and results that lie near a midpoint.
const HardInputs& hard_inputs(const Function& function, const Format& format);

}  // namespace lastbit::testing
