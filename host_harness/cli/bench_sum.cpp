// `lastbit bench sum`.
#include <memory>

#include "bench/sum_bench.hpp"
#include "cli/commands.hpp"

namespace lastbit::cli {

void add_bench_sum(CLI::App& bench) {
  const auto options = std::make_shared<SumBenchmark>();
  CLI::App& command =
      *bench.add_subcommand("sum", "Time exact sums and dot products beside plain ones");
  command.add_option("--count", options->count, "How many terms")
      ->capture_default_str()
      ->check(CLI::Range(1, 1'000'000'000));
  command.add_option("--seconds", options->seconds, "How long to measure")
      ->capture_default_str()
      ->check(CLI::Range(0.0, 3600.0));
  command.add_option("--xsum", options->xsum, "Also time xsum, built as this shared library")
      ->type_name("FILE")
      ->check(CLI::ExistingFile);
  add_device_option(command, options->device);
  command.callback([options] { run(*options); });
}

}  // namespace lastbit::cli
