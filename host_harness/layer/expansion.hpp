// A source as the runtime's own preprocessor leaves it. OpenCL has no call for that, so the layer
// builds a copy whose code is all quoted by the # operator, and a kernel hands back the string.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "layer/errand.hpp"
#include "layer/unit.hpp"

namespace lastbit::layer {

struct Expansion {
  std::vector<source::Token> code;
  std::vector<std::vector<source::Token>> pragmas;  // Those of _Pragma.
};

enum class Scope : std::uint8_t { all, includes };

// Also adds the files of each `#include MACRO` to the unit. None if the runtime cannot do it, as
// when the string does not fit its constant memory.
std::optional<Expansion> expand(const Layer& layer, Place place, Unit& unit,
                                const std::string& options, Scope scope);

}  // namespace lastbit::layer
