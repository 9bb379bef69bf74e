// The layer as one loader sees it, and the OpenCL calls that it takes. Each hook has the arguments
// of the call of that name, after the Layer.
#pragma once

#include <CL/cl_icd.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "layer/audit.hpp"
#include "layer/library.hpp"
#include "layer/settings.hpp"

namespace lastbit::layer {

struct Layer {
  const cl_icd_dispatch& next;
  const Library& library;
  Settings settings;
  std::string fingerprint;  // Of all that decides what a source is built into.
};

using Notify = void(CL_CALLBACK*)(cl_program, void*);

constexpr const char* kCreateWithIlKhr = "clCreateProgramWithILKHR";

// create.cpp
cl_program create_program_with_source(const Layer& layer, cl_context context, cl_uint count,
                                      const char** strings, const size_t* lengths, cl_int* error);
cl_program create_program_with_il(const Layer& layer, cl_context context, const void* il,
                                  size_t length, cl_int* error);
cl_program create_program_with_il_khr(const Layer& layer, cl_context context, const void* il,
                                      size_t length, cl_int* error);
cl_program create_program_with_binary(const Layer& layer, cl_context context, cl_uint count,
                                      const cl_device_id* devices, const size_t* lengths,
                                      const unsigned char** binaries, cl_int* statuses,
                                      cl_int* error);
cl_program create_program_with_built_in_kernels(const Layer& layer, cl_context context,
                                                cl_uint count, const cl_device_id* devices,
                                                const char* names, cl_int* error);

// samplers.cpp
cl_sampler create_sampler(const Layer& layer, cl_context context, cl_bool normalised,
                          cl_addressing_mode addressing, cl_filter_mode filter, cl_int* error);
cl_sampler create_sampler_with_properties(const Layer& layer, cl_context context,
                                          const cl_sampler_properties* properties, cl_int* error);
cl_int release_sampler(const Layer& layer, cl_sampler sampler);
cl_int set_kernel_arg(const Layer& layer, cl_kernel kernel, cl_uint index, size_t size,
                      const void* value);

// build.cpp
cl_int build_program(const Layer& layer, cl_program program, cl_uint count,
                     const cl_device_id* devices, const char* options, Notify notify, void* data);
cl_int compile_program(const Layer& layer, cl_program program, cl_uint count,
                       const cl_device_id* devices, const char* options, cl_uint header_count,
                       const cl_program* headers, const char** header_names, Notify notify,
                       void* data);
cl_program link_program(const Layer& layer, cl_context context, cl_uint count,
                        const cl_device_id* devices, const char* options, cl_uint input_count,
                        const cl_program* inputs, Notify notify, void* data, cl_int* error);

// lifetime.cpp
cl_int retain_program(const Layer& layer, cl_program program);
cl_int release_program(const Layer& layer, cl_program program);
cl_kernel create_kernel(const Layer& layer, cl_program program, const char* name, cl_int* error);
cl_int create_kernels_in_program(const Layer& layer, cl_program program, cl_uint room,
                                 cl_kernel* kernels, cl_uint* count);
cl_kernel clone_kernel(const Layer& layer, cl_kernel kernel, cl_int* error);
cl_int retain_kernel(const Layer& layer, cl_kernel kernel);
cl_int release_kernel(const Layer& layer, cl_kernel kernel);
cl_int get_kernel_info(const Layer& layer, cl_kernel kernel, cl_kernel_info name, size_t room,
                       void* value, size_t* size);
cl_int enqueue_nd_range_kernel(const Layer& layer, cl_command_queue queue, cl_kernel kernel,
                               cl_uint dimensions, const size_t* offset, const size_t* global,
                               const size_t* local, cl_uint count, const cl_event* before,
                               cl_event* event);
cl_int enqueue_task(const Layer& layer, cl_command_queue queue, cl_kernel kernel, cl_uint count,
                    const cl_event* before, cl_event* event);

// queries.cpp
cl_int get_platform_info(const Layer& layer, cl_platform_id platform, cl_platform_info name,
                         size_t room, void* value, size_t* size);
cl_int get_device_info(const Layer& layer, cl_device_id device, cl_device_info name, size_t room,
                       void* value, size_t* size);
cl_int get_program_info(const Layer& layer, cl_program program, cl_program_info name, size_t room,
                        void* value, size_t* size);
cl_int get_program_build_info(const Layer& layer, cl_program program, cl_device_id device,
                              cl_program_build_info name, size_t room, void* value, size_t* size);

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
