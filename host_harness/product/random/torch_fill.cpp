// Filling from PyTorch's serial stream, in parallel. It rejects nothing, so an element's words are
// known from its place.
#include <algorithm>

#include "random/fills.hpp"
#include "support/fail.hpp"

namespace lastbit::random {
namespace {

using TorchKernels = MersenneKernels<Mersenne32State>;

// Writes `count` elements from `start` on, each of `width` engine outputs.
void write_run(TorchKernels& kernels, const cl::Buffer& buffer, std::uint64_t start,
               std::uint64_t count, std::uint64_t width, const Request& request,
               Mersenne32State& engine) {
  const std::uint64_t most = kernels.batch_words() / width / kTorchBlock * kTorchBlock;
  const std::uint64_t per_group = kGroupSize * (request.is("normal") ? 2 : 1);
  for (std::uint64_t done = 0; done < count;) {
    const std::uint64_t batch = std::min(count - done, most);
    kernels.make_words(engine, batch * width);
    kernels.launch(request.kernel, divide_up(batch, per_group), kGroupSize, buffer, start + done,
                   batch, *kernels.words(), request.parameters);
    kernels.advance(engine, batch * width);
    done += batch;
  }
}

// The state holds all the words that so few need.
void write_few_normals(TorchKernels& kernels, const cl::Buffer& buffer, const Request& request,
                       TorchStream& stream) {
  const std::uint64_t count = request.count;
  if (!has_double(kernels.device().handle)) {
    fail(
        "{} has no double, in which PyTorch makes under 16 normals of any type. Choose another "
        "device.",
        device_name(kernels.device().handle));
  }
  const std::uint64_t used_values = stream.spare ? 1 : 0;
  const std::uint64_t fresh_words = 4 * divide_up(count - used_values, 2);
  std::vector<std::uint32_t> words;
  if (stream.spare) words.assign(stream.spare->begin(), stream.spare->end());
  std::copy_n(stream.engine.upcoming.begin(), fresh_words, std::back_inserter(words));
  kernels.launch(request.kernel, count, 1, buffer, used_values, count,
                 kernels.upload(kernels.words(), words), request.parameters);

  discard(stream.engine, fresh_words);
  stream.spare.reset();
  if ((used_values + count) % 2 == 1)
    std::copy_n(words.end() - 4, 4, stream.spare.emplace().begin());
}

}  // namespace

void write(Fills& fills, const cl::Buffer& buffer, const Request& request, TorchStream& stream) {
  const std::uint64_t count = request.count;
  const std::uint64_t width = size_of(request.type) == 8 ? 2 : 1;
  if (count == 0) return;
  if (request.is("uniform") && !info(request.type).is_floating()) {
    const std::uint64_t span = request.parameters[1].bits - request.parameters[0].bits;
    const std::uint64_t words = span < (1 << 28) - 1 ? 1 : 2;
    Request integers = request;
    integers.parameters.push_back({words, sizeof(cl_uint)});
    write_run(fills.torch, buffer, 0, count, words, integers, stream.engine);
  } else if (request.is("normal") && count < kTorchBlock) {
    write_few_normals(fills.torch, buffer, request, stream);
  } else {
    // The words of a last, partial block of normals are thrown away, and the last 16 drawn again.
    const std::uint64_t rest = request.is("normal") ? count % kTorchBlock : 0;
    write_run(fills.torch, buffer, 0, count - rest, width, request, stream.engine);
    if (rest == 0) return;
    discard(stream.engine, rest * width);
    write_run(fills.torch, buffer, count - kTorchBlock, kTorchBlock, width, request, stream.engine);
  }
}

}  // namespace lastbit::random
