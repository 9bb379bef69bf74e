#include "sweep/judge.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "support/vectorised.hpp"

namespace lastbit {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kLargestFinite = std::numeric_limits<double>::max();

// Within this many ulp of the overflow threshold, OpenCL's widest limit, a result on the other side
// of it is merely inexact. Further off, it is a wrong special value.
constexpr double kNearOverflow = 16;

// Errors are never negative or NaN, so their bits have their order, and integers vectorise better.
std::int64_t rank_of(double error) { return std::bit_cast<std::int64_t>(error); }

struct Verdicts {
  alignas(64) Chunk<double> error;
  alignas(64) Chunk<Bits> is_misrounded;
};

LASTBIT_VECTORISED void compare(Format format, std::span<const Bits> results,
                                const Roundings& expected, Verdicts& out) {
  format.decode(results, out.error);
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Bits result = format.canonical(results[i]);
    const Bits nearest = expected.nearest[i];
    // An infinite result stands for the power of two that follows the largest finite value.
    const double value = out.error[i];
    const double overflow =
        std::copysign(2 * (power_of_two(format.max_exponent()) / expected.ulp[i]), value);
    const double steps = std::abs(value) == kInfinity ? overflow : value / expected.ulp[i];
    const double distance = std::abs((steps - expected.high[i]) - expected.low[i]);

    const double if_right = format.magnitude(nearest) < format.infinity() ? distance : 0;
    const bool has_infinity =
        std::max(format.magnitude(result), format.magnitude(nearest)) >= format.infinity();
    const double most = has_infinity ? kNearOverflow : kLargestFinite;
    const double unless_special = distance <= most ? distance : kInfinity;
    const double if_wrong =
        ((result ^ nearest) & format.sign_bit()) != 0 ? kInfinity : unless_special;
    out.error[i] = result == nearest ? if_right : if_wrong;
    out.is_misrounded[i] = result == nearest ? 0 : 1;
  }
}

LASTBIT_VECTORISED Counts count(const Verdicts& verdicts, std::size_t size) {
  std::uint64_t misrounded = 0;
  std::int64_t largest = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const std::int64_t rank = rank_of(verdicts.error[i]);
    largest = std::max(largest, rank & (rank < rank_of(kInfinity) ? -1 : 0));
    misrounded += verdicts.is_misrounded[i];
  }
  return {.tried = size, .misrounded = misrounded, .max_error = std::bit_cast<double>(largest)};
}

LASTBIT_VECTORISED std::uint64_t count_above(std::span<const double> errors, double edge) {
  std::uint64_t above = 0;
  for (const double error : errors) above += error > edge ? 1 : 0;
  return above;
}

LASTBIT_VECTORISED bool are_all_equal(std::span<const Bits> cells) {
  Bits differences = 0;
  for (const Bits cell : cells) differences |= cell ^ cells.front();
  return differences == 0;
}

Input input_at(const JudgedChunk& chunk, std::size_t i) {
  return {chunk.x[i], chunk.y.empty() ? 0 : chunk.y[i]};
}

bool passes(Bits result, const Rounding& exact, const Format& format, const Rules& rules) {
  if (format.canonical(result) == exact.nearest) return true;
  if (!rules.max_ulp) return false;
  const double error = error_of(result, exact, format);
  return error <= *rules.max_ulp && error != kInfinity;
}

// Whether C's Annex F or OpenCL's edge cases prescribe the result, which then has no tolerance: it
// is exact, and either a zero of the function, a power of 1, or from a zero or infinite argument.
bool is_prescribed(Input input, bool has_y, Bits nearest, const Oracle& oracle) {
  const Format& format = oracle.format();
  const auto is_edge = [&](Bits bits) {
    return format.magnitude(bits) == 0 || format.magnitude(bits) >= format.infinity();
  };
  const std::string& name = oracle.name();
  // These have zeros away from the edges, and never underflow to zero.
  constexpr std::array kWithZeros{"log",    "log2",   "log10", "log1p", "acos", "acosh",
                                  "acospi", "lgamma", "sinpi", "cospi", "tanpi"};
  if (format.magnitude(nearest) == 0 && std::ranges::count(kWithZeros, name) != 0) return true;
  const Bits one = static_cast<Bits>(format.max_exponent()) << format.fraction_bits();
  if (input.x == one && (name == "pow" || name == "powr")) return true;
  const bool is_y_edge = has_y && (oracle.second_is_int() ? input.y == 0 : is_edge(input.y));
  if (!is_edge(input.x) && !is_y_edge) return false;
  // Exact, but in neither list.
  if (format.magnitude(input.x) == 0 && (name == "acospi" || name == "erfc")) return false;
  return error_of(nearest, oracle.round_exactly(input.x, input.y), format) == 0;
}

// Whether the filter's error could move a result across the limit. Next to a power of two the
// estimate, which is `steps` ulp, may lie in the wrong binade, and its ulp be off by a factor of 2.
bool is_in_doubt(double error, double limit, double steps, const Oracle& oracle) {
  const double margin = oracle.margin_in_ulp();
  const double least = power_of_two(oracle.format().fraction_bits());
  const bool is_at_edge =
      std::abs(std::abs(steps) - least) <= margin || 2 * least - std::abs(steps) <= margin;
  const double factor = is_at_edge ? 2 : 1;
  return error * factor >= limit - factor * margin && error <= factor * (limit + margin);
}

// The verdicts that need a second look: flushing, prescribed results, and errors too near a limit
// for the filter.
void review(const JudgedChunk& chunk, std::span<const Bits> results, const Oracle& oracle,
            const Rules& rules, Verdicts& verdicts, Tally& tally) {
  const Format& format = oracle.format();
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (verdicts.is_misrounded[i] == 0) continue;
    const Input input = input_at(chunk, i);
    if (rules.may_flush &&
        (format.magnitude(results[i]) == 0 || format.is_subnormal(input.x) ||
         (!oracle.second_is_int() && format.is_subnormal(input.y))) &&
        is_allowed_by_flushing(input, results[i], oracle, rules)) {
      ++tally.flushed;
      verdicts.is_misrounded[i] = 0;
      verdicts.error[i] = 0;
    } else if (rules.max_ulp &&
               is_prescribed(input, !chunk.y.empty(), chunk.expected.nearest[i], oracle)) {
      verdicts.error[i] = kInfinity;
    } else if (rules.max_ulp && oracle.has_filter() &&
               is_in_doubt(verdicts.error[i], *rules.max_ulp,
                           chunk.expected.high[i] + chunk.expected.low[i], oracle)) {
      ++tally.sent_to_mpfr;
      verdicts.error[i] = error_of(results[i], oracle.round_exactly(input.x, input.y), format);
    }
  }
}

void add_to_cells(std::span<const Bits> cells, const Verdicts& verdicts, const Counts& counts,
                  Tally& tally) {
  if (are_all_equal(cells)) {
    tally.cells[cells.front()].add(counts);
    return;
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Counts& cell = tally.cells[cells[i]];
    ++cell.tried;
    cell.misrounded += verdicts.is_misrounded[i];
    if (verdicts.error[i] != kInfinity)
      cell.max_error = std::max(cell.max_error, verdicts.error[i]);
  }
}

// The lowest and highest ordinal among the values whose `is_missed` is 1.
LASTBIT_VECTORISED Interval missed_span(Format format, std::span<const Bits> values,
                                        std::span<const Bits> is_missed) {
  Interval span{~Bits{0}, 0};
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Bits ordinal = to_ordinal(format, values[i]);
    span.first = std::min(span.first, ordinal | (is_missed[i] - 1));
    span.last = std::max(span.last, ordinal & (0 - is_missed[i]));
  }
  return span;
}

// Returns how many results miss the pass mark.
std::uint64_t add_misses(const JudgedChunk& chunk, const Verdicts& verdicts, const Oracle& oracle,
                         const Rules& rules, Tally& tally) {
  const Format& format = oracle.format();
  const std::size_t size = chunk.x.size();
  Chunk<Bits> is_missed;
  const double limit = std::min(rules.max_ulp.value_or(-1), kLargestFinite);
  std::uint64_t missed = 0;
  for (std::size_t i = 0; i < size; ++i) {
    is_missed[i] = verdicts.error[i] > limit ? verdicts.is_misrounded[i] : 0;
    missed += is_missed[i];
  }
  if (missed == 0) return 0;
  const auto ordinal_of_y = [&](std::size_t i) {
    return chunk.y.empty() ? 0 : second_to_ordinal(format, oracle.second_is_int(), chunk.y[i]);
  };
  // The long sweeps run over x alone.
  if (are_all_equal(chunk.cells) && (chunk.y.empty() || are_all_equal(chunk.y))) {
    const Interval x = missed_span(format, chunk.x, is_missed);
    const Bits y = ordinal_of_y(0);
    const std::uint64_t specials = count_above({verdicts.error.data(), size}, kLargestFinite);
    tally.misses[chunk.cells[0]].add({missed, specials, {x.first, y}, x.last, {y, y}});
    return missed;
  }
  for (std::size_t i = 0; i < size; ++i) {
    if (is_missed[i] == 0) continue;
    const Input at{to_ordinal(format, chunk.x[i]), ordinal_of_y(i)};
    tally.misses[chunk.cells[i]].add(
        {1, verdicts.error[i] == kInfinity ? 1U : 0U, at, at.x, {at.y, at.y}});
  }
  return missed;
}

void add_to_histogram(std::span<const double> errors, double largest, Tally& tally) {
  std::uint64_t left = errors.size();
  std::size_t bin = 0;
  for (; bin < kHistogramEdges.size() && kHistogramEdges[bin] < largest; ++bin) {
    const std::uint64_t above = count_above(errors, kHistogramEdges[bin]);
    tally.histogram[bin] += left - above;
    left = above;
  }
  tally.histogram[bin] += left;
}

// No smaller error can enter the list of the worst, which leaves out the exact results.
double entry_level(const Tally& tally) {
  return tally.worst.size() == kWorstKept ? tally.worst.back().error
                                          : std::numeric_limits<double>::denorm_min();
}

}  // namespace

double error_of(Bits result, const Rounding& exact, const Format& format) {
  Roundings one;
  one.set(0, exact);
  Verdicts verdict;
  compare(format, {&result, 1}, one, verdict);
  return verdict.error[0];
}

bool is_allowed_by_flushing(Input input, Bits result, const Oracle& oracle, const Rules& rules) {
  const Format& format = oracle.format();
  const auto readings = [&](Bits bits, bool is_float) {
    return is_float && format.is_subnormal(bits) ? std::vector<Bits>{0, format.sign_bit(), bits}
                                                 : std::vector<Bits>{bits};
  };
  for (const Bits x : readings(input.x, true)) {
    for (const Bits y : readings(input.y, !oracle.second_is_int())) {
      const bool is_as_given = Input{x, y} == input;
      const Rounding exact = oracle.round_exactly(x, y);
      const double size = std::abs(exact.high + exact.low) * exact.ulp;
      const bool is_tiny =
          size < power_of_two(format.min_exponent()) && (!is_as_given || size != 0);
      if (is_tiny && format.magnitude(result) == 0) return true;
      if (!is_as_given && passes(result, exact, format, rules)) return true;
    }
  }
  return false;
}

void judge(const JudgedChunk& chunk, std::span<const Bits> results, const Oracle& oracle,
           const Rules& rules, Tally& tally) {
  Verdicts verdicts;
  compare(oracle.format(), results, chunk.expected, verdicts);
  Counts counts = count(verdicts, results.size());
  if (counts.misrounded != 0 && (rules.may_flush || rules.max_ulp)) {
    review(chunk, results, oracle, rules, verdicts, tally);
    counts = count(verdicts, results.size());
  }
  tally.all.add(counts);
  add_to_cells(chunk.cells, verdicts, counts, tally);

  const std::span<const double> errors(verdicts.error.data(), results.size());
  double largest = counts.max_error;
  if (counts.misrounded != 0) {
    const std::uint64_t specials = count_above(errors, kLargestFinite);
    if (specials != 0) largest = kInfinity;
    tally.wrong_specials += specials;
    tally.over_limit += add_misses(chunk, verdicts, oracle, rules, tally);
  }
  add_to_histogram(errors, largest, tally);

  double level = entry_level(tally);
  for (std::size_t i = 0; largest >= level && i < results.size(); ++i) {
    if (errors[i] < level) continue;
    tally.offer({.input = input_at(chunk, i),
                 .result = results[i],
                 .expected = chunk.expected.nearest[i],
                 .error = errors[i],
                 .is_misrounded = verdicts.is_misrounded[i] != 0});
    level = entry_level(tally);
  }
}

}  // namespace lastbit
