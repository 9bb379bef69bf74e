#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "report/markup.hpp"
#include "report/plots.hpp"
#include "report/text.hpp"
#include "support/lines.hpp"

namespace lastbit {
namespace {

constexpr std::string_view kHead = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>lastbit sweep</title><link rel="icon" href="data:,">
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2430; background: #fff;
       max-width: 1400px; margin: 0 auto; padding: 0 12px 40px; }
h2 { margin: 1.6em 0 .4em; } h2 a { font-size: 13px; font-weight: normal; margin-left: 1em; }
h3 { margin: 0; font-size: 16px; } p { margin: .4em 0; }
a { color: #1b5e96; } small { color: #566070; font-size: 13px; }
h3, p, li, small { overflow-wrap: anywhere; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { text-align: left; vertical-align: top; padding: 3px 14px 3px 0; border-bottom: 1px solid #dde2e8; }
thead th { font-weight: 600; } tbody th { font-weight: normal; }
.summary td { min-width: 7em; } .summary td small { overflow-wrap: normal; }
.summary td span { white-space: nowrap; }
.cards { display: grid; gap: 12px; grid-template-columns: repeat(auto-fill, minmax(min(100%, 520px), 1fr)); }
article { border: 1px solid #dde2e8; border-radius: 6px; padding: 10px; min-width: 0; }
article table { font-size: 12px; } .cases td { font-family: monospace; white-space: nowrap; }
.cases td { border: 0; padding-bottom: 0; } .cases td span { color: #566070; }
.cases .repeat td { border-bottom: 1px solid #dde2e8; white-space: normal; padding: 0 0 4px; }
.repeat code { user-select: all; font-size: 11px; color: #566070; overflow-wrap: anywhere; }
.cases { width: 100%; } .list { max-height: 30em; overflow: auto; }
svg { display: block; width: 100%; } summary { cursor: pointer; padding: 4px 0; }
.right { color: #17692f; } .wrong { color: #b3200f; }
</style></head><body>
<h1 id="top">lastbit sweep</h1>
)";

using Group = std::vector<const Result*>;

// Keeps the order of first appearance.
template <typename Key>
std::vector<Group> group_by(const Report& report, Key key) {
  std::vector<Group> groups;
  for (const Result& result : report.results) {
    const auto known =
        std::ranges::find(groups, key(result), [&](const Group& g) { return key(*g[0]); });
    (known == groups.end() ? groups.emplace_back() : *known).push_back(&result);
  }
  return groups;
}

std::string target_of(const Result& result) { return result.setup.target.title(); }

std::string contender_of(const Result& result) {
  const Identity& subject = result.setup.subject;
  return fmt::format("{} on {}. {}{}", subject.label, subject.place(), subject.route,
                     subject.build_options.empty() ? "" : "; options " + subject.build_options);
}

std::string heading_of(const Result& result) {
  const Identity& subject = result.setup.subject;
  return fmt::format("{} <small>{} {}</small>", escape(subject.label), escape(subject.platform),
                     escape(subject.build_options));
}

std::string with_commas(std::uint64_t count) { return fmt::to_string(fmt::group_digits(count)); }

std::string outcome_of(const Result& result) {
  const Tally& tally = result.tally;
  return fmt::format(
      R"(<span class="{}"><b>{}</b> miss the pass mark{}</span> <small>({})</small><br>)"
      "<small>{} misrounded of {}, {}; largest error <span>{} ulp</span></small>",
      result.passes() ? "right" : "wrong", with_commas(tally.over_limit),
      result.passes() || tally.over_limit != 0 ? "" : "; " + verdict_of(result),
      pass_mark_of(result.setup.rules), with_commas(tally.all.misrounded),
      with_commas(tally.all.tried), coverage_of(result), format_ulp(tally.all.max_error));
}

std::string summary(const std::vector<Group>& targets, const std::vector<Group>& contenders) {
  std::string html = R"(<div class="scroll"><table class="summary"><thead><tr><th>Function</th>)";
  for (const Group& contender : contenders)
    html += fmt::format("<th>{}</th>", heading_of(*contender[0]));
  html += "</tr></thead><tbody>\n";
  for (std::size_t row = 0; row < targets.size(); ++row) {
    html += fmt::format(R"(<tr><th><a href="#f{}">{}</a></th>)", row, target_of(*targets[row][0]));
    for (const Group& contender : contenders) {
      std::string cell;
      for (const Result* result : targets[row]) {
        if (std::ranges::count(contender, result) != 0)
          cell += fmt::format("<div>{}</div>", outcome_of(*result));
      }
      html += fmt::format("<td>{}</td>", cell);
    }
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>\n";
}

// A cell with a value in decimal, and under it in hex.
std::string both_ways(const std::string& decimal, const std::string& hex) {
  std::string cell =
      fmt::format("<td>{}<br><span>{}</span></td>", decimal, decimal == hex ? "" : hex);
  constexpr std::size_t kWidest = 36;  // Two doubles do not fit on a line.
  if (hex.size() > kWidest) replace_all(cell, ", ", ",<br>");
  return cell;
}

std::string both_ways(Bits bits, const Format& format) {
  return both_ways(format_decimal(bits, format), format.to_hex_float(bits));
}

std::string both_ways(Input input, const Target& target) {
  return both_ways(format_input(input, target, format_decimal), format_input(input, target));
}

std::string repeat_row(Input input, const Setup& setup, int width = 1) {
  return fmt::format(R"(<tr class="repeat"><td colspan="4"><code>{}</code></td></tr>)",
                     escape(eval_command(input, setup, width)));
}

std::string case_table(std::string_view title, bool is_open, std::string_view heads,
                       std::string_view rows) {
  return fmt::format(
      R"(<details{}><summary>{}</summary><div class="list"><table class="cases"><tr>{}</tr>{}</table></div></details>)",
      is_open ? " open" : "", title, heads, rows);
}

std::string worst_inputs(const Result& result) {
  const Target& target = result.setup.target;
  std::string rows;
  for (const Case& one : result.tally.worst) {
    const bool is_missed =
        one.is_misrounded &&
        (std::isinf(one.error) || one.error > result.setup.rules.max_ulp.value_or(-1));
    rows += fmt::format(
        R"(<tr class="{}">{}<td>{}</td>{}{}</tr>{})", is_missed ? "wrong" : "",
        both_ways(one.input, target), format_ulp(one.error), both_ways(one.result, target.format),
        both_ways(one.expected, target.format), repeat_row(one.input, result.setup));
  }
  if (rows.empty()) return "<p>Every result is exact.</p>";
  return case_table("Worst inputs", result.fails_the_run(),
                    "<th>Input</th><th>ulp</th><th>Result</th><th>Correct</th>", rows);
}

// Cells that miss the mark and touch.
struct Region {
  Misses misses;
  double max_error = 0;
};

// In the order of x.
std::vector<Region> missed_regions(const Result& result) {
  const Grid grid(result.setup.target, result.setup.interval);
  std::set<std::size_t> left;
  for (const auto& [cell, misses] : result.tally.misses) left.insert(cell);
  std::vector<Region> regions;
  while (!left.empty()) {
    Region& region = regions.emplace_back();
    for (std::vector<std::size_t> reached{*left.begin()}; !reached.empty();) {
      const std::size_t cell = reached.back();
      reached.pop_back();
      if (left.erase(cell) == 0) continue;
      region.misses.add(result.tally.misses.at(cell));
      region.max_error = std::max(region.max_error, result.tally.cells[cell].max_error);
      reached.insert(reached.end(), {cell + grid.columns(), cell - grid.columns()});
      if (cell % grid.columns() != 0) reached.push_back(cell - 1);
      if ((cell + 1) % grid.columns() != 0) reached.push_back(cell + 1);
    }
  }
  std::ranges::sort(regions, {}, [](const Region& region) { return region.misses.first; });
  return regions;
}

std::string missed_ranges(const Result& result) {
  if (result.tally.over_limit == 0) return {};
  const Target& target = result.setup.target;
  const auto input_of = [&](Bits x, Bits y) {
    return Input{from_ordinal(target.format, x),
                 second_from_ordinal(target.format, target.takes_int(), y)};
  };
  const std::vector<Region> regions = missed_regions(result);
  const bool is_located = result.tally.located_misses() == result.tally.over_limit;
  std::string rows;
  for (const auto& [misses, max_error] : regions) {
    std::string worst = misses.specials < misses.count || !is_located ? format_ulp(max_error) : "";
    if (is_located && misses.specials != 0)
      worst +=
          fmt::format("{}{} infinite", worst.empty() ? "" : "<br>", with_commas(misses.specials));
    rows += fmt::format("<tr>{}{}<td>{}</td><td>{}</td></tr>",
                        both_ways(input_of(misses.first.x, misses.y.first), target),
                        both_ways(input_of(misses.last_x, misses.y.last), target),
                        is_located ? with_commas(misses.count) : "", worst);
    if (is_located) rows += repeat_row(input_of(misses.first.x, misses.first.y), result.setup);
  }
  return case_table(fmt::format("Where the mark is missed: {} range{}{}", regions.size(),
                                regions.size() == 1 ? "" : "s", is_located ? "" : ", roughly"),
                    result.fails_the_run(),
                    "<th>From</th><th>To</th><th>Misses</th><th>Largest ulp</th>", rows);
}

std::string families(const Result& result) {
  std::string rows;
  for (std::size_t i = 0; i < result.setup.families.size(); ++i) {
    const FamilyInfo& family = result.setup.families[i];
    const Counts& counts = result.tally.families[i];
    rows += fmt::format("<tr><td>{}: {}</td><td>{}</td><td>{}</td></tr>", escape(family.name),
                        escape(family.coverage), with_commas(counts.tried),
                        with_commas(counts.misrounded));
  }
  return R"(<details><summary>Inputs</summary><div class="scroll"><table><tr><th>Family</th>)"
         "<th>Tried</th><th>Misrounded</th></tr>" +
         rows + "</table></div></details>";
}

std::string vector_overloads(const Result& result) {
  std::string rows;
  for (const auto& [width, found] : result.tally.widths) {
    rows += fmt::format(R"(<tr class="{}"><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>)",
                        found.over_limit != 0 ? "wrong" : "", width, with_commas(found.all.tried),
                        with_commas(found.over_limit), format_ulp(found.all.max_error));
    if (found.worst && found.over_limit != 0)
      rows += repeat_row(found.worst->input, result.setup, width);
  }
  if (rows.empty()) return {};
  return case_table("Vector overloads", !result.failed_widths().empty() && result.fails_the_run(),
                    "<th>Width</th><th>Tried</th><th>Misses</th><th>Largest ulp</th>", rows);
}

std::string card(const Result& result, double top) {
  const Tally& tally = result.tally;
  std::string notes = verdict_of(result) + ".";
  for (const std::string& note : tally.notes) notes += fmt::format(" Note: {}.", note);
  if (tally.wrong_specials != 0) {
    notes +=
        fmt::format(" {} with a wrong sign or special value.", with_commas(tally.wrong_specials));
  }
  if (tally.flushed != 0)
    notes += fmt::format(" {} flushed, as allowed.", with_commas(tally.flushed));
  return fmt::format("<article><h3>{}</h3><p>{}<br><small>{}</small></p>{}{}{}{}{}</article>\n",
                     heading_of(result), outcome_of(result), notes, error_plot(result, top),
                     histogram_plot(result), missed_ranges(result),
                     worst_inputs(result) + vector_overloads(result), families(result));
}

std::string section(const Group& results, std::size_t number) {
  double top = 1;
  for (const Result* result : results) top = std::max(top, scale_top(*result));
  std::string cards;
  for (const Result* result : results) cards += card(*result, top);
  return fmt::format(R"(<h2 id="f{}">{} <a href="#top">top</a></h2><div class="cards">{}</div>)",
                     number, target_of(*results[0]), cards);
}

}  // namespace

std::string html_report(const Report& report) {
  const std::vector<Group> targets = group_by(report, target_of);
  const std::vector<Group> contenders = group_by(report, contender_of);
  const auto failures = std::ranges::count_if(report.results, &Result::fails_the_run);
  std::string html(kHead);
  html += failures == 0 ? R"(<p class="right"><b>Every judged result passes.</b></p>)"
                        : fmt::format(R"(<p class="wrong"><b>{} of {} results fail.</b></p>)",
                                      failures, report.results.size());
  html += "<ul>";
  for (const Group& group : contenders)
    html += fmt::format("<li>{}</li>", escape(contender_of(*group[0])));
  html += fmt::format("</ul><details{}><summary>Commands</summary>",
                      report.runs.size() <= 3 ? " open" : "");
  for (const Run& run : report.runs) {
    html += fmt::format("<p><code>{}</code> <small>{:.1f} s</small></p>", escape(run.command),
                        run.seconds);
  }
  html += "</details><h2>Summary</h2>" + summary(targets, contenders);
  for (std::size_t i = 0; i < targets.size(); ++i) html += section(targets[i], i);
  return html + "</body></html>\n";
}

}  // namespace lastbit
