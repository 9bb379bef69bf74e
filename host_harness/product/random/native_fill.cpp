// Filling from the native stream.
#include <algorithm>

#include "random/fills.hpp"

namespace lastbit::random {
namespace {

// Bounds the flags that a rejection method keeps between its two passes.
constexpr std::uint64_t kMostGroups = 1 << 14;

// Writes `groups` times kGroupSize blocks, from block `first` on, at element `start` of the buffer.
void write_blocks(Fills& fills, const cl::Buffer& buffer, std::uint64_t start, std::uint64_t first,
                  std::uint64_t groups, const Request& request, const NativeStream& stream) {
  if (request.family->method != Method::attempts) {
    fills.native.launch(request.kernel, groups, kGroupSize, buffer,
                        cl_ulong{start * info(request.type).parts()}, first, stream.seed,
                        stream.number, request.parameters);
    return;
  }
  fills.verdicts.reserve(fills.attempts.device(), groups * kGroupSize);
  for (const std::string& pass : {request.kernel, request.kernel + "_again"}) {
    fills.attempts.launch(pass, groups, kGroupSize, buffer, start, first, stream.seed,
                          stream.number, *fills.verdicts, request.parameters);
  }
}

}  // namespace

void write(Fills& fills, const cl::Buffer& buffer, const Request& request, NativeStream& stream) {
  const Family& family = *request.family;
  const std::uint64_t count = request.count;
  const std::size_t size = size_of(request.type);
  const std::uint64_t per_block =
      family.method == Method::attempts ? 1 : 16 / std::max(size, family.word_size);
  const std::uint64_t per_group = per_block * kGroupSize;

  for (std::uint64_t done = 0; done < count;) {
    const std::uint64_t next = stream.offset + done;
    const std::uint64_t skipped = next % per_block;
    const std::uint64_t groups = std::min((count - done) / per_group, kMostGroups);
    if (skipped == 0 && groups > 0) {
      write_blocks(fills, buffer, done, next / per_block, groups, request, stream);
      done += groups * per_group;
    } else {
      // An end that is not a whole work-group is made elsewhere, and the wanted part copied.
      const std::uint64_t wanted = std::min(count - done, per_group - skipped);
      const cl::Buffer spare(fills.native.device().context, CL_MEM_READ_WRITE, per_group * size);
      write_blocks(fills, spare, 0, next / per_block, 1, request, stream);
      fills.native.in_order().enqueueCopyBuffer(spare, buffer, skipped * size, done * size,
                                                wanted * size);
      done += wanted;
    }
  }
  stream.offset += count;
  stream.is_exhausted |= stream.offset < count;
}

}  // namespace lastbit::random
