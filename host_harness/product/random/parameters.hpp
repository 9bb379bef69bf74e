// A distribution's parameters, as a fill kernel takes them.
#pragma once

#include <span>
#include <vector>

#include "random/distributions.hpp"

namespace lastbit::random {

struct Parameter {
  Bits bits;
  std::size_t size;
};

using Parameters = std::vector<Parameter>;

// Checks the values for elements of `type`, and rounds the real ones to `format`. A failure names
// the parameter and the cause. It needs the default floating-point mode.
void encode(const Family& family, std::span<const NamedDistribution::Value> values,
            const TypeInfo& type, const Format& format, Parameters& encoded);

}  // namespace lastbit::random
