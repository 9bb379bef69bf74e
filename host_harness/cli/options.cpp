#include "cli/options.hpp"

#include "cli/commands.hpp"
#include "support/text.hpp"

namespace lastbit::cli {

// CLI11 would wrap a negative count around, and read 010 as octal.
CLI::Option* add_count(CLI::App& command, const std::string& name, std::uint64_t& count,
                       const std::string& help) {
  constexpr std::uint64_t kLargest = std::uint64_t{1} << 40;
  const auto store = [name, &count](const std::string& text) {
    count = parse_integer<std::uint64_t>(text).value_or(0);
    if (count == 0 || count > kLargest) {
      throw CLI::ValidationError(name, "'" + text + "' is not a whole number from 1 to 2^40");
    }
  };
  return command.add_option_function<std::string>(name, store, help)->type_name("N");
}

void add_target_options(CLI::App& command, TargetOptions& options) {
  command.add_option("functions", options.functions, "Names from `lastbit list`")
      ->type_name("FUNCTION");
  command.add_flag("--all", options.all, "Every function, in every type unless --type says");
  add_repeatable(command, "--type", options.types,
                 "f32 (default), f16, bf16 or f64; several with commas", "TYPE")
      ->delimiter(',');
}

void add_widths_option(CLI::App& command, std::vector<std::string>& names) {
  add_repeatable(command, "--widths", names,
                 "Vector overloads: each gets a share of the inputs (default), or these get all",
                 "share|all|none|N,...")
      ->delimiter(',');
}

void add_library_options(CLI::App& command, ImplementationOptions& options) {
  add_device_option(command, options.device);
  add_profile_option(command, options.profile,
                     "Which module; by default the best that the device can run");
}

void add_implementation_options(CLI::App& command, ImplementationOptions& options) {
  add_library_options(command, options);
  add_repeatable(
      command, "--impl", options.names,
      "Whose function; several with commas. A builtin beside another is only for comparison",
      "NAME")
      ->delimiter(',')
      ->transform(CLI::IsMember({"lastbit", "nofp64", "builtin"}, CLI::ignore_case));
  add_repeatable(command, "--module", options.modules, "Your own implementation: .spv, .bc or .cl",
                 "FILE");
  add_repeatable(command, "--symbol", options.symbols, "The function in that module", "NAME");
  command.add_option("--build-options", options.build_options, "For the OpenCL compiler");
  command
      .add_option("--host", options.hosts,
                  "A shared library that needs no OpenCL; see docs/using/cxx.md")
      ->allow_extra_args(false)
      ->type_name("FILE")
      ->excludes("--device", "--profile", "--impl", "--module", "--symbol", "--build-options");
}

}  // namespace lastbit::cli
