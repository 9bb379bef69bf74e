#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "link/build_cost.hpp"
#include "link/link.hpp"

namespace lastbit::cli {
namespace {

void add_link(CLI::App& app) {
  struct Arguments {
    std::string input;
    std::string output;
    std::string profile = "default";
  };
  const auto given = std::make_shared<Arguments>();
  CLI::App& link = *app.add_subcommand("link", "Make a compiled kernel's maths calls lastbit's");
  link.add_option("input", given->input, "SPIR-V or LLVM bitcode")->type_name("IN")->required();
  link.add_option("-o,--output", given->output, "The SPIR-V to write")
      ->type_name("OUT")
      ->required();
  link.add_option("--profile", given->profile, "nofp64 is for devices with slow or no double")
      ->transform(CLI::IsMember({"default", "nofp64"}, CLI::ignore_case));
  link.footer("Example:\n  lastbit link kernel.spv -o exact.spv");
  link.callback([given] {
    const Profile profile = given->profile == "nofp64" ? Profile::nofp64 : Profile::standard;
    fmt::print("{}", describe(link_module(given->input, given->output, profile)));
  });
}

void add_build_benchmark(CLI::App& bench) {
  struct Arguments {
    std::string function = "hypot";
    std::string device;
    double seconds = 5;
  };
  const auto given = std::make_shared<Arguments>();
  CLI::App& build =
      *bench.add_subcommand("build", "Time what one function adds to a cold kernel build");
  build.add_option("function", given->function, "The function that the kernel calls")
      ->capture_default_str();
  build.add_option("--seconds", given->seconds, "How long to measure")
      ->check(CLI::Range(0.0, 3600.0))
      ->capture_default_str();
  add_device_option(build, given->device);
  build.callback([given] {
    const Function& function = function_named(given->function);
    fmt::print("{}", describe(measure_build_costs(given->device, function, given->seconds)));
  });
}

}  // namespace

void add_link_commands(CLI::App& app, CLI::App& bench) {
  add_link(app);
  add_build_benchmark(bench);
}

}  // namespace lastbit::cli
