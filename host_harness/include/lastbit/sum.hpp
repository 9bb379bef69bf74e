// Exact sums and dot products of OpenCL buffers.
#pragma once

#include <cstdint>
#include <memory>

#include "lastbit/constants.h"
#include "lastbit/error.hpp"
#include "lastbit/opencl.hpp"

namespace lastbit {

template <typename T>
class Accumulator;  // <lastbit/math.hpp> defines it.

// Builds its kernels on first use and keeps them, so keep it too. For one thread at a time.
//
// T is float, double, f16 or bf16. Each call takes the first `count` elements, after the queue's
// earlier commands, on an out-of-order queue too, and waits for the result. A bad request throws
// Error. The thread's floating-point mode has no effect.
class Reducer {
 public:
  explicit Reducer(const cl::CommandQueue& queue);
  ~Reducer();
  Reducer(Reducer&&) noexcept;
  Reducer& operator=(Reducer&&) noexcept;

  template <typename T>
  T sum(const cl::Buffer& x, std::uint64_t count);
  template <typename T>
  T dot(const cl::Buffer& x, const cl::Buffer& y, std::uint64_t count);

  // The same with no rounding, for a total over several buffers or devices.
  template <typename T>
  void add(Accumulator<T>& total, const cl::Buffer& x, std::uint64_t count);
  template <typename T>
  void add_products(Accumulator<T>& total, const cl::Buffer& x, const cl::Buffer& y,
                    std::uint64_t count);

 private:
  std::unique_ptr<class SumKernels> kernels_;
};

}  // namespace lastbit
