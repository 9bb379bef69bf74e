

#include <cstdio>
#include <exception>
#include <iostream>

#include "cli/commands.hpp"
#include "lastbit/opencl.hpp"

namespace {

constexpr int kBadUsage = 2;

int run(int argc, char** argv) {
  CLI::App app("Correctly rounded maths and reproducible random numbers for OpenCL.", "lastbit");
  app.set_version_flag("--version", "lastbit " LASTBIT_VERSION);
  app.require_subcommand(1);
  CLI::App& bench = lastbit::cli::add_math_commands(app);
  lastbit::cli::add_random_commands(app, bench);
  try {
    app.parse(argc, argv);
  } catch (const CLI::RuntimeError& wrong) {
    return wrong.get_exit_code();
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kBadUsage;
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const int status = run(argc, argv);
    if (std::fflush(stdout) == 0) return status;
    std::perror("lastbit: cannot write to standard output");
  } catch (const cl::Error& error) {
    std::cerr << "lastbit: " << error.what() << " failed with OpenCL error " << error.err()
              << ". Check the runtime with `lastbit devices`, or choose another with --device.\n";
  } catch (const std::exception& error) {
    std::cerr << "lastbit: " << error.what() << '\n';
  }
  return kBadUsage;
}
