// Fills OpenCL buffers with random numbers that are the same on every device.
// docs/using/random.md describes the streams.
//
//   lastbit::random::Filler filler(queue);
//   lastbit::random::NativeStream stream{.seed = 42};
//   filler.fill(buffer, 1000, Type::f32, Normal{.mean = 0, .deviation = 2}, stream);
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "lastbit/distributions.hpp"
#include "lastbit/error.hpp"
#include "lastbit/opencl.hpp"

namespace lastbit::random {

// ---- Streams. Each is plain data that a fill advances, so a copy is a checkpoint.

struct NativeStream {
  std::uint64_t seed = 0;
  std::uint32_t number = 0;   // Different numbers give independent streams.
  std::uint64_t offset = 0;   // The next element.
  bool is_exhausted = false;  // Element 2^64 - 1 has been drawn.
};

enum class XlaGenerator : std::uint8_t { standard, philox, threefry };  // standard is "default".

// One PyTorch/XLA operation. Its array may be filled in several calls, in row-major order.
struct XlaStream {
  XlaGenerator generator = XlaGenerator::standard;
  std::uint64_t seed = 0;
  std::vector<std::uint64_t> shape;  // Empty for a scalar.
  bool fused = false;
  std::uint64_t counter = 0;  // RawBits only: the second word of RngBitGenerator's state.
  std::uint64_t offset = 0;   // The next element.
};

// PyTorch/XLA after torch_xla.manual_seed(seed), in lazy mode. Integers are randint's.
struct TorchXlaStream {
  XlaGenerator generator = XlaGenerator::standard;
  std::uint64_t seed = 0;
  std::uint64_t calls = 0;  // Operations since the seed was set.
  // Of each operation, which may then be filled in several calls. If empty, a fill is one operation
  // on a vector.
  std::vector<std::uint64_t> shape{};
  std::uint64_t offset = 0;  // The operation's next element.
  bool fused = true;
};

// As torch_xla.sync().
void sync(TorchXlaStream& stream);

struct JaxKey {
  std::uint64_t words = 0;  // The first one is the high half.
  bool is_legacy = false;   // jax_threefry_partitionable is off.
};

struct JaxConfig {
  bool x64 = false;        // jax_enable_x64 is on, as it must be for JAX to draw a 64-bit type.
  bool is_legacy = false;  // As in JaxKey.
};

// jax.random.key(seed), which by default takes the low 32 bits.
constexpr JaxKey seed_jax(std::uint64_t seed, JaxConfig config = {}) {
  return {config.x64 ? seed : static_cast<std::uint32_t>(seed), config.is_legacy};
}

// jax.random.split(key, count)[index] and jax.random.fold_in(key, data).
JaxKey split(JaxKey key, std::uint64_t count, std::uint64_t index);
JaxKey fold_in(JaxKey key, std::uint32_t data);

// As in JAX, a key does not move: once an array is whole, the next fill gives it again.
struct JaxStream {
  JaxKey key;
  std::uint64_t size = 0;    // Of an array that is filled in several calls; else 0.
  std::uint64_t offset = 0;  // That array's next element.
};

// A curandStatePhilox4_32_10_t, from curand_init(seed, subsequence, offset). An element is a call.
struct CurandStream {
  std::uint64_t seed = 0;
  std::uint64_t subsequence = 0;
  std::uint64_t offset = 0;
  // The offsets of the pairs whose second normal is still to be given.
  std::optional<std::uint64_t> spare_f32{};
  std::optional<std::uint64_t> spare_f64{};
};

using MersenneWords = std::array<std::uint64_t, 312>;

// An mt19937_64 engine.
struct MersenneState {
  MersenneWords upcoming;  // The next outputs, before tempering.
  std::uint64_t position;  // Outputs consumed since seeding, modulo 2^64.
};

// seed_seq is Paddle's shared engine: a std::seed_seq of the seed's low 32 bits.
enum class Seeding : std::uint8_t { direct, seed_seq };

MersenneState seed_mersenne(std::uint64_t seed, Seeding seeding = Seeding::direct);

// Skips `count` outputs in milliseconds, however many they are.
void discard(MersenneState& engine, std::uint64_t count);

// t^count modulo the engine's characteristic polynomial, as lb_mt19937_64_jump takes it.
MersenneWords jump_polynomial(std::uint64_t count);

// Each fill is one Paddle operation: after an odd count of real elements, a value is thrown away.
struct PaddleStream {
  MersenneState engine = seed_mersenne(0);
  bool gcc16 = false;  // As built with libstdc++ from GCC 16 on.
  bool fused = false;
  bool truncate = false;  // Narrow to f16 and bf16 towards zero.
};

// An mt19937 engine.
struct Mersenne32State {
  std::array<std::uint32_t, 624> upcoming;
  std::uint64_t position;
};

// As torch.manual_seed, which takes the low 32 bits.
Mersenne32State seed_torch(std::uint64_t seed);
void discard(Mersenne32State& engine, std::uint64_t count);

// PyTorch's generator on a CPU. Each fill is one operation.
struct TorchStream {
  Mersenne32State engine = seed_torch(0);
  // The engine's words, before tempering, of a pair whose second normal is still to be given.
  std::optional<std::array<std::uint32_t, 4>> spare{};
};

using AnyStream = std::variant<NativeStream, XlaStream, TorchXlaStream, JaxStream, CurandStream,
                               TorchStream, PaddleStream>;

struct Fills;

// Builds its kernels on first use and keeps them, so keep it too. For one thread at a time.
class Filler {
 public:
  explicit Filler(const cl::CommandQueue& queue);
  ~Filler();
  Filler(Filler&&) noexcept;
  Filler& operator=(Filler&&) noexcept;

  // Enqueues the writing of `count` elements at the start of `buffer`, and advances the stream.
  // The writing follows the queue's earlier commands and precedes its later ones, on an
  // out-of-order queue too. The Paddle and PyTorch forms also wait for the queue, to learn the
  // engine's position. A bad request throws Error, and leaves the stream and the buffer as they
  // were. The thread's floating-point mode has no effect, and stays as it is.
  // The frameworks' streams have only bits, uniforms and normals. Real parameters are rounded to
  // nearest in the type that the stream takes, but those of counts are not rounded.
  template <typename Stream>
  void fill(const cl::Buffer& buffer, std::uint64_t count, Type type,
            const Distribution& distribution, Stream& stream) {
    stream = std::get<Stream>(fill_named(buffer, count, type, as_named(distribution), stream));
  }

 private:
  AnyStream fill_named(const cl::Buffer& buffer, std::uint64_t count, Type type,
                       const NamedDistribution& distribution, const AnyStream& stream);

  std::unique_ptr<Fills> fills_;
};

}  // namespace lastbit::random
