#include "cli/outputs.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "report/markup.hpp"
#include "report/text.hpp"
#include "support/fail.hpp"
#include "sweep/result_file.hpp"

namespace lastbit::cli {

void add_output_options(CLI::App& command, OutputPaths& paths, const std::string& json_names) {
  command.add_option(json_names, paths.json, "Save the results; - is standard output")
      ->type_name("FILE");
  command.add_option("--html", paths.html, "Write a self-contained page with plots")
      ->type_name("FILE");
  command.add_option("--junit", paths.junit, "Write JUnit XML")->type_name("FILE");
}

void check_outputs(const std::vector<Path>& outputs, const std::vector<Path>& inputs) {
  std::set<Path> used;
  const auto real = [](const Path& path) {
    std::error_code unresolved;
    const Path resolved =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path), unresolved);
    return unresolved ? path : resolved;
  };
  for (const Path& input : inputs) used.insert(real(input));
  for (const Path& output : outputs) {
    if (output.empty()) continue;
    check_writable(output);
    const bool is_stdout = is_standard_output(output);
    if (!is_stdout && std::filesystem::is_character_file(output)) continue;  // As /dev/null.
    if (!used.insert(is_stdout ? "/dev/stdout" : real(output)).second) {
      fail("'{}' is named twice: each output needs a file of its own", output.string());
    }
  }
}

void show(const Result& result, const OutputPaths& outputs, std::optional<double> seconds) {
  static_cast<void>(std::fputs((describe(result, seconds) + '\n').c_str(), outputs.messages()));
  static_cast<void>(std::fflush(outputs.messages()));
}

bool finish(const Report& report, const OutputPaths& outputs) {
  // One file that cannot be written must not cost the others.
  std::vector<std::string> errors;
  const auto save = [&](const Path& path, std::string (*render)(const Report&)) {
    try {
      if (!path.empty()) write_file(path, render(report));
    } catch (const Error& error) {
      errors.emplace_back(error.what());
    }
  };
  save(outputs.json, json_report);
  save(outputs.html, html_report);
  save(outputs.junit, junit_report);
  if (report.results.size() > 1)
    fmt::print(outputs.messages(), "{}", summary_table(report.results));
  if (!errors.empty()) fail("{}", fmt::join(errors, "; "));
  return std::ranges::none_of(report.results, &Result::fails_the_run);
}

}  // namespace lastbit::cli
