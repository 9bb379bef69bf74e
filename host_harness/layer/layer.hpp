// The layer as one loader sees it, and the OpenCL calls that it takes.
#pragma once

#include <CL/cl_icd.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "layer/audit.hpp"
#include "layer/library.hpp"
#include "layer/settings.hpp"
#include "support/locations.hpp"

namespace lastbit::layer {

struct Layer {
  const cl_icd_dispatch& next;
  const Library& library;
  Settings settings;
  std::string fingerprint;  // Of all that decides what a source is built into.
};

using Notify = void(CL_CALLBACK*)(cl_program, void*);

constexpr const char* kCreateWithIlKhr = "clCreateProgramWithILKHR";

// Each call that the layer takes, and its hook, which has the call's arguments after the Layer.
#define LASTBIT_HOOKS(X)                                                     \
  X(clGetPlatformInfo, get_platform_info)                                    \
  X(clGetDeviceInfo, get_device_info)                                        \
  X(clCreateProgramWithSource, create_program_with_source)                   \
  X(clCreateProgramWithIL, create_program_with_il)                           \
  X(clCreateProgramWithBinary, create_program_with_binary)                   \
  X(clCreateProgramWithBuiltInKernels, create_program_with_built_in_kernels) \
  X(clCreateSampler, create_sampler)                                         \
  X(clCreateSamplerWithProperties, create_sampler_with_properties)           \
  X(clReleaseSampler, release_sampler)                                       \
  X(clSetKernelArg, set_kernel_arg)                                          \
  X(clBuildProgram, build_program)                                           \
  X(clCompileProgram, compile_program)                                       \
  X(clLinkProgram, link_program)                                             \
  X(clGetProgramInfo, get_program_info)                                      \
  X(clGetProgramBuildInfo, get_program_build_info)                           \
  X(clRetainProgram, retain_program)                                         \
  X(clReleaseProgram, release_program)                                       \
  X(clCreateKernel, create_kernel)                                           \
  X(clCreateKernelsInProgram, create_kernels_in_program)                     \
  X(clCloneKernel, clone_kernel)                                             \
  X(clRetainKernel, retain_kernel)                                           \
  X(clReleaseKernel, release_kernel)                                         \
  X(clGetKernelInfo, get_kernel_info)                                        \
  X(clEnqueueNDRangeKernel, enqueue_nd_range_kernel)                         \
  X(clEnqueueTask, enqueue_task)

template <typename Result, typename... Arguments>
auto hook_for(Result(CL_API_CALL* call)(Arguments...)) -> Result (*)(const Layer&, Arguments...);

// NOLINTBEGIN(bugprone-macro-parentheses): `hook` is the name that it declares.
#define LASTBIT_DECLARE(call, hook) \
  std::remove_pointer_t<decltype(hook_for(cl_icd_dispatch::call))> hook;
// NOLINTEND(bugprone-macro-parentheses)
LASTBIT_HOOKS(LASTBIT_DECLARE)
LASTBIT_DECLARE(clCreateProgramWithIL, create_program_with_il_khr)

// Calls the program's callback, if it has one.
void call_back(Notify notify, cl_program program, void* data);

// The runtime's program of this text.
cl_program create_from_text(const Layer& layer, cl_context context, const std::string& text,
                            cl_int* error);

inline cl_program no_program(cl_int status, cl_int* error) {
  if (error != nullptr) *error = status;
  return nullptr;
}

// Whether it is a program, and one that the layer has no record of.
bool is_unseen(const Layer& layer, cl_program program);
Findings unseen(const Names& kernels);

// Replies to a clGet...Info call with these bytes, or with this text and its terminator.
cl_int answer(std::string_view bytes, size_t room, void* value, size_t* size);
cl_int answer_text(const std::string& text, size_t room, void* value, size_t* size);

// The runtime's reply to a clGet...Info call; empty if the call fails.
template <typename T, typename Get, typename... Keys>
std::vector<T> ask(Get get, Keys... keys) {
  constexpr size_t kItem = sizeof(std::array<T, 1>);
  size_t size = 0;
  if (get(keys..., 0, nullptr, &size) != CL_SUCCESS || size < kItem) return {};
  std::vector<T> values(size / kItem);
  void* bytes = static_cast<void*>(values.data());
  if (get(keys..., values.size() * kItem, bytes, nullptr) != CL_SUCCESS) return {};
  return values;
}

template <typename Get, typename... Keys>
std::string ask_text(Get get, Keys... keys) {
  std::vector<char> text = ask<char>(get, keys...);
  text.push_back('\0');
  return text.data();
}

Abilities abilities_of(const Layer& layer, const std::vector<cl_device_id>& devices);

}  // namespace lastbit::layer
