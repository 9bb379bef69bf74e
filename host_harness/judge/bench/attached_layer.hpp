// The layer, called directly, so that one process can build both with it and without.
#pragma once

#include <dlfcn.h>

#include <memory>

#include "lastbit/opencl.hpp"
// After the bindings, which choose the version of OpenCL.
#include <CL/cl_layer.h>

#include "support/fail.hpp"
#include "support/files.hpp"

namespace lastbit {

// The table that every object of a runtime starts with.
inline const cl_icd_dispatch& runtime_calls(const cl::Device& device) {
  return **reinterpret_cast<const cl_icd_dispatch* const*>(device());
}

// Does as a loader does. The layer reads its variables now, and `next` must outlive its use.
inline const cl_icd_dispatch* attach_layer(const Path& file, const cl_icd_dispatch& next) {
  void* library = dlopen(file.c_str(), RTLD_NOW);
  if (library == nullptr) fail("cannot load the layer: {}", dlerror());
  const auto start = reinterpret_cast<pfn_clInitLayer>(dlsym(library, "clInitLayer"));
  cl_uint count = 0;
  const cl_icd_dispatch* calls = nullptr;
  if (start == nullptr || start(sizeof next / sizeof(void*), &next, &count, &calls) != CL_SUCCESS) {
    fail("the layer '{}' did not start", file.string());
  }
  return calls;
}

// The layer must see its release too.
inline std::shared_ptr<_cl_program> build_under(const cl_icd_dispatch& layer,
                                                const cl::Context& context,
                                                const std::string& source) {
  const char* text = source.c_str();
  std::shared_ptr<_cl_program> program(
      layer.clCreateProgramWithSource(context(), 1, &text, nullptr, nullptr),
      layer.clReleaseProgram);
  const cl_int status = layer.clBuildProgram(program.get(), 0, nullptr, nullptr, nullptr, nullptr);
  if (status != CL_SUCCESS) fail("the build under the layer failed with OpenCL error {}", status);
  return program;
}

}  // namespace lastbit
