// Filling from Paddle's serial stream, in parallel.
//
// Work proceeds in batches. An attempt takes `width` words for as many values: 2 in the polar
// method, and 1 for a uniform. So all attempts are made at once; counting the accepted ones tile by
// tile then tells each its place in the output.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "lastbit/random_codes.h"
#include "random/fills.hpp"

namespace lastbit::random {
namespace {

constexpr std::uint64_t kTile = 256;  // Attempts; TILE in the kernels.
constexpr std::uint64_t kTilesPerGroup = 64;

// The mean number of attempts plus five standard deviations. A shortfall costs one more batch.
std::uint64_t attempts_for(std::uint64_t pairs) {
  const auto wanted = static_cast<double>(pairs);
  return static_cast<std::uint64_t>(wanted * 4 / std::numbers::pi + 3 * std::sqrt(wanted));
}

cl_int options_of(const PaddleStream& stream) {
  return (stream.fused ? LB_RANDOM_FUSED : 0) | (stream.gcc16 ? LB_PADDLE_GCC16 : 0) |
         (stream.truncate ? LB_PADDLE_TRUNCATE : 0);
}

// What a batch of attempts came to.
struct Tally {
  std::vector<cl_uint> ranks{0};  // Accepted attempts before each tile, then in all.
  std::uint64_t words_used = 0;
  // The batch ended at a dropped word, and the word before it still needs a partner.
  bool has_unpaired_word = false;
};

// A batch ends with the last attempt wanted, or at a dropped word, which shifts every later
// attempt.
Tally tally(Fills& fills, std::uint64_t tiles, std::uint64_t width, std::uint64_t wanted) {
  Kernels& kernels = fills.paddle;
  kernels.launch("count", divide_up(tiles, kTilesPerGroup), kTilesPerGroup,
                 fills.counts.reserve(kernels.device(), tiles * sizeof(cl_uint)),
                 static_cast<cl_uint>(tiles), *fills.verdicts);
  Tally result;
  for (const cl_uint accepted : kernels.download<cl_uint>(fills.counts, 0, tiles)) {
    if (accepted > kTile || result.ranks.back() + accepted >= wanted) break;
    result.ranks.push_back(result.ranks.back() + accepted);
    result.words_used += width * kTile;
  }
  if (result.ranks.size() > tiles) return result;

  cl_uint rank = result.ranks.back();
  for (const cl_uchar verdict :
       kernels.download<cl_uchar>(fills.verdicts, result.words_used / width, kTile)) {
    const bool is_drop = verdict > LB_PADDLE_ACCEPTED;
    result.has_unpaired_word = verdict == LB_PADDLE_SECOND_DROPPED;
    result.words_used += is_drop ? 1 : width;
    rank += verdict == LB_PADDLE_ACCEPTED ? 1 : 0;
    if (is_drop || rank == wanted) break;
  }
  result.ranks.push_back(rank);
  return result;
}

void write_bits(MersenneKernels<MersenneState>& kernels, const cl::Buffer& buffer,
                std::uint64_t count, MersenneState& engine) {
  for (std::uint64_t done = 0; done < count;) {
    const std::uint64_t batch = std::min(count - done, kernels.batch_words());
    kernels.make_words(engine, batch);
    kernels.launch("temper", divide_up(batch, kTile), kTile, buffer, done, batch, *kernels.words());
    kernels.advance(engine, batch);
    done += batch;
  }
}

void write_accepted(Fills& fills, const cl::Buffer& buffer, const Request& request,
                    PaddleStream& stream) {
  MersenneKernels<MersenneState>& kernels = fills.paddle;
  const Device& device = kernels.device();
  const std::uint64_t values = request.count * info(request.type).parts();
  const std::size_t value_size = info(request.type).part_size();
  const std::uint64_t width = request.is("normal") ? 2 : 1;
  std::vector<std::uint64_t> unpaired;
  for (std::uint64_t done = 0; done < values;) {
    const std::uint64_t wanted = divide_up(values - done, width);
    const std::uint64_t tiles =
        std::min(divide_up(width == 2 ? attempts_for(wanted) : wanted, kTile),
                 kernels.batch_words() / (width * kTile));
    kernels.make_words(stream.engine, width * kTile * tiles);
    // The engine stands at the dropped word, whose place the unpaired one takes.
    if (!unpaired.empty()) kernels.upload(kernels.words(), unpaired);
    kernels.launch(request.kernel, tiles, kTile,
                   fills.values.reserve(device, width * kTile * tiles * value_size),
                   fills.verdicts.reserve(device, kTile * tiles), *kernels.words(),
                   options_of(stream), request.parameters);

    const Tally batch = tally(fills, tiles, width, wanted);
    unpaired.clear();
    if (batch.has_unpaired_word)
      unpaired = kernels.download<std::uint64_t>(kernels.words(), batch.words_used - 1, 1);
    kernels.advance(stream.engine, batch.words_used);

    const auto used_tiles = static_cast<cl_uint>(batch.ranks.size() - 1);
    kernels.launch(fmt::format("compact_u{}", 8 * value_size),
                   divide_up(used_tiles, kTilesPerGroup), kTilesPerGroup, buffer, done, values - 1,
                   used_tiles, static_cast<cl_uint>(width),
                   kernels.upload(fills.ranks, batch.ranks), *fills.values, *fills.verdicts);
    done += width * batch.ranks.back();
  }
}

}  // namespace

void write(Fills& fills, const cl::Buffer& buffer, const Request& request, PaddleStream& stream) {
  if (request.is("bits")) {
    write_bits(fills.paddle, buffer, request.count, stream.engine);
  } else {
    write_accepted(fills, buffer, request, stream);
  }
}

}  // namespace lastbit::random
