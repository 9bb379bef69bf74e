// lastbit::Accumulator, for the host and for GPUs. <lastbit/math.hpp> has it after the library.
#pragma once

// A member cannot be static in the sense of port/cxx.h, so none is left for the linker to swap.
#define LBI_MEMBER LBI_EVERYWHERE __attribute__((always_inline))

namespace lastbit {
namespace detail {

// Shared words are told from private ones by `volatile`, as in OpenCL C.
#ifdef __CUDA_ARCH__
LBI_INLINE int lbi_fetch_add(volatile int* word, uint n) {
  return n == 0 ? 0 : as_int(atomicAdd((uint*)word, n));
}
LBI_INLINE void lbi_set_flags(volatile int* word, int flags) {
  if ((flags & ~*word) != 0) atomicOr((int*)word, flags);
}
#else
LBI_INLINE int lbi_fetch_add(volatile int* word, uint n) {
  return n == 0 ? 0 : __atomic_fetch_add(word, as_int(n), __ATOMIC_RELAXED);
}
LBI_INLINE void lbi_set_flags(volatile int* word, int flags) {
  if ((flags & ~__atomic_load_n(word, __ATOMIC_RELAXED)) != 0)
    __atomic_fetch_or(word, flags, __ATOMIC_RELAXED);
}
#endif

#define LBI_DIGIT volatile int
#include "../../include/lastbit/sum_carry.inc"

template <typename T>
struct Summand {
  static_assert(sizeof(T) == 0, "lastbit sums float, double, lastbit::f16 and lastbit::bf16");
};

#define LBI_SUMMAND(T, type, Stored, Sum, widen)                                \
  template <>                                                                   \
  struct Summand<T> {                                                           \
    using State = Sum;                                                          \
    static LBI_MEMBER auto wide(T x) { return widen(reinterpret<Stored>(x)); }  \
    static LBI_MEMBER void add(Sum* sum, const T* x, const T* y, ulong count) { \
      lbi_add_array_##type(sum, (const Stored*)x, (const Stored*)y, 1, count);  \
    }                                                                           \
    static LBI_MEMBER T mean(const Sum* sum, ulong count) {                     \
      return reinterpret<T>(lb_sum_mean_##type(sum, count));                    \
    }                                                                           \
  };
LBI_SUMMAND(f16, f16, ushort, lb_f32_sum, lbi_from_f16)
LBI_SUMMAND(bf16, bf16, ushort, lb_f32_sum, lbi_from_bf16)
LBI_SUMMAND(float, f32, lbi_single, lb_f32_sum, )
LBI_SUMMAND(double, f64, double, lb_f64_sum, )

}  // namespace detail

// The exact sum of up to 2^53 terms. Its bytes are those of OpenCL C's lb_f32_sum or lb_f64_sum,
// and all zero when it is empty. No floating-point mode changes a result.
template <typename T>
class Accumulator {
  using Summand = detail::Summand<T>;
  // Whether T holds every X.
  template <typename X>
  static constexpr bool holds =
      detail::is_same<X, T> || (detail::is_same<T, double> && detail::widens<X> && sizeof(X) <= 4);

 public:
  LBI_MEMBER void add(T x) { detail::lbi_add_addend(LBI_WORDS_OF(&state_), addend(x)); }
  LBI_MEMBER void add_product(T x, T y) {
    detail::lbi_add_addend(LBI_WORDS_OF(&state_), addend(x, y));
  }
  LBI_MEMBER void merge(const Accumulator& other) {
    detail::lbi_add_words(LBI_WORDS_OF(&state_), other.state_.words);
  }

  // Several times faster than a loop over the two above.
  LBI_MEMBER void add(const T* x, detail::ulong count) { Summand::add(&state_, x, nullptr, count); }
  LBI_MEMBER void add_products(const T* x, const T* y, detail::ulong count) {
    Summand::add(&state_, x, y, count);
  }

  // Any number of threads may call these at once. Join them before calling another member.
  LBI_MEMBER void atomic_add(T x) { detail::lbi_add_addend(LBI_WORDS_OF(shared()), addend(x)); }
  LBI_MEMBER void atomic_add_product(T x, T y) {
    detail::lbi_add_addend(LBI_WORDS_OF(shared()), addend(x, y));
  }
  LBI_MEMBER void atomic_merge(const Accumulator& other) {
    detail::lbi_add_words(LBI_WORDS_OF(shared()), other.state_.words);
  }

  // These terms might be rounded on their way in. Convert them yourself.
  // clang-format off
  template <typename X, LBI_IF(!holds<X>)> void add(X) = delete;
  template <typename X, LBI_IF(!holds<X>)> void atomic_add(X) = delete;
  template <typename X, typename Y, LBI_IF(!holds<X> || !holds<Y>)> void add_product(X, Y) = delete;
  template <typename X, typename Y, LBI_IF(!holds<X> || !holds<Y>)> void atomic_add_product(X, Y) = delete;
  // clang-format on

  // The sum, and the sum over `count`, each rounded once.
  [[nodiscard]] LBI_MEMBER T round() const { return mean(1); }
  [[nodiscard]] LBI_MEMBER T mean(detail::ulong count) const {
    return Summand::mean(&state_, count);
  }

 private:
  template <typename... Factors>
  static LBI_MEMBER detail::lbi_addend addend(Factors... factors) {
    return detail::lbi_addend_of(Summand::wide(factors)...);
  }
  LBI_MEMBER volatile typename Summand::State* shared() { return &state_; }

  typename Summand::State state_{};
};

}  // namespace lastbit
