// Filling from the frameworks' counter-based streams, whose elements can be made in any order.
#include <algorithm>
#include <functional>
#include <numeric>

#include "lastbit/random_codes.h"
#include "random/fills.hpp"

namespace lastbit::random {
namespace {

// As lb_xla_pairing: the first even extent, or else the first of the largest.
std::pair<cl_ulong, cl_ulong> pairing_of(const std::vector<std::uint64_t>& shape) {
  if (shape.empty()) return {1, 1};
  auto split = std::ranges::find_if(shape, [](std::uint64_t extent) { return extent % 2 == 0; });
  if (split == shape.end()) split = std::ranges::max_element(shape);
  return {*split, std::accumulate(split + 1, shape.end(), cl_ulong{1}, std::multiplies())};
}

// For a kernel that writes an element a work-item.
template <typename... Arguments>
void write_elements(Kernels& kernels, const cl::Buffer& buffer, const Request& request,
                    const Arguments&... arguments) {
  if (request.count == 0) return;
  kernels.launch(request.kernel, divide_up(request.count, kGroupSize), kGroupSize, buffer,
                 request.count, arguments..., request.parameters);
}

}  // namespace

void write(Fills& fills, const cl::Buffer& buffer, const Request& request, XlaStream& stream) {
  const auto [extent, inner] = pairing_of(stream.shape);
  write_elements(fills.xla.at(static_cast<std::size_t>(stream.generator)), buffer, request,
                 stream.offset, stream.seed, extent, inner, stream.counter,
                 cl_int{stream.fused ? LB_RANDOM_FUSED : 0});
  stream.offset += request.count;
}

void write(Fills& fills, const cl::Buffer& buffer, const Request& request, TorchXlaStream& stream) {
  XlaStream operation = operation_of(stream, request.count);
  write(fills, buffer, request, operation);
  const bool is_whole = operation.offset == element_count(operation.shape, request.type);
  stream.offset = is_whole ? 0 : operation.offset;
  if (is_whole) ++stream.calls;
}

void write(Fills& fills, const cl::Buffer& buffer, const Request& request, JaxStream& stream) {
  const std::uint64_t size = stream.size == 0 ? request.count : stream.size;
  write_elements(fills.jax, buffer, request, stream.offset, stream.key.words,
                 cl_ulong{stream.key.is_legacy ? size : 0});
  stream.offset = stream.offset + request.count < size ? stream.offset + request.count : 0;
}

void write(Fills& fills, const cl::Buffer& buffer, const Request& request, CurandStream& stream) {
  const std::optional<std::uint64_t> spare =
      request.type == Type::f64 ? stream.spare_f64 : stream.spare_f32;
  write_elements(fills.curand, buffer, request, stream.seed, stream.subsequence, stream.offset,
                 cl_uint{spare && request.is("normal") ? 1U : 0U}, spare.value_or(0));
  stream = after(stream, request);
}

}  // namespace lastbit::random
