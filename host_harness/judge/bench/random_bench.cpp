#include "bench/random_bench.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <random>
#include <vector>

#include "bench/timing.hpp"
#include "lastbit/random.hpp"
#include "random/kernels.hpp"
#include "runtime/program.hpp"
#include "support/fail.hpp"

namespace lastbit::random {
namespace {

constexpr std::size_t kValues = 1 << 20;

// Random123 in a kernel of the same form as ours: a block of four values to a work-item, stored
// lane by lane, in work-groups of the same size.
constexpr std::string_view kPeerSource = R"(
#include "philox.h"

philox4x32_ctr_t block(uint seed) {
  const philox4x32_ctr_t counter = {{(uint)get_global_id(0), 0, 0, 0}};
  const philox4x32_key_t key = {{seed, 0}};
  return philox4x32(counter, key);
}

float unit(uint word) { return (float)(word >> 8) * 0x1p-24f; }

void box_muller(uint radius_word, uint angle_word, global float* out) {
  const float radius = sqrt(-2.0f * log(1.0f - unit(radius_word)));
  float cosine;
  const float sine = sincos(2.0f * M_PI_F * unit(angle_word), &cosine);
  out[0] = radius * cosine, out[1] = radius * sine;
}

kernel void uniform(global float* out, uint seed) {
  const philox4x32_ctr_t w = block(seed);
  out += 4 * get_global_id(0);
  out[0] = unit(w.v[0]), out[1] = unit(w.v[1]), out[2] = unit(w.v[2]), out[3] = unit(w.v[3]);
}

kernel void normal(global float* out, uint seed) {
  const philox4x32_ctr_t w = block(seed);
  out += 4 * get_global_id(0);
  box_muller(w.v[0], w.v[1], out);
  box_muller(w.v[2], w.v[3], out + 2);
}
)";

std::optional<cl::Program> build_random123(const Device& device, const std::string& choice) {
  const std::vector<Path> usual{"/usr/include/Random123", "/usr/local/include/Random123"};
  for (const Path& folder : choice.empty() ? usual : std::vector<Path>{choice}) {
    if (!std::filesystem::exists(folder / "philox.h")) continue;
    // Through a link, because build options cannot quote a path.
    const TemporaryFolder links;
    std::filesystem::create_directory_symlink(std::filesystem::absolute(folder), links / "include");
    return build_source(device, std::string(kPeerSource), "-I " + (links / "include").string());
  }
  if (!choice.empty()) fail("--random123 '{}' is not a folder that holds philox.h.", choice);
  fmt::print(stderr,
             "Random123 was not found, so it is left out. Install librandom123-dev, or give "
             "--random123.\n");
  return std::nullopt;
}

// A row of the report: one of our fills, and the peers that it is compared with.
struct Contender {
  std::string name;
  std::function<void()> run;
  std::vector<std::string> peers{};
};

class Contest {
 public:
  explicit Contest(const Device& device)
      : device_(device),
        queue_(device.new_queue()),
        buffer_(device.context, CL_MEM_READ_WRITE, kValues * sizeof(double)),
        filler_(queue_) {}

  template <typename Stream = NativeStream>
  void add_ours(const std::string& name, Type type, const Distribution& distribution,
                const Stream& start = {}) {
    ours_ = contenders_.size();
    contenders_.push_back({name, [=, this] {
                             Stream stream = start;
                             filler_.fill(buffer_, kValues, type, distribution, stream);
                             queue_.finish();
                           }});
  }

  // Times the table's example, unless the distribution has a row in this type already.
  void add_example(const Family& family, Type type) {
    const std::string name = fmt::format("native {} {}", info(type).name, family.name);
    const auto is_same = [&](const Contender& other) { return other.name.starts_with(name); };
    if (std::ranges::none_of(contenders_, is_same)) add_ours(name, type, family.example);
  }

  // On one core, from mt19937_64.
  template <typename Standard>
  void add_standard(const std::string& name, const Standard& start) {
    using Result = typename Standard::result_type;
    using Stored = std::conditional_t<std::is_same_v<Result, bool>, char, Result>;
    add_peer(name, [start, values = std::vector<Stored>(kValues)]() mutable {
      std::mt19937_64 engine(1);
      Standard distribution = start;
      for (Stored& value : values) value = static_cast<Stored>(distribution(engine));
    });
  }

  void add_kernel(const std::string& name, const cl::Kernel& kernel) {
    const std::size_t group_size = fitting_group_size(kernel, device_, kGroupSize);
    const auto launch = std::make_shared<cl::KernelFunctor<cl::Buffer, cl_uint>>(kernel);
    add_peer(name, [=, this] {
      (*launch)(cl::EnqueueArgs(queue_, kValues / 4, group_size), buffer_, 1).wait();
    });
  }

  // Adds a peer to the last of ours, and times it too unless that is done already.
  void add_peer(const std::string& name, const std::function<void()>& run) {
    contenders_[ours_].peers.push_back(name);
    if (std::ranges::count(contenders_, name, &Contender::name) == 0)
      contenders_.push_back({name, run});
  }

  void report(double seconds) const {
    std::vector<std::function<void()>> runs;
    runs.reserve(contenders_.size());
    for (const Contender& contender : contenders_) runs.emplace_back(std::ref(contender.run));
    const std::vector<Timing> timings = time_interleaved(runs, seconds);

    std::map<std::string_view, double> best;
    fmt::print("\n{:<44} {:>8} {:>8}\n", "ns per value", "best", "median");
    for (std::size_t i = 0; i < timings.size(); ++i) {
      best[contenders_[i].name] = timings[i].best;
      fmt::print("{:<44} {:8.2f} {:8.2f}\n", contenders_[i].name, timings[i].best * 1e9 / kValues,
                 timings[i].median * 1e9 / kValues);
    }
    fmt::print("\n");
    for (const Contender& ours : contenders_) {
      for (const std::string& peer : ours.peers) {
        fmt::print("{:<34} {:5.1f} times the speed of {}\n", ours.name,
                   best[peer] / best[ours.name], peer);
      }
    }
  }

 private:
  Device device_;
  cl::CommandQueue queue_;
  cl::Buffer buffer_;
  Filler filler_;
  std::vector<Contender> contenders_;
  std::size_t ours_ = 0;
};

void add_streams(Contest& contest, const std::optional<cl::Program>& random123) {
  const std::string serial = "std::normal_distribution, mt19937_64";
  contest.add_ours("native f32 uniform", Type::f32, Uniform{});
  if (random123) contest.add_kernel("Random123 Philox", {*random123, "uniform"});
  contest.add_ours("native f32 normal", Type::f32, Normal{});
  if (random123)
    contest.add_kernel("Random123 Philox + builtin Box-Muller", {*random123, "normal"});
  contest.add_standard(serial, std::normal_distribution<float>());
  const XlaStream xla{.seed = 1, .shape = {kValues}};
  contest.add_ours("xla-default f32 uniform", Type::f32, Uniform{}, xla);
  contest.add_ours("xla-default f32 normal", Type::f32, Normal{}, xla);
  contest.add_ours("jax f32 normal", Type::f32, Normal{}, JaxStream{});
  contest.add_ours("curand f32 normal", Type::f32, Normal{}, CurandStream{});
  contest.add_ours("torch f32 normal", Type::f32, Normal{}, TorchStream{});
  contest.add_ours("paddle f32 normal", Type::f32, Normal{}, PaddleStream{});
  contest.add_standard(serial, std::normal_distribution<float>());
}

// Each of a distribution's methods gets a row.
template <typename T>
void add_reals(Contest& contest, Type type) {
  const auto compare = [&](std::string_view name, std::string_view arguments, const auto& ours,
                           const auto& standard) {
    contest.add_ours(fmt::format("native {} {}({})", info(type).name, name, arguments), type, ours);
    contest.add_standard(
        fmt::format("std::{}_distribution({}), {}", name, arguments, info(type).name), standard);
  };
  compare("exponential", "2", Exponential{2}, std::exponential_distribution<T>(2));
  compare("lognormal", "0, 1", Lognormal{}, std::lognormal_distribution<T>());
  compare("gamma", "0.5", Gamma{0.5}, std::gamma_distribution<T>(0.5));
  compare("gamma", "2.5", Gamma{2.5}, std::gamma_distribution<T>(2.5));
}

void add_counts(Contest& contest) {
  contest.add_ours("native u8 bernoulli(0.3)", Type::u8, Bernoulli{0.3});
  contest.add_standard("std::bernoulli_distribution(0.3)", std::bernoulli_distribution(0.3));
  for (const double rate : {0.5, 4.0, 10.0, 1000.0}) {
    contest.add_ours(fmt::format("native s32 poisson({})", rate), Type::s32, Poisson{rate});
    contest.add_standard(fmt::format("std::poisson_distribution({})", rate),
                         std::poisson_distribution<int>(rate));
  }
  for (const int trials : {10, 40, 1000}) {
    contest.add_ours(fmt::format("native s32 binomial({}, 0.3)", trials), Type::s32,
                     Binomial{trials, 0.3});
    contest.add_standard(fmt::format("std::binomial_distribution({}, 0.3)", trials),
                         std::binomial_distribution<int>(trials, 0.3));
  }
}

}  // namespace

void run(const Benchmark& benchmark) {
  if (std::isnan(benchmark.seconds) || benchmark.seconds < 0 || benchmark.seconds > 3600) {
    fail("--seconds {} must be from 0 to 3600.", benchmark.seconds);
  }
  const Device device = open_device(benchmark.device);
  const std::optional<cl::Program> random123 = build_random123(device, benchmark.random123);
  Contest contest(device);
  add_streams(contest, random123);
  add_reals<float>(contest, Type::f32);
  if (has_double(device.handle)) add_reals<double>(contest, Type::f64);
  add_counts(contest);
  for (const Family& family : families()) {
    contest.add_example(family, family.usual_type);
    if (has_double(device.handle) && family.types.contains(Type::f64)) {
      contest.add_example(family, Type::f64);
    }
  }

  fmt::print("{} ({} {}), {} compute units, {} values a run\n", device_name(device.handle),
             platform_name(device.handle), driver_version(device.handle),
             device.handle.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>(), kValues);
  contest.report(benchmark.seconds);
}

}  // namespace lastbit::random
