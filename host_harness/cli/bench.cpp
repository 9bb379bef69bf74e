// `lastbit bench FUNCTION...`.
#include <cmath>
#include <memory>

#include "bench/math_bench.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "report/text.hpp"
#include "support/stored.hpp"

namespace lastbit::cli {
namespace {

struct BenchOptions {
  std::vector<std::string> functions;  // Default: all.
  ImplementationOptions implementations;
  std::string type = "f32";
  Path against;
  double seconds = 2;  // For each function.
  Path json;
};

constexpr StoredFormat kBenchFormat{"lastbit-bench", 1};

using Figure = std::optional<double>;

// One contender's time over another's.
struct Column {
  std::string_view title;
  std::string_view peer;
  std::string_view base;

  [[nodiscard]] Figure ratio(const FunctionTimings& row) const {
    if (!row.timings.contains(peer)) return std::nullopt;
    return row.timings.at(peer).best / row.timings.at(base).best;
  }
};

constexpr auto kColumns = std::to_array<Column>({
    {"builtin", "builtin", "run"},
    {"builtin8", "builtin8", "run8"},
    {"module", "ours", "run"},
    {"module8", "ours8", "run8"},
    {"any bits", "ours_any_bits", "ours"},
    {"nofp64", "nofp64", "ours"},
    {"against", "against", "ours"},
    {"against8", "against8", "ours8"},
});

std::string show(Figure ratio) { return ratio ? fmt::format("{:.2f}", *ratio) : "-"; }

std::string show(const FunctionTimings& row, std::string_view contender) {
  if (!row.timings.contains(contender)) return "-";
  const auto [best, median] = row.timings.at(contender);
  return fmt::format("{:.3f} +{:2.0f}%", best, 100 * (median / best - 1));
}

// The functions of floats to one float that OpenCL has by name.
bool counts_in_mean(const Function& function) {
  return function.is_standard &&
         (function.shape == Shape::UNARY || function.shape == Shape::BINARY);
}

Figure geometric_mean(const std::vector<FunctionTimings>& rows, const Column& column) {
  double logs = 0;
  int count = 0;
  for (const FunctionTimings& row : rows) {
    const Figure ratio = column.ratio(row);
    if (!ratio) continue;
    logs += std::log(*ratio);
    ++count;
  }
  return count == 0 ? Figure() : std::exp(logs / count);
}

std::vector<Row> summary_rows(std::vector<FunctionTimings> rows,
                              const std::vector<Column>& columns) {
  std::vector<Row> summary;
  const auto add = [&](const std::string& title, const auto& cell_of) {
    Row& cells = summary.emplace_back(Row{title, "", "", ""});
    for (const Column& column : columns) cells.push_back(cell_of(column));
  };
  const auto mean = [&](const Column& column) { return show(geometric_mean(rows, column)); };
  std::erase_if(rows, [](const auto& row) { return !counts_in_mean(*row.function); });
  add(fmt::format("mean of {}", rows.size()), mean);
  add("count below 1", [&](const Column& column) {
    return fmt::to_string(std::ranges::count_if(
        rows, [&](const auto& row) { return column.ratio(row).value_or(1) < 1; }));
  });
  if (std::erase_if(rows, [](const auto& row) { return row.function->name.ends_with("gamma"); }) !=
      0) {
    add("mean, no gamma", mean);
  }
  return summary;
}

std::string table_of(const std::vector<FunctionTimings>& rows) {
  std::vector<Column> columns;
  std::ranges::copy_if(kColumns, std::back_inserter(columns), [&](const Column& column) {
    return geometric_mean(rows, column).has_value();
  });
  std::vector<Row> table{{"", "ns:", "", "", "ratio:"}, {"function", "run", "run8", "copy"}};
  for (const Column& column : columns) table.back().emplace_back(column.title);
  for (const FunctionTimings& row : rows) {
    Row& cells = table.emplace_back(Row{std::string(row.function->name)});
    for (const char* name : {"run", "run8", "copy"}) cells.push_back(show(row, name));
    for (const Column& column : columns) cells.push_back(show(column.ratio(row)));
  }
  if (rows.size() > 1) std::ranges::copy(summary_rows(rows, columns), std::back_inserter(table));
  return align(table, "<" + std::string(table[1].size() - 1, '>'));
}

Json json_of(const std::vector<FunctionTimings>& rows) {
  Json functions = Json::object();
  for (const FunctionTimings& row : rows) {
    for (const auto& [name, timing] : row.timings) {
      functions[row.function->name][name] = {{"best_ns", timing.best},
                                             {"median_ns", timing.median}};
    }
  }
  return functions;
}

void run_bench(const BenchOptions& options) {
  if (!options.json.empty()) check_writable(options.json);
  const Device device = open_device(options.implementations.device);
  const Profile profile = select_profile(options.implementations, device);
  const DeviceSubject library(device, {.profile = profile});
  const Identity& identity = library.identity();
  const TargetOptions chosen{
      .functions = options.functions, .all = options.functions.empty(), .types = {options.type}};
  std::vector<Target> targets =
      select_targets(chosen, [&](const Target& one) { return library.why_it_lacks(one); });
  std::erase_if(targets, [](const Target& target) { return target.result != 0; });

  const std::vector<FunctionTimings> rows =
      time_functions(device, profile, targets, options.against, options.seconds);
  fmt::print(
      "{}\n"
      "ns: best time for an {} value, of {}, and how far the median run is above it.\n"
      "run is a source kernel under `lastbit run`, and 8 marks vectors of 8.\n"
      "ratio: the time of the runtime's builtin, or of the module, over that of run or run8.\n"
      "Above 1, run is the faster. The later columns are times over the module's, and \"any bits\" "
      "is on all bit patterns.\n"
      "Means are geometric. The module is {}.\n\n{}",
      identity.place(), options.type, kBenchValues, identity.route, table_of(rows));
  if (options.json.empty()) return;
  kBenchFormat.write(options.json,
                     {{"device", identity.device},
                      {"platform", identity.platform},
                      {"driver", identity.driver},
                      {"route", identity.route},
                      {"type", options.type},
                      {"functions", json_of(rows)}},
                     1);
}

}  // namespace

CLI::App& add_bench(CLI::App& app) {
  const auto options = std::make_shared<BenchOptions>();
  CLI::App& bench = *app.add_subcommand("bench", "Time lastbit beside its peers");
  bench.add_option("functions", options->functions, "By default all")->type_name("FUNCTION");
  bench.add_flag("--all")->description("Every function")->excludes("functions");
  bench.add_option("--type", options->type, "f32 (default) or f64")
      ->transform(CLI::IsMember({"f32", "f64"}, CLI::ignore_case));
  bench.add_option("--against", options->against, "Also time the device files of another build")
      ->type_name("DIR")
      ->check(CLI::ExistingDirectory);
  add_library_options(bench, options->implementations);
  bench.add_option("--seconds", options->seconds, "Time for each function (default 2)")
      ->check(CLI::Range(0.0, 3600.0));
  bench.add_option("--json", options->json, "Save the timings")->type_name("FILE");
  bench.footer(
      "Examples:\n  lastbit bench hypot pow\n  lastbit bench --type f64\n  lastbit bench random");
  bench.callback([options, &bench] {
    if (bench.get_subcommands().empty()) run_bench(*options);
  });
  return bench;
}

}  // namespace lastbit::cli
