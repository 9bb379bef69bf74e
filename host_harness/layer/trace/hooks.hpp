// The trace stands in front of the layer's own hooks, so it sees the program's calls and the
// answers that the program got. Its hooks are put in only when there is a trace to write.
#pragma once

#include "layer/layer.hpp"

namespace lastbit::layer::trace {

#define LASTBIT_TRACE_HOOKS(X)                                  \
  X(clGetPlatformInfo, platform_info)                           \
  X(clGetDeviceInfo, device_info)                               \
  X(clGetKernelWorkGroupInfo, work_group_info)                  \
  X(clGetKernelSubGroupInfo, sub_group_info)                    \
  X(clCreateBuffer, new_buffer)                                 \
  X(clCreateBufferWithProperties, new_buffer_with_properties)   \
  X(clCreateSubBuffer, new_sub_buffer)                          \
  X(clCreateImage, new_image)                                   \
  X(clCreateImageWithProperties, new_image_with_properties)     \
  X(clCreateImage2D, new_image_2d)                              \
  X(clCreateImage3D, new_image_3d)                              \
  X(clGetMemObjectInfo, memory_info)                            \
  X(clSVMAlloc, new_svm)                                        \
  X(clSVMFree, free_svm)                                        \
  X(clEnqueueSVMFree, enqueue_free_svm)                         \
  X(clEnqueueReadBuffer, read_buffer)                           \
  X(clEnqueueReadBufferRect, read_rectangle)                    \
  X(clEnqueueReadImage, read_image)                             \
  X(clEnqueueWriteBuffer, write_buffer)                         \
  X(clEnqueueWriteBufferRect, write_rectangle)                  \
  X(clEnqueueWriteImage, write_image)                           \
  X(clEnqueueFillBuffer, fill_buffer)                           \
  X(clEnqueueFillImage, fill_image)                             \
  X(clEnqueueSVMMemFill, fill_svm)                              \
  X(clEnqueueCopyBuffer, copy_buffer)                           \
  X(clEnqueueCopyBufferRect, copy_rectangle)                    \
  X(clEnqueueCopyImage, copy_image)                             \
  X(clEnqueueCopyImageToBuffer, copy_image_to_buffer)           \
  X(clEnqueueCopyBufferToImage, copy_buffer_to_image)           \
  X(clEnqueueSVMMemcpy, copy_svm)                               \
  X(clEnqueueMapBuffer, map_buffer)                             \
  X(clEnqueueMapImage, map_image)                               \
  X(clEnqueueSVMMap, map_svm)                                   \
  X(clEnqueueUnmapMemObject, unmap)                             \
  X(clEnqueueSVMUnmap, unmap_svm)                               \
  X(clCreateUserEvent, new_user_event)                          \
  X(clSetUserEventStatus, set_user_event)                       \
  X(clEnqueueMarkerWithWaitList, marker)                        \
  X(clEnqueueBarrierWithWaitList, barrier)                      \
  X(clSetEventCallback, set_event_callback)                     \
  X(clEnqueueNativeKernel, launch_native)                       \
  X(clCreateSampler, new_sampler)                               \
  X(clCreateSamplerWithProperties, new_sampler_with_properties) \
  X(clRetainSampler, hold_sampler)                              \
  X(clReleaseSampler, drop_sampler)                             \
  X(clGetProgramInfo, program_info)                             \
  X(clCloneKernel, copy_kernel)                                 \
  X(clRetainKernel, hold_kernel)                                \
  X(clReleaseKernel, drop_kernel)                               \
  X(clSetKernelArg, set_argument)                               \
  X(clSetKernelArgSVMPointer, set_svm_argument)                 \
  X(clSetKernelExecInfo, set_exec_info)                         \
  X(clEnqueueNDRangeKernel, launch_range)                       \
  X(clEnqueueTask, launch_task)

LASTBIT_TRACE_HOOKS(LASTBIT_DECLARE)

template <auto call>
inline constexpr auto kLayersHook = nullptr;
#define LASTBIT_NAME_HOOK(call, hook) \
  template <>                         \
  inline constexpr auto kLayersHook<&cl_icd_dispatch::call> = &layer::hook;
LASTBIT_HOOKS(LASTBIT_NAME_HOOK)

// Makes the call as the program would have without a trace.
template <auto call, typename... Arguments>
auto untraced(const Layer& layer, Arguments... arguments) {
  if constexpr (std::is_null_pointer_v<decltype(kLayersHook<call>)>) {
    return (layer.next.*call)(arguments...);
  } else {
    return kLayersHook<call>(layer, arguments...);
  }
}

// The same as a function, for `ask`.
template <auto call>
auto asker(const Layer& layer) {
  return [&layer](auto... arguments) { return untraced<call>(layer, arguments...); };
}

// The answer to a clGet...Info call that gives one value; zero if the call fails.
template <typename T, typename Get, typename... Keys>
T ask_one(Get get, Keys... keys) {
  std::array<T, 1> value{};
  get(keys..., sizeof value, static_cast<void*>(value.data()), nullptr);
  return value[0];
}

using Calls = cl_icd_dispatch;

}  // namespace lastbit::layer::trace
