// What some functions add to the cold build of a kernel, on each route.
#pragma once

#include <string>
#include <vector>

namespace lastbit {

// Returns a table. It turns the runtimes' kernel caches off, so it must come before any other use
// of OpenCL.
std::string measure_build_costs(const std::string& device_choice,
                                const std::vector<std::string>& functions, int calls,
                                double seconds);

}  // namespace lastbit
