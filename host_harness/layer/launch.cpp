// The launch of a kernel, and the local size of one that has none.
#include <optional>

#include "layer/layer.hpp"
#include "layer/one_device.hpp"
#include "layer/programs.hpp"
#include "layer/report.hpp"

namespace lastbit::layer {
namespace {

bool may_launch(const Layer& layer, cl_kernel kernel) {
  cl_program actual = actual_of(layer, kernel);
  if (actual == nullptr || programs::is_known(actual)) return true;
  Findings findings =
      unseen({ask_text(layer.next.clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME)});
  if (!refusal_for(layer.settings, findings).empty()) return false;
  tell_left(findings);
  return true;
}

// None if it is the runtime's to choose, or to refuse. Without a queue, the kernel's device is
// meant.
std::optional<Sizes> chosen_local_size(const Layer& layer, cl_command_queue queue, cl_kernel kernel,
                                       cl_uint dimensions, const size_t* global) {
  if (!layer.settings.one_device || global == nullptr || dimensions > Sizes().size()) return {};
  std::array<cl_device_id, 1> device{};
  if (queue != nullptr) {
    layer.next.clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof device, &device, nullptr);
  }
  return local_size_for(layer, kernel, device[0], {global, dimensions});
}

template <auto hook>
struct Extension;

// The runtime's function for which this is the hook.
template <typename... Arguments, cl_int (*hook)(const Layer&, Arguments...)>
struct Extension<hook> {
  static cl_int call(const Layer& layer, cl_kernel kernel, const char* name, Arguments... all) {
    const auto context = ask<cl_context>(layer.next.clGetKernelInfo, kernel, CL_KERNEL_CONTEXT);
    void* found = context.empty() ? nullptr : extension_function(layer, context[0], name);
    if (found == nullptr) return CL_INVALID_KERNEL;
    return reinterpret_cast<cl_int(CL_API_CALL*)(Arguments...)>(found)(all...);
  }
};

}  // namespace

cl_int enqueue_nd_range_kernel(const Layer& layer, cl_command_queue queue, cl_kernel kernel,
                               cl_uint dimensions, const size_t* offset, const size_t* global,
                               const size_t* local, cl_uint count, const cl_event* before,
                               cl_event* event) {
  if (!may_launch(layer, kernel)) return CL_INVALID_PROGRAM_EXECUTABLE;
  std::optional<Sizes> chosen;
  if (local == nullptr) chosen = chosen_local_size(layer, queue, kernel, dimensions, global);
  return layer.next.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global,
                                           chosen ? chosen->data() : local, count, before, event);
}

cl_int command_nd_range_kernel(const Layer& layer, void* commands, cl_command_queue queue,
                               const void* properties, cl_kernel kernel, cl_uint dimensions,
                               const size_t* offset, const size_t* global, const size_t* local,
                               cl_uint count, const cl_uint* before, cl_uint* point, void* handle) {
  if (!may_launch(layer, kernel)) return CL_INVALID_PROGRAM_EXECUTABLE;
  std::optional<Sizes> chosen;
  if (local == nullptr) chosen = chosen_local_size(layer, queue, kernel, dimensions, global);
  return Extension<command_nd_range_kernel>::call(
      layer, kernel, kCommandLaunch, commands, queue, properties, kernel, dimensions, offset,
      global, chosen ? chosen->data() : local, count, before, point, handle);
}

cl_int get_suggested_local_size(const Layer& layer, cl_command_queue queue, cl_kernel kernel,
                                cl_uint dimensions, const size_t* offset, const size_t* global,
                                size_t* local) {
  const cl_int status = Extension<get_suggested_local_size>::call(
      layer, kernel, kSuggestLocalSize, queue, kernel, dimensions, offset, global, local);
  if (status != CL_SUCCESS) return status;
  if (const auto chosen = chosen_local_size(layer, queue, kernel, dimensions, global)) {
    std::copy_n(chosen->begin(), dimensions, local);
  }
  return status;
}

cl_int enqueue_task(const Layer& layer, cl_command_queue queue, cl_kernel kernel, cl_uint count,
                    const cl_event* before, cl_event* event) {
  if (!may_launch(layer, kernel)) return CL_INVALID_PROGRAM_EXECUTABLE;
  return layer.next.clEnqueueTask(queue, kernel, count, before, event);
}

}  // namespace lastbit::layer
