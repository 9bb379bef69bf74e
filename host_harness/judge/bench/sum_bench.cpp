#include "bench/sum_bench.hpp"

#include <dlfcn.h>

#include <numeric>
#include <random>

#include "bench/timing.hpp"
#include "lastbit/math.hpp"
#include "lastbit/sum.hpp"
#include "random/kernels.hpp"
#include "report/text.hpp"
#include "runtime/program.hpp"
#include "support/fail.hpp"
#include "support/vectorised.hpp"

namespace lastbit {
namespace {

// Vectors of 16 lanes, in runs or interleaved, and then a tree in local memory.
constexpr std::string_view kPlainReduction = R"(
kernel void plain(global T* sums, ulong count, global const T* x, global const T* y, int is_dot,
                  int is_interleaved) {
  const ulong item = get_global_id(0), items = get_global_size(0), vectors = count / 16;
  const ulong first = is_interleaved ? item : vectors * item / items;
  const ulong end = is_interleaved ? vectors : vectors * (item + 1) / items;
  const ulong step = is_interleaved ? items : 1;
  global const T16 *xs = (global const T16*)x, *ys = (global const T16*)y;
  T16 lanes = 0;
  if (is_dot) {
    for (ulong i = first; i < end; i += step) lanes += xs[i] * ys[i];
  } else {
    for (ulong i = first; i < end; i += step) lanes += xs[i];
  }
  T own = dot(lanes.lo.lo + lanes.lo.hi + lanes.hi.lo + lanes.hi.hi, 1);
  for (ulong i = 16 * vectors + item; i < count; i += items) own += is_dot ? x[i] * y[i] : x[i];

  local T tree[256];
  tree[get_local_id(0)] = own;
  for (uint width = get_local_size(0) / 2; width > 0; width /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) < width) tree[get_local_id(0)] += tree[get_local_id(0) + width];
  }
  if (get_local_id(0) == 0) sums[get_group_id(0)] = tree[0];
}
)";

template <typename T>
struct Operands {
  std::vector<T> x, y;
  cl::Buffer x_buffer, y_buffer;

  // Normal values, times powers of two up to `reach` either way.
  Operands(const Device& device, std::size_t count, int reach) : x(count) {
    std::mt19937_64 engine;  // NOLINT(cert-msc32-c,cert-msc51-cpp): every run has the same data.
    std::normal_distribution<T> normal;
    std::uniform_int_distribution<int> exponent(-reach, reach);
    for (T& value : x) value = std::ldexp(normal(engine), exponent(engine));
    y.assign(x.rbegin(), x.rend());
    x_buffer = cl::Buffer(device.context, CL_MEM_COPY_HOST_PTR, count * sizeof(T), x.data());
    y_buffer = cl::Buffer(device.context, CL_MEM_COPY_HOST_PTR, count * sizeof(T), y.data());
  }
};

template <typename T>
[[gnu::flatten]] LASTBIT_VECTORISED T exact_on_host(const Operands<T>& data, bool is_dot) {
  return is_dot ? dot(data.x, data.y) : sum(data.x);
}

// Enough separate sums to run at the memory's speed.
template <typename T>
LASTBIT_VECTORISED T plain_on_host(const Operands<T>& data, bool is_dot) {
  using Vector [[gnu::vector_size(32), gnu::aligned(sizeof(T)), gnu::may_alias]] = T;
  constexpr std::size_t kLanes = sizeof(Vector) / sizeof(T);
  // NOLINTBEGIN(*-use-auto): auto would drop the attributes.
  const Vector* xs = reinterpret_cast<const Vector*>(data.x.data());
  const Vector* ys = reinterpret_cast<const Vector*>(data.y.data());
  // NOLINTEND(*-use-auto)
  const std::size_t vectors = data.x.size() / (4 * kLanes) * 4;
  Vector a{};
  Vector b{};
  for (std::size_t i = 0; i < vectors; i += 4) {
    a += is_dot ? xs[i] * ys[i] + xs[i + 1] * ys[i + 1] : xs[i] + xs[i + 1];
    b += is_dot ? xs[i + 2] * ys[i + 2] + xs[i + 3] * ys[i + 3] : xs[i + 2] + xs[i + 3];
  }
  T total = 0;
  for (std::size_t lane = 0; lane < kLanes; ++lane) total += a[lane] + b[lane];
  for (std::size_t i = vectors * kLanes; i < data.x.size(); ++i)
    total += data.x[i] * (is_dot ? data.y[i] : 1);
  return total;
}

template <typename T>
T plain_on_device(const Device& device, cl::CommandQueue& queue, cl::Kernel& kernel,
                  const Operands<T>& data, bool is_dot, bool is_interleaved) {
  const std::size_t group = is_interleaved ? random::fitting_group_size(kernel, device, 256) : 1;
  std::vector<T> sums(4 * std::size_t{device.handle.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()});
  const cl::Buffer buffer(device.context, CL_MEM_WRITE_ONLY, sums.size() * sizeof(T));
  cl::KernelFunctor<cl::Buffer, cl_ulong, cl::Buffer, cl::Buffer, cl_int, cl_int> launch(kernel);
  launch(cl::EnqueueArgs(queue, sums.size() * group, group), buffer, data.x.size(), data.x_buffer,
         data.y_buffer, is_dot, is_interleaved);
  queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sums.size() * sizeof(T), sums.data());
  return std::accumulate(sums.begin(), sums.end(), T{});
}

// Its large accumulator, which is the faster for long arrays. Its dot product rounds each product.
class Xsum {
 public:
  explicit Xsum(const std::string& file)
      : library_(dlopen(std::filesystem::absolute(file).c_str(), RTLD_NOW), dlclose) {
    if (!library_) fail("cannot load --xsum: {}", dlerror());
  }

  double operator()(const Operands<double>& data, bool is_dot) {
    const auto count = static_cast<std::ptrdiff_t>(data.x.size());
    call<void>("xsum_large_init");
    if (is_dot) {
      call<void>("xsum_large_add_dot", data.x.data(), data.y.data(), count);
    } else {
      call<void>("xsum_large_addv", data.x.data(), count);
    }
    return call<double>("xsum_large_round");
  }

 private:
  template <typename Result, typename... Arguments>
  Result call(const char* name, Arguments... arguments) {
    void* function = dlsym(library_.get(), name);
    if (function == nullptr) fail("the library of --xsum has no {}.", name);
    return reinterpret_cast<Result (*)(void*, Arguments...)>(function)(state_.data(), arguments...);
  }

  std::unique_ptr<void, int (*)(void*)> library_;
  std::vector<std::uint64_t> state_ = std::vector<std::uint64_t>(1 << 15);  // Ample.
};

template <typename T>
void add_sum_rows(std::vector<Row>& table, const SumBenchmark& options, const Device& device,
                  Xsum* xsum) {
  const bool is_double = sizeof(T) == 8;
  const Operands<T> normal(device, options.count, 0);
  const Operands<T> wide(device, options.count, std::numeric_limits<T>::max_exponent - 8);
  cl::CommandQueue queue = device.new_queue();
  Reducer reducer(queue);
  cl::Kernel plain(
      build_source(device, std::string(kPlainReduction),
                   is_double ? "-DT=double -DT16=double16 -w" : "-DT=float -DT16=float16 -w"),
      "plain");

  for (const bool is_dot : {false, true}) {
    const auto exact_on_device = [&](const Operands<T>& data) {
      return is_dot ? reducer.dot<T>(data.x_buffer, data.y_buffer, options.count)
                    : reducer.sum<T>(data.x_buffer, options.count);
    };
    std::array<T, 8> results{};
    std::vector<std::function<void()>> runs{
        [&] { results[0] = exact_on_host(normal, is_dot); },
        [&] { results[1] = exact_on_host(wide, is_dot); },
        [&] { results[2] = plain_on_host(normal, is_dot); },
        [&] { results[3] = exact_on_device(normal); },
        [&] { results[4] = exact_on_device(wide); },
        [&] { results[5] = plain_on_device(device, queue, plain, normal, is_dot, false); },
        [&] { results[6] = plain_on_device(device, queue, plain, normal, is_dot, true); }};
    if constexpr (sizeof(T) == 8) {
      if (xsum != nullptr) runs.emplace_back([&] { results[7] = (*xsum)(normal, is_dot); });
    }
    const std::vector<Timing> times = time_interleaved(runs, options.seconds / 4);
    if (results[0] != results[3] || results[1] != results[4])
      fail("the host and the device disagree.");

    const auto row = [&](const char* place, std::size_t ours, double plain_time, bool has_xsum) {
      const double time = times[ours].best;
      const auto ratio = [&](double other) { return fmt::format("{:.2f}", other / time); };
      table.push_back(
          {fmt::format("{} {}", is_double ? "f64" : "f32", is_dot ? "dot" : "sum"), place,
           fmt::format("{:.3f}", 1e9 * time / static_cast<double>(options.count)),
           ratio(plain_time), has_xsum ? ratio(times[7].best) : "-", ratio(times[ours + 1].best)});
    };
    row("host", 0, times[2].best, times.size() > 7);
    row("device", 3, std::min(times[5].best, times[6].best), false);
  }
}

}  // namespace

void run(const SumBenchmark& options) {
  std::optional<Xsum> xsum;
  if (!options.xsum.empty()) xsum.emplace(options.xsum);
  const Device device = open_device(options.device);
  std::vector<Row> table{{"", "on", "ns", "plain", "xsum", "wide data"}};
  add_sum_rows<float>(table, options, device, nullptr);
  if (has_double(device.handle))
    add_sum_rows<double>(table, options, device, xsum ? &*xsum : nullptr);
  fmt::print(
      "{} ({} {})\n"
      "ns: lastbit's best time for a term, of {} normal values. The host uses one thread.\n"
      "The other columns are times over that one, so above 1 is slower. \"wide data\" is lastbit "
      "on\n"
      "values from the whole exponent range.\n\n{}",
      device_name(device.handle), platform_name(device.handle), driver_version(device.handle),
      options.count, align(table, "<<>>>>"));
}

}  // namespace lastbit
