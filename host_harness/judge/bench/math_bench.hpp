// Times lastbit's f32 or f64 functions beside the runtime's builtins, on the same data.
#pragma once

#include <map>
#include <span>

#include "bench/timing.hpp"
#include "catalog/catalog.hpp"
#include "runtime/program.hpp"

namespace lastbit {

inline constexpr std::size_t kBenchValues = 1 << 20;

struct FunctionTimings {
  const Function* function;
  // Nanoseconds a value, by the name of each contender that has the function.
  std::map<std::string_view, Timing> timings;
};

// `against` is empty, or the folder of another build's device files. Each target gets `seconds`.
std::vector<FunctionTimings> time_functions(const Device& device, Profile profile,
                                            std::span<const Target> targets, const Path& against,
                                            double seconds);

}  // namespace lastbit
