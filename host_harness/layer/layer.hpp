// The layer as one loader sees it, and the OpenCL calls that it takes.
#pragma once

#include <CL/cl_icd.h>

#include <array>
#include <cstring>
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

struct SourceJob {
  cl_context context;
  std::vector<cl_device_id> devices;
  Abilities abilities;
  std::string options;  // The program's, less any that the layer drops.
  bool is_whole;        // It is built, and not compiled for a later link.
};

using Notify = void(CL_CALLBACK*)(cl_program, void*);

constexpr const char* kCreateWithIlKhr = "clCreateProgramWithILKHR";
constexpr const char* kSuggestLocalSize = "clGetKernelSuggestedLocalWorkSizeKHR";
constexpr const char* kCommandLaunch = "clCommandNDRangeKernelKHR";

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
  X(clCreateImage, create_image)                                             \
  X(clCreateImageWithProperties, create_image_with_properties)               \
  X(clCreateImage2D, create_image_2d)                                        \
  X(clCreateImage3D, create_image_3d)                                        \
  X(clGetImageInfo, get_image_info)                                          \
  X(clGetSupportedImageFormats, get_supported_image_formats)                 \
  X(clEnqueueFillImage, enqueue_fill_image)                                  \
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
  X(clGetKernelArgInfo, get_kernel_arg_info)                                 \
  X(clGetKernelWorkGroupInfo, get_kernel_work_group_info)                    \
  X(clGetKernelSubGroupInfo, get_kernel_sub_group_info)                      \
  X(clCreateSubDevices, create_sub_devices)                                  \
  X(clEnqueueNDRangeKernel, enqueue_nd_range_kernel)                         \
  X(clEnqueueTask, enqueue_task)

template <typename Result, typename... Arguments>
auto hook_for(Result(CL_API_CALL* call)(Arguments...)) -> Result (*)(const Layer&, Arguments...);

// NOLINTBEGIN(bugprone-macro-parentheses): `hook` is the name that it declares.
#define LASTBIT_DECLARE(call, hook) \
  std::remove_pointer_t<decltype(hook_for(cl_icd_dispatch::call))> hook;
// NOLINTEND(bugprone-macro-parentheses)
LASTBIT_HOOKS(LASTBIT_DECLARE)

// The same for the functions of extensions. Older headers lack the last two.
LASTBIT_DECLARE(clCreateProgramWithIL, create_program_with_il_khr)
cl_int get_suggested_local_size(const Layer& layer, cl_command_queue queue, cl_kernel kernel,
                                cl_uint dimensions, const size_t* offset, const size_t* global,
                                size_t* local);
cl_int command_nd_range_kernel(const Layer& layer, void* commands, cl_command_queue queue,
                               const void* properties, cl_kernel kernel, cl_uint dimensions,
                               const size_t* offset, const size_t* global, const size_t* local,
                               cl_uint count, const cl_uint* before, cl_uint* point, void* handle);

// The runtime's own function of an extension; null if it has none.
void* extension_function(const Layer& layer, cl_context context, const char* name);

// The runtime's program of which it was made.
cl_program actual_of(const Layer& layer, cl_kernel kernel);
// Whether the layer replaced this in the kernel's program.
bool has_replaced(const Layer& layer, cl_kernel kernel, std::string_view name);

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

template <typename T>
std::string_view bytes_of(const T* values, size_t count) {
  return {reinterpret_cast<const char*>(values), count * sizeof(T)};
}

// The object that a kernel's argument would be; null if it has another size.
inline const void* handle_in(size_t size, const void* value) {
  const void* handle = nullptr;
  if (size == sizeof handle && value != nullptr)
    std::memcpy(static_cast<void*>(&handle), value, size);
  return handle;
}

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

constexpr std::string_view kPocl = "Portable Computing Language";
bool is_of_platform(const Layer& layer, cl_device_id device, std::string_view name);

Abilities abilities_of(const Layer& layer, const std::vector<cl_device_id>& devices);

}  // namespace lastbit::layer
