// The fill kernels of one stream, on a user's queue.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lastbit/random.hpp"
#include "random/parameters.hpp"
#include "runtime/device.hpp"

namespace lastbit::random {

// The work-items that a fill would like in a group.
inline constexpr std::uint64_t kGroupSize = 256;

constexpr std::uint64_t divide_up(std::uint64_t n, std::uint64_t by) { return (n + by - 1) / by; }

// The largest divisor of `wanted` that the device allows.
std::size_t fitting_group_size(const cl::Kernel& kernel, const Device& device, std::size_t wanted);

// A device buffer that is kept between calls, and grows.
class Scratch {
 public:
  const cl::Buffer& reserve(const Device& device, std::size_t bytes);
  const cl::Buffer& operator*() const { return buffer_; }

 private:
  cl::Buffer buffer_;
  std::size_t bytes_ = 0;
};

class Kernels {
 public:
  // `source` is built at the first launch, behind the part of the library that `macros` choose.
  Kernels(const cl::CommandQueue& queue, std::string_view source,
          std::string_view macros = "#define LBI_USE_lb_philox4x32\n");

  [[nodiscard]] const Device& device() const { return device_; }

  // Fails unless this device can write `count` elements to `buffer`.
  void check_output(const cl::Buffer& buffer, std::uint64_t count, Type type) const;

  // The queue, made to finish its commands so far before it starts another.
  cl::CommandQueue& in_order();

  template <typename T>
  const cl::Buffer& upload(Scratch& scratch, const std::vector<T>& values) {
    const std::size_t bytes = values.size() * sizeof(T);
    in_order().enqueueWriteBuffer(scratch.reserve(device_, bytes), CL_TRUE, 0, bytes,
                                  values.data());
    return *scratch;
  }

  template <typename T>
  std::vector<T> download(const Scratch& scratch, std::size_t first, std::size_t count) {
    std::vector<T> values(count);
    in_order().enqueueReadBuffer(*scratch, CL_TRUE, first * sizeof(T), count * sizeof(T),
                                 values.data());
    return values;
  }

  // Runs groups * group_size work-items, in smaller groups if the device needs that.
  template <typename... Arguments>
  void launch(const std::string& name, std::size_t groups, std::size_t group_size,
              const Arguments&... arguments) {
    cl::Kernel& kernel = find(name);
    cl_uint index = 0;
    (set_next(kernel, index, arguments), ...);
    in_order().enqueueNDRangeKernel(kernel, cl::NullRange, groups * group_size,
                                    fitting_group_size(kernel, device_, group_size));
  }

  // Runs `groups` work-groups, of fewer than group_size work-items if the device needs that.
  template <typename... Arguments>
  void launch_groups(const std::string& name, std::size_t groups, std::size_t group_size,
                     const Arguments&... arguments) {
    launch(name, groups, fitting_group_size(find(name), device_, group_size), arguments...);
  }

 private:
  template <typename T>
  static void set_next(cl::Kernel& kernel, cl_uint& index, const T& argument) {
    kernel.setArg(index++, argument);
  }

  static void set_next(cl::Kernel& kernel, cl_uint& index, const Parameters& parameters) {
    for (const Parameter& parameter : parameters) {
      kernel.setArg(index++, parameter.size, &parameter.bits);
    }
  }

  cl::Kernel& find(const std::string& name);

  cl::CommandQueue queue_;
  Device device_;
  bool is_out_of_order_;
  std::string source_;
  std::string macros_;
  std::optional<cl::Program> program_;
  std::map<std::string, cl::Kernel> kernels_;
};

}  // namespace lastbit::random
