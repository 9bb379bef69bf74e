// What a Filler holds: each stream's kernels, and the buffers that they keep between fills.
#pragma once

#include <array>

#include "random/mersenne_kernels.hpp"
#include "random/request.hpp"

namespace lastbit::random {

inline Kernels xla_kernels(const cl::CommandQueue& queue, const std::string& generator) {
  return {queue, "#define GENERATOR LB_XLA_" + generator + "\n" + std::string(kernel_source::xla)};
}

struct Fills {
  cl::CommandQueue queue;
  Kernels native{queue, std::string(kernel_source::blocks).append(kernel_source::elements)};
  Kernels attempts{queue, kernel_source::attempts};
  // By XlaGenerator.
  std::array<Kernels, 3> xla{xla_kernels(queue, "DEFAULT"), xla_kernels(queue, "PHILOX"),
                             xla_kernels(queue, "THREEFRY")};
  Kernels jax{queue, kernel_source::jax};
  Kernels curand{queue, kernel_source::curand};
  MersenneKernels<MersenneState> paddle{queue, kernel_source::paddle};
  MersenneKernels<Mersenne32State> torch{queue, kernel_source::torch};
  Scratch verdicts{}, values{}, counts{}, ranks{};

  // As Filler::fill, but it returns the advanced stream.
  AnyStream fill(const cl::Buffer& buffer, std::uint64_t count, Type type,
                 const NamedDistribution& distribution, AnyStream stream);
};

// Each writes a request that has been checked, and advances the stream.
void write(Fills& fills, const cl::Buffer& buffer, const Request& request, NativeStream& stream);
void write(Fills& fills, const cl::Buffer& buffer, const Request& request, XlaStream& stream);
void write(Fills& fills, const cl::Buffer& buffer, const Request& request, TorchXlaStream& stream);
void write(Fills& fills, const cl::Buffer& buffer, const Request& request, JaxStream& stream);
void write(Fills& fills, const cl::Buffer& buffer, const Request& request, CurandStream& stream);
void write(Fills& fills, const cl::Buffer& buffer, const Request& request, PaddleStream& stream);
void write(Fills& fills, const cl::Buffer& buffer, const Request& request, TorchStream& stream);

}  // namespace lastbit::random
