// `lastbit bench build`.
#include <fmt/format.h>

#include <memory>

#include "bench/build_cost.hpp"
#include "cli/commands.hpp"

namespace lastbit::cli {

void add_bench_build(CLI::App& bench) {
  struct Arguments {
    std::vector<std::string> functions{"hypot"};
    std::string device;
    int calls = 1;
    double seconds = 5;
  };
  const auto given = std::make_shared<Arguments>();
  CLI::App& build =
      *bench.add_subcommand("build", "Time what some functions add to a cold kernel build");
  build.add_option("function", given->functions, "The functions that the kernel calls")
      ->capture_default_str();
  build.add_option("--calls", given->calls, "How often it calls each")
      ->check(CLI::Range(1, 10000))
      ->capture_default_str();
  build.add_option("--seconds", given->seconds, "How long to measure")
      ->check(CLI::Range(0.0, 3600.0))
      ->capture_default_str();
  add_device_option(build, given->device);
  build.callback([given] {
    fmt::print("{}",
               measure_build_costs(given->device, given->functions, given->calls, given->seconds));
  });
}

}  // namespace lastbit::cli
