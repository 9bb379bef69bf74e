// <lastbit/math.hpp> as a shared library, for `lastbit sweep --host` and `lastbit verify --host`.
// Build it with the compiler and options that are to be judged; see docs/using/cxx.md.
#include <algorithm>
#include <type_traits>

#include "calls.hpp"

namespace lastbit::lanes {
namespace {

using Bits = std::uint64_t;

template <typename Call, Shape shape, typename T>
struct Step {
  using Word = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
  int result;
  Bits* first;  // The results replace these.
  const Bits* second;

  LANE_CODE void operator()(std::size_t i) const {
    T y = detail::reinterpret<T>(static_cast<Word>(second[i]));
    int n = detail::as_int(static_cast<std::uint32_t>(second[i]));
    const T value = Call::of(detail::reinterpret<T>(static_cast<Word>(first[i])), y, n);
    const T stored = shape == Shape::PAIR ? y : static_cast<T>(n);
    const bool has_two_results = shape == Shape::PAIR || shape == Shape::WITH_SIGN;
    first[i] = detail::reinterpret<Word>(has_two_results && result == 1 ? stored : value);
  }
};

constexpr std::size_t kMostLanes = 1 << 17;

Bits* this_threads_lanes() {
  thread_local const std::shared_ptr<Bits> lanes = allocate<Bits>(2 * kMostLanes);
  return lanes.get();
}

// Returns null, or the cause of a failure.
template <typename OneStep>
const char* evaluate(int result, const Bits* x, const Bits* y, Bits* out, std::size_t count) {
  try {
    Bits* first = this_threads_lanes();
    Bits* second = first + kMostLanes;
    for (std::size_t at = 0; at < count; at += kMostLanes) {
      const std::size_t size = std::min(kMostLanes, count - at);
      copy(first, x + at, size);
      if (y != x) copy(second, y + at, size);
      for_each(size, OneStep{result, first, y == x ? first : second});
      copy(out + at, first, size);
    }
    return nullptr;
  } catch (const std::exception& error) {
    thread_local std::string cause;
    cause = error.what();
    return cause.c_str();
  }
}

}  // namespace

extern "C" const char* lastbit_processor() {
  static const std::string name = processor();
  return name.c_str();
}

extern "C" const char* lastbit_compiler() {
  static const std::string name = compiler();
  return name.c_str();
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define ENTRY(name, shape, type, suffix)                                                     \
  extern "C" const char* lastbit_##name##_##suffix(int result, const Bits* x, const Bits* y, \
                                                   Bits* out, std::size_t count) {           \
    return evaluate<Step<Call_##name, Shape::shape, type>>(result, x, y, out, count);        \
  }
#define ENTRIES(name, shape, ...) ENTRY(name, shape, float, f32) ENTRY(name, shape, double, f64)
// NOLINTEND(bugprone-macro-parentheses)
LB_FUNCTIONS(ENTRIES)

}  // namespace lastbit::lanes
