// `lastbit merge`.
#include <memory>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "sweep/result_file.hpp"

namespace lastbit::cli {
namespace {

bool run_merge(const std::vector<Path>& inputs, const OutputPaths& outputs) {
  check_outputs({outputs.json, outputs.html, outputs.junit}, inputs);
  const Report report = merge_reports(inputs);
  for (const Result& result : report.results) show(result, outputs);
  return finish(report, outputs);
}

}  // namespace

void add_merge(CLI::App& app) {
  const auto inputs = std::make_shared<std::vector<Path>>();
  const auto outputs = std::make_shared<OutputPaths>();
  CLI::App& merge = *app.add_subcommand("merge", "Join shards, or set saved sweeps side by side");
  merge.add_option("files", *inputs, "From `lastbit sweep --json`")->required()->type_name("FILE");
  add_output_options(merge, *outputs, "-o,--json");
  merge.footer(
      "Examples:\n"
      "  lastbit merge exp-1.json exp-2.json --json exp.json\n"
      "  lastbit merge pocl.json intel.json --html both.html");
  merge.callback([inputs, outputs] { exit_if_wrong(!run_merge(*inputs, *outputs)); });
}

}  // namespace lastbit::cli
