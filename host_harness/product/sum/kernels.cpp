#include "sum/kernels.hpp"

#include <algorithm>

#include "random/kernel_sources.hpp"
#include "support/fail.hpp"

namespace lastbit {
namespace {

// A work-item's terms: enough to pay for its merge, and few enough for Mesa's llvmpipe, which
// silently ends a work-item's loops after 65,535 turns in all.
constexpr std::uint64_t kLeastShare = 64;
constexpr std::uint64_t kMostShare = 8192;

// LB_MIXED keeps floats out of double, which may be slow on a GPU.
std::string macros_for(Layout layout) {
  return std::string("#define LBI_USE_lb_sum_add_f32\n") +
         (layout == Layout::runs ? "" : "#define LBI_INTERLEAVED\n#define LB_MIXED\n");
}

}  // namespace

Layout best_layout(const cl::Device& device) {
  return (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU) != 0 ? Layout::runs
                                                                      : Layout::interleaved;
}

SumKernels::SumKernels(const cl::CommandQueue& queue, Layout layout)
    : kernels_(queue, random::kernel_source::sum, macros_for(layout)), layout_(layout) {}

void SumKernels::check_input(std::string_view name, const cl::Buffer& buffer, const Format& format,
                             std::uint64_t count) const {
  if (buffer() == nullptr || buffer.getInfo<CL_MEM_CONTEXT>()() != kernels_.device().context()) {
    fail("the buffer {} is not in the queue's context.", name);
  }
  if ((buffer.getInfo<CL_MEM_FLAGS>() & CL_MEM_WRITE_ONLY) != 0)
    fail("the buffer {} is write-only.", name);
  const std::size_t bytes = buffer.getInfo<CL_MEM_SIZE>();
  if (count > bytes / (format.width / 8)) {
    fail("the buffer {} has {} bytes, too few for {} elements of {}.", name, bytes, count,
         format.name);
  }
}

void SumKernels::reduce(const Format& format, const cl::Buffer& x, const cl::Buffer* y,
                        std::uint64_t count, std::span<std::byte> accumulator) {
  const Device& device = kernels_.device();
  if (format == kF64 && !has_double(device.handle)) {
    fail("{} has no double. Choose another type or device.", device_name(device.handle));
  }
  std::ranges::fill(accumulator, std::byte{0});
  if (count == 0) return;
  check_input("x", x, format, count);
  if (y != nullptr) check_input("y", *y, format, count);

  const std::uint64_t group = layout_ == Layout::runs ? 1 : random::kGroupSize;
  const std::uint64_t busy =
      4 * std::uint64_t{device.handle.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()};
  const std::uint64_t groups =
      std::max(1 + count / (group * kMostShare), std::min(busy, count / (group * kLeastShare)));
  const cl::Buffer total(device.context, CL_MEM_COPY_HOST_PTR, accumulator.size(),
                         accumulator.data());
  kernels_.launch(fmt::format("{}_{}", y == nullptr ? "sum" : "dot", format.name), groups, group,
                  total, count, x, y == nullptr ? x : *y);
  kernels_.in_order().enqueueReadBuffer(total, CL_TRUE, 0, accumulator.size(), accumulator.data());
}

}  // namespace lastbit
