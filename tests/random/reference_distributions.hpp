// The native stream's further distributions as docs/integrating/random-native.md defines them. Like
// reference.hpp, it shares no code with the library.
#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <limits>
#include <numeric>
#include <optional>
#include <vector>

#include "lastbit/random.hpp"
#include "reference.hpp"
#include "reference_math.hpp"

namespace lastbit::reference {

inline float exponential(float x) {
  MPFR_DECL_INIT(value, 100);
  mpfr_set_flt(value, x, MPFR_RNDN);
  mpfr_exp(value, value, MPFR_RNDN);
  return mpfr_get_flt(value, MPFR_RNDN);
}

inline double exponential(double x) {
  x = std::clamp(x, -750.0, 750.0);
  const double n = std::fma(x, std::numbers::log2e, 0x1.8p52) - 0x1.8p52;
  const double r = std::fma(-n, 0x1.ef35793c7673p-45, std::fma(-n, 0x1.62e42fefa38p-1, x));
  double sum = 0;
  double factorial = 6227020800;
  for (int k = 13; k >= 0; factorial /= std::max(k--, 1)) sum = std::fma(sum, r, 1 / factorial);
  return std::ldexp(sum, static_cast<int>(n));
}

inline float decay(std::uint32_t word) { return squared_radius(word) / 2; }
inline double decay(std::uint64_t word) { return -logarithm(open_unit(word)); }

template <typename T>
T log_remainder(T t) {
  T sum = 0;
  for (int k = 15; k >= 4; --k) sum = std::fma(sum, -t, T{1} / static_cast<T>(k));
  if (std::abs(t) < 0.0625 || t <= -1) return sum;
  const T s = (1 + t) - 1;
  return std::fma(s, horner<T>(-s, {1, 0.5, T{1} / 3}), -logarithm(1 + t)) / ((s * s) * (s * s));
}

// The element at the stream's offset, in the type T.
template <typename T>
class RealElement {
 public:
  explicit RealElement(const random::NativeStream& stream) : stream_(stream) {}

  T operator()(const random::Exponential& given) const {
    return decay(word(12, stream_.offset / kLanes, 0, stream_.offset % kLanes)) /
           static_cast<T>(given.rate);
  }

  T operator()(const random::Lognormal& given) const {
    const std::uint64_t block = stream_.offset / kLanes;
    const std::uint64_t lane = stream_.offset % kLanes;
    const auto z = box_muller(word(14, block, 0, lane / 2 * 2), word(14, block, 0, lane | 1));
    return exponential(std::fma(lane % 2 == 0 ? z.real() : z.imag(),
                                static_cast<T>(given.deviation), static_cast<T>(given.mean)));
  }

  T operator()(const random::TruncatedNormal& given) const {
    const T min = given.min;
    const T max = given.max;
    for (std::uint64_t n = 0;; ++n) {
      if (const auto x = truncated(n, min, max, given.mean, given.deviation)) {
        return std::clamp(*x, min, std::nextafter(max, min));
      }
    }
  }

  T operator()(const random::Gamma& given) const {
    const T alpha = given.alpha;
    for (std::uint64_t n = 0;; ++n) {
      const auto g = parts(18, n, 0, alpha);
      if (!g) continue;
      const T root = exponential(-g->second / 2 / alpha);
      return g->first * root / static_cast<T>(given.rate) * root;
    }
  }

  T operator()(const random::Beta& given) const {
    const T alpha = given.alpha;
    const T beta = given.beta;
    const T m = std::min(alpha, beta);
    for (std::uint64_t n = 0;; ++n) {
      const auto a = parts(20, n, 0, alpha);
      const auto b = parts(20, n, 4, beta);
      if (!a || !b) continue;
      const T lead = b->second * (m / beta) - a->second * (m / alpha);
      T x = a->first / 2;
      T y = b->first / 2;
      (lead < 0 ? x : y) *= exponential(-std::abs(lead) / m);
      return x < y ? x / (x + y) : 1 - y / (x + y);
    }
  }

 private:
  static constexpr std::uint64_t kLanes = 16 / sizeof(T);

  // Word k of attempt n.
  [[nodiscard]] Word<T> word(std::uint64_t kind, std::uint64_t block, std::uint64_t n,
                             std::uint64_t k) const {
    const std::uint64_t top = kind + sizeof(T) / 8 + 256 * (4 * n + k / kLanes);
    return word_of<T>(philox(stream_.seed, block, stream_.number + (top << 32)), k % kLanes);
  }

  [[nodiscard]] std::optional<T> truncated(std::uint64_t n, T min, T max, T mean,
                                           T deviation) const {
    const auto w = [&](int k) { return word(16, stream_.offset, n, k); };
    const auto apart = [&](T x, T y) {
      return std::isinf(x - y) ? 2 * ((x / 2 - y / 2) / deviation) : (x - y) / deviation;
    };
    const T c = std::clamp(mean, min, max);
    const T a = std::abs(apart(c, mean));
    const T before = apart(c, min);
    const T width = before + apart(max, c);
    const T s = 1 / (a > 0x1p30 ? a : (a + std::sqrt(std::fma(a, a, T{4}))) / 2);
    const bool holds_mean = min < mean && mean < max;
    if (width <= (holds_mean ? 2.5 : s)) {
      const T t = std::abs(std::fma(unit_of<T>(w(0)), width, -before));
      if (t * (t / 2 + a) <= decay(w(2))) return interpolate(unit_of<T>(w(0)), min, max);
    } else if (holds_mean) {
      const T z = box_muller(w(0), w(1)).real();
      if (-before <= z && z < apart(max, c)) return std::fma(z, deviation, mean);
    } else if (const T t = decay(w(0)) * s; t < width && (t - s) * (t - s) <= 2 * decay(w(2))) {
      return std::fma(t, mean <= min ? deviation : -deviation, c);
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::pair<T, T>> parts(std::uint64_t kind, std::uint64_t n, int first,
                                                     T alpha) const {
    const auto w = [&](int k) { return word(kind, stream_.offset, n, first + k); };
    const T d = (alpha < 1 ? alpha + 1 : alpha) - T{1} / 3;
    const T z = box_muller(w(0), w(1)).real();
    const T t = z * (T{1} / 3 / std::sqrt(d));
    if (t <= -1 || (z * t) * (z * t) * log_remainder(t) > 3 * decay(w(2))) return std::nullopt;
    const T y = 1 + t;
    const T body = t < -0.25 ? d * (y * y * y) : std::fma(d, t * std::fma(t, t + 3, T{3}), d);
    return std::pair(body, alpha < 1 ? decay(w(3)) : T{0});
  }

  random::NativeStream stream_;
};

class CountElement {
 public:
  explicit CountElement(const random::NativeStream& stream) : stream_(stream) {}

  std::int64_t operator()(const random::Bernoulli& given) const {
    const Block block = philox(stream_.seed, stream_.offset / 2, stream_.number + (22ULL << 32));
    return word_of<double>(block, stream_.offset % 2) < static_cast<Wide>(given.p * 0x1p64) ? 1 : 0;
  }

  std::int64_t operator()(const random::Poisson& given) const {
    const auto rate = static_cast<float>(given.rate);
    if (given.rate < 8) return invert(words(23, 0), rate, 0, INT64_MAX);
    for (std::uint64_t n = 0;; ++n) {
      const auto [k, excess, budget] =
          propose(words(23, n), static_cast<Wide>(given.rate * 0x1p24), rate);
      if (k >= 0 && cost(k, excess, rate) <= budget) return k;
    }
  }

  std::int64_t operator()(const random::Binomial& given) const {
    const auto& [trials, p] = given;
    return p > 0.5 ? trials - count_rarer(trials, 1 - p) : count_rarer(trials, p);
  }

  [[nodiscard]] std::int64_t count_rarer(std::int64_t trials, double p) const {
    int exponent = 0;
    const auto digits = static_cast<Wide>(std::ldexp(std::frexp(p, &exponent), 53));
    const Wide mean = digits * trials >> std::min(53 - 24 - exponent, 127);
    const auto chance = static_cast<float>(p);
    const float odds = chance / (1 - chance);
    if (mean >> 24 < 8)
      return invert(words(24, 0), static_cast<float>(trials) * odds, odds, trials);
    const float f = static_cast<float>(mean % (1 << 24)) * 0x1p-24F;
    const float successes = static_cast<float>(mean >> 24) + f;
    const float failures = static_cast<float>(trials - (mean >> 24)) - f;
    for (std::uint64_t n = 0;; ++n) {
      const auto [k, excess, budget] = propose(words(24, n), mean, successes * (1 - chance));
      if (k < 0 || k > trials) continue;
      if (cost(k, excess, successes) + cost(trials - k, 1 - excess, failures) <= budget) return k;
    }
  }

  static float cost(std::int64_t k, float excess, float mean) {
    const float r = 1 / (static_cast<float>(std::min<std::int64_t>(k, 1 << 22)) + 0.5F);
    constexpr std::array kFirst{-0x1.286824p-4F, -0x1.bc9974p-6F, -0x1.0ea248p-6F};
    const float stirling =
        k < 3 ? kFirst.at(k) : r * horner(r * r, {-1.0F / 24, 7.0F / 2880, -31.0F / 40320});
    const float t = excess * (1 / mean);
    return std::fma(excess * t,
                    std::fma(-1 - t, horner(t, {0.5F, -1.0F / 3, log_remainder(t)}), 1.0F),
                    stirling);
  }

  // In sixteenths of a count.
  static std::int64_t step_width(float variance) {
    return static_cast<std::int64_t>(std::fma(std::sqrt(variance), 6.72F, 5.0F));
  }

 private:
  struct Proposal {
    std::int64_t k;
    float excess, budget;
  };

  [[nodiscard]] Block words(std::uint64_t kind, std::uint64_t n) const {
    return philox(stream_.seed, stream_.offset, stream_.number + ((kind + 1024 * n) << 32));
  }

  static std::int64_t invert(const Block& w, float first, float step, std::int64_t last) {
    std::vector<float> sums{1};
    for (int k = 0; k < std::min<std::int64_t>(last, 40); ++k) {
      const auto index = static_cast<float>(k);
      const float next = sums.back() * (std::fma(-index, step, first) * (1 / (index + 1)));
      if (next <= 0x1p-80F) break;
      sums.push_back(next);
    }
    std::partial_sum(sums.rbegin(), sums.rend(), sums.rbegin());
    const auto u = static_cast<float>((w[0] >> 8) * 0x1p-24 + ((w[1] >> 9) + 0.5) * 0x1p-47);
    return std::count_if(sums.begin() + 1, sums.end(),
                         [&](float sum) { return u * sums[0] < sum; });
  }

  // The mean is in units of 2^-24.
  static Proposal propose(const Block& w, Wide mean, float variance) {
    const std::int64_t width = step_width(variance);
    const auto level = static_cast<int>(w[0] >> 29 & 3);
    const int h = level < 3 ? 0 : 24 - std::bit_width(w[0] % (1 << 23));
    if (h == 24) return {-1, 0, 0};
    const Wide within = (w[1] + (Wide{w[2]} << 32)) * width >> 64;
    const Wide distance = (level < 3 ? level : h + 2) * width + within;
    const Wide place = (mean >> 20) + (w[0] >> 31 != 0 ? -distance - 1 : distance);
    const auto k = static_cast<std::int64_t>(place >> 4);
    const float f = static_cast<float>(mean % (1 << 24)) * 0x1p-24F;
    return {k, static_cast<float>(k - static_cast<std::int64_t>(mean >> 24)) + (0.5F - f),
            std::fma(static_cast<float>(h), 0x1.62e43p-1F, decay(w[3])) - 0x1p-6F};
  }

  random::NativeStream stream_;
};

// Those that reference.hpp has.
template <typename Given>
concept Basic = std::same_as<Given, random::RawBits> || std::same_as<Given, random::Uniform> ||
                std::same_as<Given, random::UniformSigned> ||
                std::same_as<Given, random::UniformUnsigned> || std::same_as<Given, random::Normal>;

template <typename Given>
concept Count = std::invocable<CountElement, Given>;

// The bits of the element at the stream's offset. This does not compile while a distribution of
// the table has no definition here.
inline Values element(const Draw& draw, const random::NativeStream& at) {
  return std::visit(
      [&]<typename Given>(const Given& given) -> Values {
        if constexpr (Basic<Given>) {
          return native(draw, at, 1);
        } else if constexpr (Count<Given>) {
          return {static_cast<std::uint64_t>(CountElement(at)(given))};
        } else if (draw.type == random::Type::f32) {
          return {std::bit_cast<std::uint32_t>(RealElement<float>(at)(given))};
        } else {
          return {std::bit_cast<std::uint64_t>(RealElement<double>(at)(given))};
        }
      },
      draw.distribution);
}

}  // namespace lastbit::reference
