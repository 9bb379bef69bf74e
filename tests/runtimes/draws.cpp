// Usage: runtime_draws GROUP...
// Prints a hash of each draw of those groups, for scripts/test-runtimes to compare. One process
// makes them all, since not every runtime keeps the programs that it has built.
#include <exception>
#include <string>
#include <string_view>

#include "lastbit/random.hpp"
#include "random/distributions.hpp"
#include "runtime/device.hpp"
#include "support/fail.hpp"
#include "support/hash.hpp"

namespace lastbit::random {
namespace {

constexpr std::uint64_t kRows = 101;
constexpr std::uint64_t kColumns = 997;

class Drawer {
 public:
  void draw_group(std::string_view group) {
    group_ = group;
    for (const Family& family : families()) {
      if (group == "streams") {
        draw(family.name, family.usual_type, family.example);
      } else if (group == "double-streams" && family.types.contains(Type::f64)) {
        draw(family.name, Type::f64, family.example);
      }
    }
    if (group == "streams") {
      draw_plain();
    } else if (group == "double-streams") {
      draw_reals(Type::f64);
    } else {
      fail("no group is called '{}'", group);
    }
  }

 private:
  template <typename Stream = NativeStream>
  void draw(std::string_view name, Type type, const Distribution& distribution,
            Stream stream = {.seed = 42}) {
    std::string bytes(kRows * kColumns * size_of(type), '\0');
    const cl::Buffer buffer(device_.context, CL_MEM_COPY_HOST_PTR, bytes.size(), bytes.data());
    filler_.fill(buffer, kRows * kColumns, type, distribution, stream);
    queue_.enqueueReadBuffer(buffer, CL_TRUE, 0, bytes.size(), bytes.data());
    if (bytes.find_first_not_of('\0') == std::string::npos) fail("{} wrote nothing", name);
    fmt::print("{} {} {}: {}\n", group_, name, info(type).name, hash_of(bytes));
  }

  void draw_plain() {
    draw("bits", Type::u64, RawBits{});
    draw("uniform", Type::f16, Uniform{-3, 5});
    draw("uniform", Type::s32, UniformSigned{-7, 999});
    draw("large poisson", Type::s64, Poisson{1e7 + 0.3});
    draw("large binomial", Type::s64, Binomial{1LL << 40, 0.9});
    draw("xla-threefry uniform", Type::f32, Uniform{},
         XlaStream{XlaGenerator::threefry, 42, {kRows, kColumns}});
    draw("xla-philox normal", Type::f32, Normal{},
         XlaStream{XlaGenerator::philox, 42, {kRows, kColumns}});
    draw("paddle normal", Type::bf16, Normal{}, PaddleStream{seed_mersenne(42)});
    draw("torch uniform", Type::s32, UniformSigned{-7, 999}, TorchStream{seed_torch(42)});
    draw("jax-legacy uniform", Type::s32, UniformSigned{-7, 999}, JaxStream{{42, true}});
    draw_reals(Type::f32);
  }

  void draw_reals(Type type) {
    draw("torch uniform", type, Uniform{-1.3, 2.9}, TorchStream{seed_torch(42)});
    draw("jax uniform", type, Uniform{-1.3, 2.9}, JaxStream{{42}});
    draw("curand uniform", type, Uniform{}, CurandStream{42, 7, 3});
    if (type == Type::f64) draw("paddle normal", type, Normal{}, PaddleStream{seed_mersenne(42)});
    draw("far truncated-normal", type, TruncatedNormal{7, 9, 1, 2});
    draw("torch normal", type, Normal{0.7, 1.9}, TorchStream{seed_torch(42)});
    draw("jax normal", type, Normal{}, JaxStream{{42}});
    draw("curand normal", type, Normal{}, CurandStream{42, 7, 3});
  }

  Device device_ = open_device();
  cl::CommandQueue queue_ = device_.new_queue();
  Filler filler_{queue_};
  std::string_view group_;
};

}  // namespace
}  // namespace lastbit::random

int main(int argc, char** argv) try {
  lastbit::random::Drawer drawer;
  for (int i = 1; i < argc; ++i) drawer.draw_group(argv[i]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
