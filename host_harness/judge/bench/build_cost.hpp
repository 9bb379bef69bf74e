// What some functions add to the cold build of a kernel, on each route.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bench/timing.hpp"
#include "catalog/catalog.hpp"

namespace lastbit {

struct BuildCosts {
  struct Route {
    std::string name;
    Timing timing;
  };

  std::string device;
  std::string function;
  double first_build = 0;     // Of the vendor's kernel: it includes the runtime's start-up.
  std::vector<Route> routes;  // The vendor's builtin comes first.
};

// Turns the runtimes' kernel caches off, so it must come before any other use of OpenCL.
BuildCosts measure_build_costs(std::string_view device_choice,
                               const std::vector<Function>& functions, int calls, double seconds);

std::string describe(const BuildCosts& costs);

}  // namespace lastbit
