// Results as text. The page and the JUnit file use the same words.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sweep/result.hpp"

namespace lastbit {

// Never rounds an error onto 0.5 from either side.
std::string format_ulp(double error);
inline std::string format_hex(Bits bits, const Format& format) { return format.to_hex_float(bits); }
// The shortest decimal that is read back as these bits.
std::string format_decimal(Bits bits, const Format& format);
// As in "0x1.8p+0, -3".
std::string format_input(Input input, const Target& target,
                         std::string (*format_value)(Bits, const Format&) = format_hex);
// The command that computes this one result again.
std::string eval_command(Input input, const Setup& setup, int width = 1);
// "exhaustive", or why not.
std::string coverage_of(const Result& result);
std::string pass_mark_of(const Rules& rules);
std::string verdict_of(const Result& result);

std::string describe(const Result& result, std::optional<double> seconds = {});
std::string summary_table(std::span<const Result> results);

// Pads columns to one width. `alignment` has '<' or '>' for each.
using Row = std::vector<std::string>;
std::string align(const std::vector<Row>& rows, std::string_view alignment,
                  std::string_view indent = "");

}  // namespace lastbit
