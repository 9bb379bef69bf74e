#include "sweep/tally.hpp"

#include <algorithm>
#include <tuple>

#include "support/vectorised.hpp"

namespace lastbit {
namespace {

void add_each(std::vector<Counts>& sums, const std::vector<Counts>& terms) {
  sums.resize(std::max(sums.size(), terms.size()));
  for (std::size_t i = 0; i < terms.size(); ++i) sums[i].add(terms[i]);
}

LASTBIT_VECTORISED void add_positions(Format format, Interval interval, int shift, unsigned stride,
                                      std::span<const Bits> values, std::span<Bits> cells) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Bits ordinal =
        std::min(std::max(to_ordinal(format, values[i]), interval.first), interval.last);
    cells[i] += Bits{static_cast<unsigned>((ordinal - interval.first) >> shift)} * stride;
  }
}

}  // namespace

bool is_worse(const Case& a, const Case& b) {
  return std::tie(a.is_misrounded, a.error, b.input) > std::tie(b.is_misrounded, b.error, a.input);
}

void Counts::add(const Counts& other) {
  tried += other.tried;
  misrounded += other.misrounded;
  max_error = std::max(max_error, other.max_error);
}

void Misses::add(const Misses& other) {
  count += other.count;
  specials += other.specials;
  first = std::min(first, other.first);
  last_x = std::max(last_x, other.last_x);
  y = {std::min(y.first, other.y.first), std::max(y.last, other.y.last)};
}

Grid::Grid(const Target& target, Interval interval)
    : format_(target.format), interval_(interval), second_is_int_(target.takes_int()) {
  const bool is_flat = !target.has_y();
  const Bits most_columns = is_flat ? 512 : 64;
  while ((interval.last - interval.first) >> shift_ >= most_columns) ++shift_;
  columns_ = ((interval.last - interval.first) >> shift_) + 1;
  rows_ = is_flat ? 1 : columns_;
  if (second_is_int_) rows_ = 1 - 2 * kLowestInt;
}

void Grid::locate(std::span<const Bits> x, std::span<const Bits> y, std::span<Bits> cells) const {
  std::fill_n(cells.begin(), x.size(), 0);
  add_positions(format_, interval_, shift_, 1, x, cells);
  if (!second_is_int_) {
    add_positions(format_, interval_, shift_, static_cast<unsigned>(columns_), y, cells);
    return;
  }
  for (std::size_t i = 0; i < y.size(); ++i) {
    cells[i] += columns_ * (std::clamp(to_int(y[i]), kLowestInt, -kLowestInt) - kLowestInt);
  }
}

Interval Grid::stretch(std::size_t column) const {
  const Bits first = interval_.first + (Bits{column} << shift_);
  return {first, column + 1 == columns_ ? interval_.last : first + (Bits{1} << shift_) - 1};
}

void WidthTally::add(const WidthTally& other) {
  all.add(other.all);
  over_limit += other.over_limit;
  if (other.worst && (!worst || is_worse(*other.worst, *worst))) worst = other.worst;
}

std::uint64_t Tally::located_misses() const {
  std::uint64_t located = 0;
  for (const auto& [cell, in_cell] : misses) located += in_cell.count;
  return located;
}

void Tally::offer(const Case& candidate) {
  if (worst.size() == kWorstKept && !is_worse(candidate, worst.back())) return;
  const auto place = std::ranges::lower_bound(worst, candidate, is_worse);
  if (place != worst.end() && place->input == candidate.input) return;
  worst.insert(place, candidate);
  if (worst.size() > kWorstKept) worst.pop_back();
}

void Tally::add(const Tally& other) {
  all.add(other.all);
  wrong_specials += other.wrong_specials;
  over_limit += other.over_limit;
  flushed += other.flushed;
  sent_to_mpfr += other.sent_to_mpfr;
  audited += other.audited;
  std::ranges::transform(histogram, other.histogram, histogram.begin(), std::plus{});
  for (const Case& candidate : other.worst) offer(candidate);
  add_each(families, other.families);
  add_each(cells, other.cells);
  for (const auto& [width, more] : other.widths) widths[width].add(more);
  for (const auto& [cell, more] : other.misses) misses[cell].add(more);
  notes.insert(other.notes.begin(), other.notes.end());
}

}  // namespace lastbit
