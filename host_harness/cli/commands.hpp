// Each command adds itself to the parser. Its callback throws Error to exit 2, and calls
// exit_if_wrong to exit 1.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace lastbit::cli {

inline void exit_if_wrong(bool results_are_wrong) {
  if (results_are_wrong) throw CLI::RuntimeError(1);
}

inline void add_device_option(CLI::App& command, std::string& choice) {
  command.add_option("--device", choice, "Index from `lastbit devices`, or part of a name")
      ->type_name("DEVICE");
}

inline void add_profile_option(CLI::App& command, std::string& profile, const std::string& help) {
  command.add_option("--profile", profile, help)
      ->transform(CLI::IsMember({"default", "mixed", "nofp64", "nofma"}, CLI::ignore_case));
}

void add_devices(CLI::App& app);
void add_list(CLI::App& app);
void add_eval(CLI::App& app);
void add_sweep(CLI::App& app, const std::string& command_line);
void add_merge(CLI::App& app);
void add_verify(CLI::App& app);
void add_digests(CLI::App& app);
void add_random(CLI::App& app);
void add_link(CLI::App& app);
void add_diff(CLI::App& app);

// Returns how many of the arguments are lastbit's. The rest are the program's, which no parser
// sees.
int add_run(CLI::App& app, int argc, char** argv);

// Returns `bench`, whose subcommands are the other benchmarks.
CLI::App& add_bench(CLI::App& app);
void add_bench_random(CLI::App& bench);
void add_bench_sum(CLI::App& bench);
void add_bench_build(CLI::App& bench);

}  // namespace lastbit::cli
