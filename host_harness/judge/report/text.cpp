#include "report/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "oracle/real.hpp"

namespace lastbit {
namespace {

std::string worst_table(const Result& result) {
  const Target& target = result.setup.target;
  const Format& format = target.format;
  std::vector<Row> rows{{"input", "bits", "result", "correct", "ulp", ""}};
  // Of results that are right, a few show how near the ties come.
  constexpr std::size_t kRightShown = 3;
  for (const Case& one : result.tally.worst) {
    if (!one.is_misrounded && rows.size() > kRightShown) break;
    std::string bits = format.to_bit_pattern(one.input.x);
    if (target.function->shape == Shape::BINARY) bits += ", " + format.to_bit_pattern(one.input.y);
    rows.push_back({format_input(one.input, target), bits, format.to_hex_float(one.result),
                    format.to_hex_float(one.expected), format_ulp(one.error),
                    one.is_misrounded ? "misrounded" : ""});
  }
  return rows.size() == 1 ? "" : "  worst inputs:\n" + align(rows, "<<<<<<", "    ");
}

std::string family_table(const Result& result) {
  std::vector<Row> rows{{"family", "tried", "misrounded", "what it holds"}};
  for (std::size_t i = 0; i < result.setup.families.size(); ++i) {
    const Counts& counts = result.tally.families[i];
    rows.push_back({result.setup.families[i].name, fmt::to_string(counts.tried),
                    fmt::to_string(counts.misrounded), result.setup.families[i].coverage});
  }
  return align(rows, "<>><", "    ");
}

std::string width_table(const Result& result) {
  const Target& target = result.setup.target;
  std::vector<Row> rows{{"width", "tried", "misrounded", "miss the mark", "max ulp", ""}};
  for (const auto& [width, found] : result.tally.widths) {
    std::string worst;
    if (found.worst) {
      worst = fmt::format("{} gives {}, not {}", format_input(found.worst->input, target),
                          target.format.to_hex_float(found.worst->result),
                          target.format.to_hex_float(found.worst->expected));
    }
    rows.push_back({fmt::to_string(width), fmt::to_string(found.all.tried),
                    fmt::to_string(found.all.misrounded), fmt::to_string(found.over_limit),
                    format_ulp(found.all.max_error), worst});
  }
  return rows.size() == 1 ? "" : "  vector overloads:\n" + align(rows, "<>>>><", "    ");
}

}  // namespace

std::string format_ulp(double error) {
  if (error >= 1000) return fmt::format("{:.3g}", error);
  for (const int digits : {4, 8, 12}) {
    if (error == 0.5 || std::abs(error - 0.5) >= std::pow(10.0, -digits)) {
      return fmt::format("{:.{}f}", error, digits);
    }
  }
  return error < 0.5 ? "0.499999999999" : "0.500000000001";
}

std::string format_input(Input input, const Target& target,
                         std::string (*format_value)(Bits, const Format&)) {
  const std::string x = format_value(input.x, target.format);
  if (target.takes_int()) return fmt::format("{}, {}", x, to_int(input.y));
  return target.has_y() ? x + ", " + format_value(input.y, target.format) : x;
}

std::string format_decimal(Bits bits, const Format& format) {
  if (format.is_nan(bits)) return format.to_hex_float(bits);
  const double value = format.decode(bits);
  for (int digits = 4; digits < 17; ++digits) {
    std::string text = fmt::format("{:.{}g}", value, digits);
    const auto back = parse_number(text, format);
    if (back && back->bits == bits) return text;
  }
  return fmt::format("{:.17g}", value);
}

std::string eval_command(Input input, const Setup& setup, int width) {
  const Target& target = setup.target;
  std::string arguments = format_input(input, target);
  std::erase(arguments, ',');
  std::string command = fmt::format("lastbit eval {} {}", target.function->name, arguments);
  if (target.format != kF32) command += fmt::format(" --type {}", target.format.name);
  if (width != 1) command += fmt::format(" --width {}", width);
  return command + " " + setup.subject.options();
}

std::string coverage_of(const Result& result) {
  if (result.shard.count > 1)
    return fmt::format("shard {}/{}", result.shard.index, result.shard.count);
  return result.is_exhaustive() ? "exhaustive" : "partial";
}

std::string pass_mark_of(const Rules& rules) {
  if (!rules.max_ulp) return "correct rounding";
  if (std::isinf(*rules.max_ulp)) return "special values alone, with no limit in ulp";
  return fmt::format("{} ulp", *rules.max_ulp);
}

std::string verdict_of(const Result& result) {
  if (result.setup.is_comparison) return "for comparison";
  if (result.tally.all.tried == 0)
    return result.is_empty_shard() ? "empty" : "FAIL, as nothing was tried";
  if (result.passes()) return "PASS";
  if (result.tally.over_limit != 0) return "FAIL";
  return fmt::format("FAIL in width {}", fmt::join(result.failed_widths(), ", "));
}

std::string describe(const Result& result, std::optional<double> seconds) {
  const Setup& setup = result.setup;
  const Identity& subject = setup.subject;
  const Tally& tally = result.tally;
  std::vector<Row> facts{
      {"device", subject.place()},
      {"code", subject.route + (subject.build_options.empty() ? "" : "; " + subject.build_options)},
      {"oracle",
       setup.uses_filter
           ? fmt::format("MPFR behind a filter with a margin of 2^{}: {} sent to MPFR, {} audited",
                         std::ilogb(filter_margin(setup.target.format)), tally.sent_to_mpfr,
                         tally.audited)
           : "MPFR for every input"},
      {"pass mark",
       fmt::format("{}: {} results miss it", pass_mark_of(setup.rules), tally.over_limit)}};
  if (tally.wrong_specials != 0) {
    facts.push_back(
        {"specials", fmt::format("{} with a wrong sign or special value (infinite error)",
                                 tally.wrong_specials)});
  }
  if (setup.rules.may_flush) {
    facts.push_back(
        {"flushed",
         fmt::format("{} subnormal cases, as OpenCL allows here; not counted as misrounded",
                     tally.flushed)});
  }
  for (const std::string& note : tally.notes) facts.push_back({"note", note});
  if (seconds) facts.push_back({"time", fmt::format("{:.2f} s", *seconds)});
  return fmt::format("{}, {}: {}\n  {} inputs tried ({}), {} misrounded, largest error {} ulp\n",
                     setup.target.title(), subject.label, verdict_of(result), tally.all.tried,
                     coverage_of(result), tally.all.misrounded, format_ulp(tally.all.max_error)) +
         align(facts, "<<", "  ") + "  inputs:\n" + family_table(result) + width_table(result) +
         worst_table(result);
}

std::string summary_table(std::span<const Result> results) {
  std::vector<Row> rows{{"function", "type", "implementation", "tried", "coverage", "misrounded",
                         "miss the mark", "max ulp", "verdict"}};
  const bool devices_differ = std::ranges::any_of(results, [&](const Result& result) {
    return result.setup.subject.device != results[0].setup.subject.device;
  });
  for (const Result& result : results) {
    const Setup& setup = result.setup;
    rows.push_back({setup.target.label(), std::string(setup.target.format.name),
                    setup.subject.label + (devices_differ ? " on " + setup.subject.platform : ""),
                    fmt::to_string(result.tally.all.tried), coverage_of(result),
                    fmt::to_string(result.tally.all.misrounded),
                    fmt::to_string(result.tally.over_limit), format_ulp(result.tally.all.max_error),
                    verdict_of(result)});
  }
  return align(rows, "<<<><>>><");
}

std::string align(const std::vector<Row>& rows, std::string_view alignment,
                  std::string_view indent) {
  std::vector<std::size_t> widths(alignment.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line(indent);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - row[i].size(), ' ');
      line += (alignment[i] == '<' ? row[i] + padding : padding + row[i]) + "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

}  // namespace lastbit
