// `lastbit list`.
#include <fmt/ranges.h>

#include "catalog/catalog.hpp"
#include "cli/commands.hpp"
#include "report/text.hpp"

namespace lastbit::cli {
namespace {

std::string signature_of(const Function& function) {
  constexpr std::array kSignatures{"({})", "({})", "(x, int n)", "(x, *cos)", "(x, int *sign)"};
  return fmt::format(fmt::runtime(kSignatures.at(static_cast<std::size_t>(function.shape))),
                     fmt::join(function.argument_names(), ", "));
}

std::string show_limit(double ulp) { return ulp == 0 ? "none" : fmt::format("{} ulp", ulp); }

void print_functions() {
  std::vector<Row> rows{{"function", "arguments", "default module", "nofp64 module",
                         "OpenCL's f32 limit", "f16", "f64"}};
  for (const Function& function : all_functions()) {
    rows.push_back({std::string(function.name), signature_of(function), "f32 f16 bf16 f64",
                    "f32 f16 bf16", show_limit(function.f32_ulp), show_limit(function.f16_ulp),
                    show_limit(function.f64_ulp)});
  }
  fmt::print("{}", align(rows, "<<<<<<<"));
}

}  // namespace

void add_list(CLI::App& app) {
  app.add_subcommand("list", "List the functions, and what each module has")
      ->callback(print_functions);
}

}  // namespace lastbit::cli
