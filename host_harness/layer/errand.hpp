// A kernel of the layer's own, by which it learns something of a runtime.
#pragma once

#include <string>

#include "layer/layer.hpp"

namespace lastbit::layer {

struct Place {
  cl_context context;
  cl_device_id device;
};

// Runs the source's kernel lbi_errand, whose one argument is a buffer of `bytes`, and returns the
// buffer. Fails with the call that did.
std::string run_errand(const Layer& layer, Place place, const std::string& source,
                       const std::string& options, std::string bytes, std::size_t work_items);

// Whether a device rounds `/` correctly where it does not promise to.
// `type` is "float" or "half". It is tried once on hard cases, and the answer is kept in the user's
// cache folder. False if it cannot be tried.
bool divides_correctly(const Layer& layer, Place place, std::string_view type);

}  // namespace lastbit::layer
