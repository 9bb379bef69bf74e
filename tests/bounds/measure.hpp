// Measures a path's unrounded value against its own bound, and its result against MPFR's.
#pragma once

#include <cstdint>
#include <vector>

#include "paths.hpp"
#include "support/climb.hpp"

namespace lastbit::bounds {

struct Input {
  double x, y;
};

// Uniform in the path's range.
std::vector<Input> everyday_inputs(const Path& path, int count);

// A mix of those, of every binade, and of the neighbourhoods of the table's edges and centres.
std::vector<Input> searching_inputs(const Path& path, int count);

struct Measurement {
  testing::Peak worst;  // Its height is the error over its bound.
  int measured = 0;     // Of the given inputs.
  std::vector<Input> misrounded;
};

// Tries the inputs, and then climbs for that many steps from the worst of them.
Measurement measure(const Path& path, const std::vector<Input>& inputs, int steps = 0);

}  // namespace lastbit::bounds
