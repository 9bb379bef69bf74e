// Not every call passes through a loader's layers. CUDA's loader has none, and a second loader that
// is only handed a context never starts its own. But every loader ends in the table of calls with
// which each of a runtime's objects starts, so the layer puts itself there too.
#pragma once

#include <CL/cl_icd.h>

#include <string>
#include <vector>

namespace lastbit::layer {

struct RuntimeTable {
  cl_icd_dispatch* calls;
  std::size_t bytes;  // That of an old runtime is shorter.

  [[nodiscard]] cl_icd_dispatch copy() const;
  // Puts in each hook for which the runtime has a call.
  void overwrite(const cl_icd_dispatch& hooks) const;
};

// Those of the platforms that this function lists.
std::vector<RuntimeTable> tables_of(decltype(&clGetPlatformIDs) list_platforms);

// Whether the code at this address is of a loader that loads layers.
bool knows_layers(const void* loader);

// Loads the runtimes that one without layers is about to, and returns their tables.
std::vector<RuntimeTable> tables_for_plain_loader();

}  // namespace lastbit::layer
