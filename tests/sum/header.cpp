#include "header.hpp"

#include <algorithm>
#include <cstring>
#include <deque>
#include <thread>

#include "lastbit/math.hpp"

namespace lastbit::testing {
namespace {

template <typename T>
struct Terms {
  explicit Terms(const SumCase& terms) : x(terms.x.size()), y(terms.y.size()) {
    for (std::size_t i = 0; i < x.size(); ++i) std::memcpy(&x[i], &terms.x[i], sizeof(T));
    for (std::size_t i = 0; i < y.size(); ++i) std::memcpy(&y[i], &terms.y[i], sizeof(T));
  }

  static Bits bits_of(T value) {
    Bits bits = 0;
    std::memcpy(&bits, &value, sizeof value);
    return bits;
  }

  [[nodiscard]] SumOutcome outcome(const char* way, const Accumulator<T>& total) const {
    Words words(sizeof total / sizeof(int));
    std::memcpy(words.data(), &total, sizeof total);
    return {way, words, {bits_of(total.round()), bits_of(total.mean(x.size()))}};
  }

  [[nodiscard]] Accumulator<T> part(std::size_t first, std::size_t count) const {
    Accumulator<T> total;
    y.empty() ? total.add(x.data() + first, count)
              : total.add_products(&x[first], &y[first], count);
    return total;
  }

  [[nodiscard]] std::vector<SumOutcome> outcomes() const {
    Accumulator<T> backwards;
    for (std::size_t i = x.size(); i-- > 0;)
      y.empty() ? backwards.add(x[i]) : backwards.add_product(x[i], y[i]);
    Accumulator<T> merged;
    for (std::size_t first = 0, count = 1; first < x.size();
         first += count, count = 3 * count + 2) {
      const Accumulator<T> one = part(first, std::min(count, x.size() - first));
      count % 4 == 1 && first % 4 == 0 ? merged.merge(one) : merged.atomic_merge(one);
    }
    const std::deque<T> scattered(x.begin(), x.end());
    const std::vector<Bits> of_ranges = y.empty()
                                            ? std::vector{bits_of(sum(x)), bits_of(mean(scattered))}
                                            : std::vector{bits_of(dot(scattered, y))};
    return {outcome("as an array", part(0, x.size())),
            outcome("backwards", backwards),
            outcome("in parts", merged),
            {"as a range", {}, of_ranges}};
  }

  [[nodiscard]] SumOutcome raced() const {
    Accumulator<T> total;
    const auto add = [&](Bits flip) {
      for (std::size_t i = 0; i < x.size(); ++i) {
        const Bits bits = bits_of(x[i]) ^ flip;
        T value;
        std::memcpy(&value, &bits, sizeof value);
        y.empty() ? total.atomic_add(value) : total.atomic_add_product(value, y[i]);
      }
    };
    {
      const auto there_and_back = [&] {
        for (int i = 0; i < 40; ++i) add(static_cast<Bits>(i % 2) << (8 * sizeof(T) - 1));
      };
      const std::jthread first(there_and_back);
      const std::jthread second(there_and_back);
      add(0);
    }
    return outcome("by racing threads", total);
  }

  template <typename Sum>
  std::optional<SumOutcome> in_window(bool (*attempt)(Sum*, const T*, const T*, detail::ulong, int,
                                                      int),
                                      int top) const {
    Sum total{};
    if (!attempt(&total, x.data(), y.empty() ? nullptr : y.data(), 1, static_cast<int>(x.size()),
                 top))
      return {};
    return outcome("in a window", std::bit_cast<Accumulator<T>>(total));
  }

  std::vector<T> x, y;
};

template <typename Function>
auto with_terms(const Format& format, const SumCase& terms, Function function) {
  if (format == kF16) return function(Terms<f16>(terms));
  if (format == kBf16) return function(Terms<bf16>(terms));
  return format == kF32 ? function(Terms<float>(terms)) : function(Terms<double>(terms));
}

}  // namespace

std::vector<SumOutcome> header_outcomes(const Format& format, const SumCase& terms) {
  return with_terms(format, terms, [](const auto& typed) { return typed.outcomes(); });
}

SumOutcome racing_outcome(const Format& format, const SumCase& terms) {
  return with_terms(format, terms, [](const auto& typed) { return typed.raced(); });
}

std::optional<SumOutcome> window_outcome(const Format& format, const SumCase& terms, int top) {
  return format == kF32 ? Terms<float>(terms).in_window(detail::lbi_try_window_f32, top)
                        : Terms<double>(terms).in_window(detail::lbi_try_window_f64, top);
}

}  // namespace lastbit::testing
