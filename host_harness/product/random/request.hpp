// Checks a request for random numbers, and turns it into what a fill kernel takes.
#pragma once

#include <cstdint>
#include <string>

#include "lastbit/random.hpp"
#include "random/parameters.hpp"

namespace lastbit::random {

struct Request {
  const Family* family;
  Type type;
  std::uint64_t count;
  std::string kernel;
  Parameters parameters;  // The kernel's last arguments.

  [[nodiscard]] bool is(std::string_view name) const { return family->name == name; }
};

// Fails, naming the cause, unless the stream can give `count` such elements.
Request make_request(std::uint64_t count, Type type, const NamedDistribution& distribution,
                     const AnyStream& stream);

// The operation that a fill of `count` elements belongs to.
XlaStream operation_of(const TorchXlaStream& stream, std::uint64_t count);

// The stream after the request, which must not take it past its end.
CurandStream after(const CurandStream& stream, const Request& request);

// Fails if an array is too large for one key in JAX's legacy layout.
void check_legacy_size(std::uint64_t size, std::size_t element_size);

// PyTorch makes normals in blocks of this many, and fewer by another rule.
inline constexpr std::uint64_t kTorchBlock = 16;

}  // namespace lastbit::random
