#include "random/kernels.hpp"

#include <algorithm>

#include "random/types.hpp"
#include "runtime/program.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"

namespace lastbit::random {

const cl::Buffer& Scratch::reserve(const Device& device, std::size_t bytes) {
  if (bytes > bytes_) {
    buffer_ = cl::Buffer(device.context, CL_MEM_READ_WRITE, bytes);
    bytes_ = bytes;
  }
  return buffer_;
}

Kernels::Kernels(const cl::CommandQueue& queue, std::string_view source, std::string_view macros)
    : queue_(queue),
      device_{.handle = queue.getInfo<CL_QUEUE_DEVICE>(),
              .context = queue.getInfo<CL_QUEUE_CONTEXT>()},
      is_out_of_order_(
          (queue.getInfo<CL_QUEUE_PROPERTIES>() & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0),
      source_(source),
      macros_(macros) {}

void Kernels::check_output(const cl::Buffer& buffer, std::uint64_t count, Type type) const {
  if (info(type).format == kF64 && !has_double(device_.handle)) {
    fail("{} has no double, which {} needs. Choose another type or device.",
         device_name(device_.handle), info(type).name);
  }
  if (count == 0) return;
  if (buffer() == nullptr || buffer.getInfo<CL_MEM_CONTEXT>()() != device_.context()) {
    fail("the buffer is not in the queue's context.");
  }
  if ((buffer.getInfo<CL_MEM_FLAGS>() & CL_MEM_READ_ONLY) != 0) fail("the buffer is read-only.");
  const std::size_t bytes = buffer.getInfo<CL_MEM_SIZE>();
  if (count > bytes / size_of(type)) {
    fail("a buffer of {} bytes is too small for {} elements of {}.", bytes, count, info(type).name);
  }
}

cl::CommandQueue& Kernels::in_order() {
  if (is_out_of_order_) queue_.enqueueBarrierWithWaitList();
  return queue_;
}

cl::Kernel& Kernels::find(const std::string& name) {
  if (!program_) {
    // From source, which a runtime caches, and of which it compiles only that part.
    // Linking the whole module takes seconds in every process.
    program_ = build_source(device_,
                            fmt::format("#define LBI_SELECTED\n{}{}{}", macros_,
                                        read_file(module_file("lastbit.cl")), source_),
                            "-w");
  }
  return kernels_.try_emplace(name, *program_, name.c_str()).first->second;
}

std::size_t fitting_group_size(const cl::Kernel& kernel, const Device& device, std::size_t wanted) {
  std::size_t size =
      std::min({wanted, kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device.handle),
                device.handle.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>().front()});
  while (wanted % size != 0) --size;
  return size;
}

}  // namespace lastbit::random
