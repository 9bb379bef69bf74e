#include <memory>

#include "cli/commands.hpp"
#include "cli/diff/verdict.hpp"

namespace lastbit::cli {

void add_diff(CLI::App& app) {
  const auto given = std::make_shared<diff::Request>();
  CLI::App& command = *app.add_subcommand("diff", "Find where two traced runs first differ");
  command.add_option("A", given->files[0], "A file from `lastbit run --trace`")->required();
  command.add_option("B", given->files[1], "Another")->required();
  command
      .add_option("--type", given->type, "Show kept buffers as this OpenCL C type, such as float")
      ->type_name("TYPE");
  command.footer(
      "Example:\n"
      "  lastbit run --trace a.trace -- python3 simulate.py   # and b.trace on another device\n"
      "  lastbit diff a.trace b.trace\n"
      "Exit codes: 0 the runs agree, 1 they differ, 2 a bad file.");
  command.callback([given] { exit_if_wrong(!diff::report_agreement(*given)); });
}

}  // namespace lastbit::cli
