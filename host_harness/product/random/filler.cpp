#include "lastbit/float_mode.h"
#include "random/fills.hpp"

namespace lastbit::random {

AnyStream Fills::fill(const cl::Buffer& buffer, std::uint64_t count, Type type,
                      const NamedDistribution& distribution, AnyStream stream) {
  const DefaultFloatMode mode;
  const Request request = make_request(count, type, distribution, stream);
  native.check_output(buffer, count, type);
  std::visit([&](auto& chosen) { write(*this, buffer, request, chosen); }, stream);
  native.in_order();
  return stream;
}

Filler::Filler(const cl::CommandQueue& queue) : fills_(std::make_unique<Fills>(Fills{queue})) {}
Filler::~Filler() = default;
Filler::Filler(Filler&&) noexcept = default;
Filler& Filler::operator=(Filler&&) noexcept = default;

AnyStream Filler::fill_named(const cl::Buffer& buffer, std::uint64_t count, Type type,
                             const NamedDistribution& distribution, const AnyStream& stream) {
  return fills_->fill(buffer, count, type, distribution, stream);
}

}  // namespace lastbit::random
