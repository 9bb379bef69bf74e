// What docs/using/builtins.md says of each builtin, in MPFR. A double holds a value of any format.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "numeric/format.hpp"

namespace lastbit {

using Lanes = std::vector<double>;

// One lane of each argument, or for a geometric function all of them.
struct Arguments {
  Lanes x, y, z;
  int n = 0;
};

struct Definition {
  std::string name;
  // Its parameters: x, y and z, n for an int, w for an unsigned word, and a second result through
  // f (floating) or i (int).
  std::string takes;
  // The result's lanes, and then the second result.
  std::function<Lanes(const Format&, const Arguments&)> value;
  std::string scalars = {};  // The parameters that may be scalars beside vectors.
  bool is_geometric = false;
  bool gives_int = false;
};

// The exact, common and geometric builtins.
std::vector<Definition> definitions();

// What LB_STRICT adds. All but the first, mad, are for float alone.
std::vector<Definition> strict_definitions();

}  // namespace lastbit
