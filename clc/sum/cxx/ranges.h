// Sums over ranges, for the host. A range is read once, and need not be contiguous.
#pragma once

#include <iterator>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace lastbit {
namespace detail {

// Gives a range's elements in runs: where they lie, or else copied a block at a time.
template <typename Range>
class Runs {
  using Iterator = decltype(std::begin(std::declval<Range&>()));
  using End = decltype(std::end(std::declval<Range&>()));

 public:
  using Element = std::decay_t<decltype(*std::declval<Iterator>())>;
  // Having data() proves nothing: a matrix's row may have that, and a stride.
  static constexpr bool is_contiguous =
#ifdef __cpp_lib_ranges
      (std::contiguous_iterator<Iterator> && std::sized_sentinel_for<End, Iterator>) ||
#endif
      std::is_pointer_v<Iterator> ||
      std::is_same_v<Iterator, typename std::vector<Element>::iterator> ||
      std::is_same_v<Iterator, typename std::vector<Element>::const_iterator>;

  explicit Runs(Range& range) : next_(std::begin(range)), end_(std::end(range)) {}

  // Returns the length of the next run, which is `most` until the range ends.
  ulong advance(ulong most, const Element*& run) {
    ulong count = 0;
    if constexpr (is_contiguous) {
      count = ulong(end_ - next_) < most ? ulong(end_ - next_) : most;
      if (count != 0) run = &*next_;
      next_ += count;
    } else {
      for (run = block_; count < most && next_ != end_; ++next_) block_[count++] = *next_;
    }
    return count;
  }

  static constexpr ulong longest = is_contiguous ? ~ulong{0} : LBI_BLOCK_TERMS;

 private:
  Iterator next_;
  End end_;
  Element block_[is_contiguous ? 1 : LBI_BLOCK_TERMS];
};

template <typename Range>
static auto sum_or_mean(Range& range, bool is_mean) {
  Runs<Range> runs(range);
  Accumulator<typename Runs<Range>::Element> total;
  const typename Runs<Range>::Element* run = nullptr;
  ulong terms = 0;
  for (ulong count; (count = runs.advance(runs.longest, run)) != 0; terms += count)
    total.add(run, count);
  return total.mean(is_mean ? terms : 1);
}

}  // namespace detail

template <typename Range>
static auto sum(Range&& range) {
  return detail::sum_or_mean(range, false);
}

template <typename Range>
static auto mean(Range&& range) {
  return detail::sum_or_mean(range, true);
}

template <typename X, typename Y>
static auto dot(X&& x, Y&& y) {
  detail::Runs xs(x);
  detail::Runs ys(y);
  using T = typename decltype(xs)::Element;
  static_assert(std::is_same_v<T, typename decltype(ys)::Element>,
                "lastbit::dot needs ranges of one type");
  constexpr detail::ulong most = xs.longest < ys.longest ? xs.longest : ys.longest;
  Accumulator<T> total;
  for (const T *x_run = nullptr, *y_run = nullptr;;) {
    const detail::ulong count = xs.advance(most, x_run);
    if (ys.advance(most, y_run) != count) {
#ifdef __cpp_exceptions
      throw std::invalid_argument("lastbit::dot needs ranges of one length");
#else
      __builtin_trap();
#endif
    }
    if (count == 0) return total.round();
    total.add_products(x_run, y_run, count);
  }
}

}  // namespace lastbit
