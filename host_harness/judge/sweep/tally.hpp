// What a sweep found. Tallies add up to the same whole in any order, which is what makes threads,
// shards and checkpoints exact.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "families/generic.hpp"

namespace lastbit {

struct Case {
  Input input;
  Bits result;
  Bits expected;
  // In ulp. Infinite for a wrong sign or special value.
  double error;
  bool is_misrounded;
};

// A strict order in which only equal inputs tie.
bool is_worse(const Case& a, const Case& b);

inline constexpr std::size_t kWorstKept = 10;

struct Counts {
  std::uint64_t tried = 0;
  std::uint64_t misrounded = 0;
  double max_error = 0;  // The largest finite one.

  void add(const Counts& other);
};

// Bin i holds the errors above edge i - 1, up to edge i. The last has no upper edge.
inline constexpr std::array kHistogramEdges{0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1.0, 2.0, 4.0, 16.0};

// Cuts the inputs into cells for the plots: x alone, or x by y. Cells are equal runs of ordinals.
class Grid {
 public:
  Grid(const Target& target, Interval interval);

  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t cells() const { return columns_ * rows_; }

  void locate(std::span<const Bits> x, std::span<const Bits> y, std::span<Bits> cells) const;
  // The ordinals of a column, or of a row of floats.
  [[nodiscard]] Interval stretch(std::size_t column) const;

  // An int argument has a row for each value, from this one up; the end rows take the rest.
  static constexpr int kLowestInt = -16;

 private:
  Format format_;
  Interval interval_;
  bool second_is_int_;
  int shift_ = 0;
  std::size_t columns_;
  std::size_t rows_;
};

// Inputs whose results miss the pass mark, as ordinals: a box around them, and one of them.
struct Misses {
  std::uint64_t count = 0;
  std::uint64_t specials = 0;       // Those of infinite error.
  Input first{~Bits{0}, ~Bits{0}};  // The lowest x, and its lowest y.
  Bits last_x = 0;
  Interval y{~Bits{0}, 0};

  void add(const Misses& other);
};

// As to_ordinal and from_ordinal, for a second argument that may be an int.
constexpr Bits second_to_ordinal(const Format& format, bool is_int, Bits y) {
  return is_int ? y ^ kF32.sign_bit() : to_ordinal(format, y);
}
constexpr Bits second_from_ordinal(const Format& format, bool is_int, Bits ordinal) {
  return is_int ? ordinal ^ kF32.sign_bit() : from_ordinal(format, ordinal);
}

// What the overload of one vector width gave.
struct WidthTally {
  Counts all;
  std::uint64_t over_limit = 0;
  std::optional<Case> worst;

  void add(const WidthTally& other);
};

// All but `widths` is of the scalar symbol.
struct Tally {
  Counts all;
  std::uint64_t wrong_specials = 0;  // The misrounded results whose error is infinite.
  std::uint64_t over_limit = 0;      // Those that miss the pass mark.
  std::uint64_t flushed = 0;         // Allowed by flushing; not misrounded.
  std::uint64_t sent_to_mpfr = 0;
  std::uint64_t audited = 0;
  std::array<std::uint64_t, kHistogramEdges.size() + 1> histogram{};
  std::vector<Case> worst;  // Worst first.
  std::vector<Counts> families;
  std::vector<Counts> cells;
  std::map<std::size_t, Misses> misses;  // By cell.
  std::map<int, WidthTally> widths;
  std::set<std::string> notes;  // What the reader of a stored file has to say about the work.

  // How many misses are counted in their cells. Any others are known only by the cell, whose box is
  // then the whole of it.
  [[nodiscard]] std::uint64_t located_misses() const;
  void offer(const Case& candidate);
  void add(const Tally& other);
};

}  // namespace lastbit
