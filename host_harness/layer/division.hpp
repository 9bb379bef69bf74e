// Whether a device rounds `/` correctly where it does not promise to.
#pragma once

#include "layer/errand.hpp"

namespace lastbit::layer {

// `type` is "float" or "half". It is tried once on hard cases, and the answer is kept in the user's
// cache folder. False if it cannot be tried.
bool divides_correctly(const Layer& layer, Place place, std::string_view type);

}  // namespace lastbit::layer
