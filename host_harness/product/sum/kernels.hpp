// The kernels of clc/sum/kernels/, on a user's queue.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "numeric/format.hpp"
#include "random/kernels.hpp"

namespace lastbit {

// How terms are dealt out to work-items: runs suit a CPU, and interleaving a GPU.
enum class Layout : std::uint8_t { runs, interleaved };

Layout best_layout(const cl::Device& device);

class SumKernels {
 public:
  SumKernels(const cl::CommandQueue& queue, Layout layout);

  // Writes the accumulator of x's elements, or of their products with y's if that is not null.
  void reduce(const Format& format, const cl::Buffer& x, const cl::Buffer* y, std::uint64_t count,
              std::span<std::byte> accumulator);

 private:
  void check_input(std::string_view name, const cl::Buffer& buffer, const Format& format,
                   std::uint64_t count) const;

  random::Kernels kernels_;
  Layout layout_;
};

}  // namespace lastbit
