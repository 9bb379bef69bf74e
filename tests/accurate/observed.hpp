// The accurate path, compiled for the host so that its results can be seen before they are rounded.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "families/family.hpp"

namespace lastbit::accurate {

// An lbi_wide.
struct Wide {
  std::array<std::uint32_t, 9> limb{};
  int count = 0;
  int exponent = 0;
  std::uint32_t is_negative = 0;
};

struct Observation {
  Bits rounded = 0;
  std::optional<Wide> wide;  // Nothing for a special or settled input.
};

// The functions that have an accurate stage.
std::vector<std::string> names();

// Runs all the stages of the function, without double for the narrower types, and says whether they
// came to wide arithmetic.
std::function<bool(double x, double y)> entry_watch(const Target& target);

// With a fault, the seventh limb of the tables of log 2, logarithms, angles and so on is wrong.
Observation observe(const Target& target, Input input, bool has_fault = false);

Wide fma(const Wide& a, const Wide& b, const Wide& c);
Wide divide(const Wide& a, const Wide& b);
Wide sqrt(const Wide& x);

}  // namespace lastbit::accurate
