// Correctly rounded results: from the filter where its margin decides them, else from MPFR.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "oracle/estimate.hpp"
#include "oracle/exact.hpp"

namespace lastbit {

// Inputs are taken this many at a time, so that the working set stays in the cache.
inline constexpr std::size_t kChunk = 1024;

template <typename T>
using Chunk = std::array<T, kChunk>;

// The fields of Rounding, for a chunk.
struct Roundings {
  alignas(64) Chunk<Bits> nearest;
  alignas(64) Chunk<double> ulp;
  alignas(64) Chunk<double> high;
  alignas(64) Chunk<double> low;

  void set(std::size_t i, const Rounding& rounding) {
    nearest[i] = rounding.nearest;
    ulp[i] = rounding.ulp;
    high[i] = rounding.high;
    low[i] = rounding.low;
  }
};

// The relative error that is assumed of the filter for this format.
constexpr double filter_margin(const Format& format) {
  return format == kF64 ? kWideFilterMargin : kFilterMargin;
}

class Oracle {
 public:
  struct Options {
    std::string name;
    Format format;
    bool second_is_int = false;
    // The first is for f32 and narrower formats, the second for f64. With neither, every input
    // goes to MPFR.
    Estimate filter = nullptr;
    WideEstimate wide_filter = nullptr;
  };

  explicit Oracle(Options options);

  [[nodiscard]] const std::string& name() const { return options_.name; }
  [[nodiscard]] const Format& format() const { return options_.format; }
  [[nodiscard]] bool second_is_int() const { return options_.second_is_int; }
  [[nodiscard]] bool has_filter() const {
    return options_.filter != nullptr || options_.wide_filter != nullptr;
  }
  // The filter's margin in ulp, at its largest.
  [[nodiscard]] double margin_in_ulp() const;

  // At most kChunk inputs; y is empty for one argument. Returns how many went to MPFR.
  std::size_t round(std::span<const Bits> x, std::span<const Bits> y, Roundings& out) const;

  [[nodiscard]] Rounding round_exactly(Bits x, Bits y) const;
  [[nodiscard]] std::string exact_decimal(Bits x, Bits y) const;

  // Fails unless `out[i]`, from round(), agrees with MPFR to within the margin.
  void audit(Bits x, Bits y, const Roundings& out, std::size_t i) const;

 private:
  [[nodiscard]] double decode_second(Bits y) const;
  // Nothing where MPFR must decide.
  [[nodiscard]] std::optional<Rounding> round_by_wide_filter(Bits x, Bits y) const;

  Options options_;
  ExactFunction exact_;
};

Oracle make_oracle(const std::string& name, const Format& format, bool second_is_int,
                   bool use_filter = true);

}  // namespace lastbit
