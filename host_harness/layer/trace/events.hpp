// The trace's file.
#pragma once

#include "layer/trace/hooks.hpp"
#include "support/stored.hpp"

namespace lastbit::layer::trace {

// Adds a whole line at once, so that a killed run loses nothing, and processes can share the file.
void record(const Layer& layer, std::string_view event, const Json& fields);

// How the trace names a device.
std::string label_of(const Layer& layer, cl_device_id device);

}  // namespace lastbit::layer::trace
