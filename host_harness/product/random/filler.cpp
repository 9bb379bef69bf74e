#include "lastbit/float_mode.h"
#include "lastbit/random.hpp"
#include "random/counter_fill.hpp"
#include "random/native_fill.hpp"
#include "random/paddle_fill.hpp"
#include "random/torch_fill.hpp"

namespace lastbit::random {

struct Filler::Parts {
  explicit Parts(const cl::CommandQueue& queue)
      : native(queue), counter(queue), paddle(queue), torch(queue) {}

  NativeFill native;
  CounterFill counter;
  PaddleFill paddle;
  TorchFill torch;
};

Filler::Filler(const cl::CommandQueue& queue) : parts_(std::make_unique<Parts>(queue)) {}
Filler::~Filler() = default;
Filler::Filler(Filler&&) noexcept = default;
Filler& Filler::operator=(Filler&&) noexcept = default;

template <typename NativeOnly>
void Filler::fill_native(const cl::Buffer& buffer, std::uint64_t count, Type type,
                         const NativeOnly& distribution, NativeStream& stream) {
  const DefaultFloatMode mode;
  parts_->native.fill(buffer, count, make_request(count, type, distribution, stream), stream);
}

template void Filler::fill_native(const cl::Buffer&, std::uint64_t, Type, const Exponential&,
                                  NativeStream&);
template void Filler::fill_native(const cl::Buffer&, std::uint64_t, Type, const Lognormal&,
                                  NativeStream&);
template void Filler::fill_native(const cl::Buffer&, std::uint64_t, Type, const TruncatedNormal&,
                                  NativeStream&);
template void Filler::fill_native(const cl::Buffer&, std::uint64_t, Type, const Gamma&,
                                  NativeStream&);
template void Filler::fill_native(const cl::Buffer&, std::uint64_t, Type, const Beta&,
                                  NativeStream&);
template void Filler::fill_native(const cl::Buffer&, std::uint64_t, Type, const Bernoulli&,
                                  NativeStream&);
template void Filler::fill_native(const cl::Buffer&, std::uint64_t, Type, const Poisson&,
                                  NativeStream&);
template void Filler::fill_native(const cl::Buffer&, std::uint64_t, Type, const Binomial&,
                                  NativeStream&);

void Filler::fill(const cl::Buffer& buffer, std::uint64_t count, Type type,
                  const Distribution& distribution, NativeStream& stream) {
  fill_native(buffer, count, type, distribution, stream);
}

void Filler::fill(const cl::Buffer& buffer, std::uint64_t count, Type type,
                  const Distribution& distribution, XlaStream& stream) {
  const DefaultFloatMode mode;
  parts_->counter.fill(buffer, count, type, distribution, stream);
}

void Filler::fill(const cl::Buffer& buffer, std::uint64_t count, Type type,
                  const Distribution& distribution, PaddleStream& stream) {
  const DefaultFloatMode mode;
  parts_->paddle.fill(buffer, count, type, distribution, stream);
}

void Filler::fill(const cl::Buffer& buffer, std::uint64_t count, Type type,
                  const Distribution& distribution, TorchXlaStream& stream) {
  const DefaultFloatMode mode;
  parts_->counter.fill(buffer, count, type, distribution, stream);
}

void Filler::fill(const cl::Buffer& buffer, std::uint64_t count, Type type,
                  const Distribution& distribution, JaxStream& stream) {
  const DefaultFloatMode mode;
  parts_->counter.fill(buffer, count, type, distribution, stream);
}

void Filler::fill(const cl::Buffer& buffer, std::uint64_t count, Type type,
                  const Distribution& distribution, CurandStream& stream) {
  const DefaultFloatMode mode;
  parts_->counter.fill(buffer, count, type, distribution, stream);
}

void Filler::fill(const cl::Buffer& buffer, std::uint64_t count, Type type,
                  const Distribution& distribution, TorchStream& stream) {
  const DefaultFloatMode mode;
  parts_->torch.fill(buffer, count, type, distribution, stream);
}

}  // namespace lastbit::random
