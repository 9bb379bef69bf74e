#include <csignal>
#include <cstdio>
#include <exception>
#include <iostream>
#include <span>
#include <string>

#include "cli/commands.hpp"
#include "lastbit/opencl.hpp"
#include "support/process.hpp"

namespace {

constexpr int kBadUsage = 2;

// For reports, quoted so that a shell would take it again.
std::string command_line(int argc, char** argv) {
  std::string line = "lastbit";
  for (const char* word : std::span(argv, argc).subspan(1)) line += ' ' + lastbit::shell_word(word);
  return line;
}

int run(int argc, char** argv) {
  CLI::App app("Correctly rounded maths and reproducible random numbers for OpenCL.", "lastbit");
  app.set_version_flag("--version", "lastbit " LASTBIT_VERSION);
  app.require_subcommand(1);
  app.footer(
      "Examples:\n"
      "  lastbit run -- python3 simulate.py\n"
      "  lastbit sweep exp --impl lastbit,builtin\n"
      "  lastbit eval hypot 3 4\n"
      "  lastbit verify --all\n"
      "Exit codes: 0 all holds, 1 results are wrong, 2 bad usage or a broken environment.");
  using namespace lastbit::cli;
  const int own_arguments = add_run(app, argc, argv);
  // A program that `run` becomes must find the signals as they were.
  if (own_arguments == argc) {
    lastbit::clean_up_on_interrupt();
    // A write past `ulimit -f` then fails like any other.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  }
  add_diff(app);
  add_devices(app);
  add_list(app);
  add_eval(app);
  add_sweep(app, command_line(argc, argv));
  add_merge(app);
  add_verify(app);
  add_digests(app);
  CLI::App& bench = add_bench(app);
  add_bench_random(bench);
  add_bench_sum(bench);
  add_bench_build(bench);
  add_random(app);
  add_link(app);
  try {
    app.parse(own_arguments, argv);
  } catch (const CLI::RuntimeError& wrong) {
    return wrong.get_exit_code();
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0 && app.get_subcommands().empty() && app.remaining_size() != 0) {
      std::cerr << "lastbit: no command '" << app.remaining().front()
                << "'. `lastbit --help` lists them.\n";
      return kBadUsage;
    }
    return app.exit(error) == 0 ? 0 : kBadUsage;
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const int status = run(argc, argv);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    std::cerr << "lastbit: cannot write to standard output: the disk is full, or it is closed\n";
  } catch (const cl::Error& error) {
    std::cerr << "lastbit: " << error.what() << " failed with OpenCL error " << error.err()
              << ". Check the runtime with `lastbit devices`, or choose another with --device.\n";
  } catch (const std::exception& error) {
    std::cerr << "lastbit: " << error.what() << '\n';
  }
  return kBadUsage;
}
