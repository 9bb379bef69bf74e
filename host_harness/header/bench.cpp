// Times each function of <lastbit/math.hpp> beside CUDA's, or beside the C library's.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

#include "calls.hpp"

namespace lastbit::lanes {
namespace {

// A GPU's arrays outgrow its cache, and a processor's fit.
#ifdef __NVCC__
constexpr std::size_t kValues = 1 << 26;
#else
constexpr std::size_t kValues = 1 << 14;
#endif
constexpr int kTurns = 15;

template <typename Call>
struct Vendors {
  using Type = void;
};

#define VENDOR(name, shape)                                                  \
  template <typename... T>                                                   \
  LANE_CODE auto vendor_##name(T... x) {                                     \
    if constexpr ((std::is_same_v<T, float> && ...)) return ::name##f(x...); \
    if constexpr ((std::is_same_v<T, double> && ...)) return ::name(x...);   \
  }                                                                          \
  DEFINE_CALL(Vendor_##name, vendor_##name, shape)                           \
  template <>                                                                \
  struct Vendors<Call_##name> {                                              \
    using Type = Vendor_##name;                                              \
  };

// clang-format off
VENDOR(exp, UNARY) VENDOR(exp2, UNARY) VENDOR(exp10, UNARY) VENDOR(expm1, UNARY) VENDOR(log, UNARY)
VENDOR(log2, UNARY) VENDOR(log10, UNARY) VENDOR(log1p, UNARY) VENDOR(sin, UNARY) VENDOR(cos, UNARY)
VENDOR(tan, UNARY) VENDOR(asin, UNARY) VENDOR(acos, UNARY) VENDOR(atan, UNARY) VENDOR(sinh, UNARY)
VENDOR(cosh, UNARY) VENDOR(tanh, UNARY) VENDOR(asinh, UNARY) VENDOR(acosh, UNARY)
VENDOR(atanh, UNARY) VENDOR(erf, UNARY) VENDOR(erfc, UNARY) VENDOR(tgamma, UNARY)
VENDOR(lgamma, UNARY) VENDOR(cbrt, UNARY) VENDOR(sqrt, UNARY) VENDOR(hypot, BINARY)
VENDOR(atan2, BINARY) VENDOR(pow, BINARY)
#ifdef __NVCC__
VENDOR(sinpi, UNARY) VENDOR(cospi, UNARY) VENDOR(rsqrt, UNARY)
#endif
    // clang-format on

    template <typename T>
    struct Everyday {
  T* x;
  T* y;
  double low;
  double high;

  LANE_CODE void operator()(std::size_t i) const {
    x[i] = static_cast<T>(random::uniform_f64(1, 0, i, low, high));
    y[i] = static_cast<T>(random::uniform_f64(1, 1, i, -10, 10));
  }
};

template <typename Call, Shape shape, typename T>
struct Timed {
  T* x;
  T* y;
  T* out;

  LANE_CODE void operator()(std::size_t i) const {
    T second = y[i];
    int n = static_cast<int>(second);
    const T first = Call::of(x[i], second, n);
    out[i] = shape == Shape::PAIR ? first + second : first;
  }
};

template <typename Step>
double nanoseconds(Step step) {
  const auto start = std::chrono::steady_clock::now();
  for_each(kValues, step);
  const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
  return time.count() / kValues;
}

// Prints a row, and keeps the ratio of speeds if the vendor has the function.
template <typename Call, Shape shape, typename T>
void compare(const char* name, Everyday<T> in, T* out, std::vector<double>& ratios) {
  using Vendor = typename Vendors<Call>::Type;
  for_each(kValues, in);
  double ours = HUGE_VAL;
  double theirs = HUGE_VAL;
  for (int turn = 0; turn < kTurns; ++turn) {
    ours = std::min(ours, nanoseconds(Timed<Call, shape, T>{in.x, in.y, out}));
    if constexpr (!std::is_void_v<Vendor>) {
      theirs = std::min(theirs, nanoseconds(Timed<Vendor, shape, T>{in.x, in.y, out}));
    }
  }
  std::printf("%-9s %9.4f", name, ours);
  if (theirs != HUGE_VAL) std::printf(" %9.4f %6.2f", theirs, ratios.emplace_back(theirs / ours));
  std::printf("\n");
}

template <typename T>
void compare_all(const char* type) {
  const std::shared_ptr<T> arrays = allocate<T>(3 * kValues);
  T* x = arrays.get();
  std::vector<double> ratios;
  std::printf("\n%-9s %9s %9s %6s\n", type, "lastbit", "vendor", "speed");
#define COMPARE(name, shape, origin, low, high)                                              \
  compare<Call_##name, Shape::shape, T>(#name, {x, x + kValues, low, high}, x + 2 * kValues, \
                                        ratios);
  LB_FUNCTIONS(COMPARE)
  double sum = 0;
  for (const double ratio : ratios) sum += std::log(ratio);
  std::printf("geometric mean of %zu: %.2f\n", ratios.size(),
              std::exp(sum / static_cast<double>(ratios.size())));
}

}  // namespace
}  // namespace lastbit::lanes

int main() try {
  namespace lanes = lastbit::lanes;
  std::printf("%s (%s)\nNanoseconds a value on everyday inputs, the best of %d turns.\n",
              lanes::processor().c_str(), lanes::compiler().c_str(), lanes::kTurns);
  lanes::compare_all<float>("f32");
  lanes::compare_all<double>("f64");
} catch (const std::exception& error) {
  std::printf("failed: %s\n", error.what());
  return 2;
}
