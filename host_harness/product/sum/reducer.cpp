#include "lastbit/math.hpp"
#include "lastbit/sum.hpp"
#include "sum/kernels.hpp"

namespace lastbit {
namespace {

constexpr Format format_of(f16 /*value*/) { return kF16; }
constexpr Format format_of(bf16 /*value*/) { return kBf16; }
constexpr Format format_of(float /*value*/) { return kF32; }
constexpr Format format_of(double /*value*/) { return kF64; }

template <typename T>
Accumulator<T> reduced(SumKernels& kernels, const cl::Buffer& x, const cl::Buffer* y,
                       std::uint64_t count) {
  Accumulator<T> total;
  kernels.reduce(format_of(T{}), x, y, count, std::as_writable_bytes(std::span(&total, 1)));
  return total;
}

}  // namespace

Reducer::Reducer(const cl::CommandQueue& queue)
    : kernels_(std::make_unique<SumKernels>(queue, best_layout(queue.getInfo<CL_QUEUE_DEVICE>()))) {
}
Reducer::~Reducer() = default;
Reducer::Reducer(Reducer&&) noexcept = default;
Reducer& Reducer::operator=(Reducer&&) noexcept = default;

template <typename T>
T Reducer::sum(const cl::Buffer& x, std::uint64_t count) {
  return reduced<T>(*kernels_, x, nullptr, count).round();
}

template <typename T>
T Reducer::dot(const cl::Buffer& x, const cl::Buffer& y, std::uint64_t count) {
  return reduced<T>(*kernels_, x, &y, count).round();
}

template <typename T>
void Reducer::add(Accumulator<T>& total, const cl::Buffer& x, std::uint64_t count) {
  total.merge(reduced<T>(*kernels_, x, nullptr, count));
}

template <typename T>
void Reducer::add_products(Accumulator<T>& total, const cl::Buffer& x, const cl::Buffer& y,
                           std::uint64_t count) {
  total.merge(reduced<T>(*kernels_, x, &y, count));
}

// NOLINTBEGIN(bugprone-macro-parentheses): T is a type.
#define LASTBIT_REDUCE(T)                                                                    \
  template T Reducer::sum<T>(const cl::Buffer&, std::uint64_t);                              \
  template T Reducer::dot<T>(const cl::Buffer&, const cl::Buffer&, std::uint64_t);           \
  template void Reducer::add(Accumulator<T>&, const cl::Buffer&, std::uint64_t);             \
  template void Reducer::add_products(Accumulator<T>&, const cl::Buffer&, const cl::Buffer&, \
                                      std::uint64_t);
// NOLINTEND(bugprone-macro-parentheses)
LASTBIT_REDUCE(f16)
LASTBIT_REDUCE(bf16)
LASTBIT_REDUCE(float)
LASTBIT_REDUCE(double)

}  // namespace lastbit
