#include <fmt/ranges.h>

#include <memory>

#include "cli/commands.hpp"
#include "commands/bench.hpp"
#include "commands/inspect.hpp"
#include "commands/sweep.hpp"
#include "commands/verify.hpp"
#include "support/text.hpp"

namespace lastbit::cli {
namespace {

// An option that can be repeated, and takes one word each time.
template <typename T>
CLI::Option* add_list(CLI::App& command, const std::string& name, std::vector<T>& values,
                      const std::string& help, const std::string& placeholder) {
  return command.add_option(name, values, help)->allow_extra_args(false)->type_name(placeholder);
}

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
  add_list(command, "--type", options.types, "f32 (default), f16, bf16 or f64; several with commas",
           "TYPE")
      ->delimiter(',');
}

void add_library_options(CLI::App& command, ImplementationOptions& options) {
  add_device_option(command, options.device);
  command
      .add_option("--profile", options.profile,
                  "Which module; by default the best that the device can run")
      ->transform(CLI::IsMember({"default", "nofp64"}, CLI::ignore_case));
}

void add_implementation_options(CLI::App& command, ImplementationOptions& options) {
  add_library_options(command, options);
  add_list(command, "--impl", options.names,
           "Whose function; several with commas. A builtin beside another is only for comparison",
           "NAME")
      ->delimiter(',')
      ->transform(CLI::IsMember({"lastbit", "nofp64", "builtin"}, CLI::ignore_case));
  add_list(command, "--module", options.modules, "Your own implementation: .spv, .bc or .cl",
           "FILE");
  add_list(command, "--symbol", options.symbols, "The function in that module", "NAME");
  command.add_option("--build-options", options.build_options, "For the OpenCL compiler");
}

void add_output_options(CLI::App& command, OutputPaths& paths, const std::string& json_names) {
  command.add_option(json_names, paths.json, "Save the results")->type_name("FILE");
  command.add_option("--html", paths.html, "Write a self-contained page with plots")
      ->type_name("FILE");
  command.add_option("--junit", paths.junit, "Write JUnit XML")->type_name("FILE");
}

void add_eval(CLI::App& app) {
  const auto options = std::make_shared<EvalOptions>();
  CLI::App& eval = *app.add_subcommand("eval", "One result, beside the exact value");
  eval.add_option("function", options->function, "A name from `lastbit list`, then its arguments")
      ->required();
  // Arguments such as -inf and -0x1p-3 look like options.
  eval.allow_extras();
  eval.add_option("--type", options->type, "f32 (default), f16, bf16 or f64");
  add_implementation_options(eval, options->implementations);
  eval.footer(
      "Examples:\n"
      "  lastbit eval hypot 3 4\n"
      "  lastbit eval exp -0x1.d2259ap+3 --impl lastbit,builtin");
  eval.callback([options, &eval] {
    options->arguments = eval.remaining();
    std::erase(options->arguments, "--");
    exit_if_wrong(!run_eval(*options));
  });
}

void add_sweep(CLI::App& app, const std::string& command_line) {
  const auto options = std::make_shared<SweepOptions>();
  options->command = command_line;
  CLI::App& sweep = *app.add_subcommand("sweep", "Judge functions against MPFR");
  add_target_options(sweep, options->targets);
  add_implementation_options(sweep, options->implementations);
  PlanOptions& plan = options->plan;
  sweep.add_option("--range", plan.range, "Only inputs from LO to HI, both included")
      ->type_name("LO:HI");
  add_count(sweep, "--sample", plan.sample, "Only N inputs, spread evenly");
  add_list(sweep, "--y", plan.fixed_ys, "Try every x with this second argument", "VALUE");
  add_list(sweep, "--cases", plan.case_files, "Also try the inputs in this file", "FILE");
  add_list(sweep, "--family", plan.only_families,
           "Only these families, such as cases; several with commas", "NAME")
      ->delimiter(',');
  sweep
      .add_option("--max-ulp", options->max_ulp, "Pass within this error, or within OpenCL's limit")
      ->type_name("X|spec");
  sweep.add_option("--oracle", options->oracle, "mpfr turns the filter off")
      ->transform(CLI::IsMember({"filter", "mpfr"}, CLI::ignore_case));
  add_output_options(sweep, options->outputs, "--json");
  sweep.add_option("--checkpoint", options->checkpoint, "Save progress here, and resume from it")
      ->type_name("FILE");
  sweep.add_option("--shard", options->shard, "Do part I of N, from 1; see `lastbit merge`")
      ->type_name("I/N");
  sweep.add_option("--threads", options->threads, "Cores for the oracle; by default all")
      ->check(CLI::Range(1, 4096));
  sweep.footer(
      "Examples:\n"
      "  lastbit sweep exp\n"
      "  lastbit sweep sin --impl lastbit,builtin --html sin.html\n"
      "  lastbit sweep --all --type f32 --impl builtin --max-ulp spec --sample 1000000\n"
      "  lastbit sweep exp --module mine.cl --symbol my_exp --range=-10:10\n"
      "  lastbit sweep hypot --cases hard.txt --family cases");
  sweep.callback([options] { exit_if_wrong(!run_sweep(*options)); });
}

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

void add_verify(CLI::App& app) {
  const auto options = std::make_shared<VerifyOptions>();
  CLI::App& verify = *app.add_subcommand("verify", "Certify a device against stored digests");
  add_target_options(verify, options->targets);
  verify.add_flag("--one-argument", options->one_argument_only,
                  "With --all, leave out the 16-bit pairs");
  add_implementation_options(verify, options->implementations);
  add_count(verify, "--stride", options->stride, "A quick look: only one block in N");
  verify.add_option("--digests", options->digests, "A folder from `lastbit digests`")
      ->type_name("DIR");
  verify.footer(
      "Examples:\n"
      "  lastbit verify --all\n"
      "  lastbit verify sin cos --type f32,f16 --profile nofp64 --device 1");
  verify.callback([options] { exit_if_wrong(!run_verify(*options)); });
}

void add_digests(CLI::App& app) {
  const auto targets = std::make_shared<TargetOptions>();
  const auto folder = std::make_shared<Path>();
  CLI::App& digests =
      *app.add_subcommand("digests", "Compute verify's digests with the oracle alone");
  add_target_options(digests, *targets);
  digests.add_option("--out", *folder, "An existing folder")->required()->type_name("DIR");
  digests.footer("Example:\n  lastbit digests exp --type f32,f16,bf16 --out digests");
  digests.callback([targets, folder] { run_digests(*targets, *folder); });
}

CLI::App& add_bench(CLI::App& app) {
  const auto options = std::make_shared<BenchOptions>();
  CLI::App& bench = *app.add_subcommand("bench", "Time lastbit beside its peers");
  bench.add_option("functions", options->functions, "By default all")->type_name("FUNCTION");
  bench.add_flag("--all")->description("Every function")->excludes("functions");
  add_library_options(bench, options->implementations);
  bench.add_option("--seconds", options->seconds, "Time for each function (default 2)")
      ->check(CLI::Range(0.0, 3600.0));
  bench.add_option("--json", options->json, "Save the timings")->type_name("FILE");
  bench.footer("Examples:\n  lastbit bench hypot pow\n  lastbit bench random");
  bench.callback([options, &bench] {
    if (bench.get_subcommands().empty()) run_bench(*options);
  });
  return bench;
}

}  // namespace

CLI::App& add_math_commands(CLI::App& app, const std::string& command_line) {
  app.add_subcommand("devices", "List the OpenCL devices")->callback(print_devices);
  app.add_subcommand("list", "List the functions, and what each module has")
      ->callback(print_functions);
  add_eval(app);
  add_sweep(app, command_line);
  add_merge(app);
  add_verify(app);
  add_digests(app);
  return add_bench(app);
}

}  // namespace lastbit::cli
