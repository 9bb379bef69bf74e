#include "cli/commands.hpp"

#include <fmt/format.h>

#include "runtime/device.hpp"

namespace lastbit::cli {

CLI::App& add_math_commands(CLI::App& app) {
  app.add_subcommand("devices", "List the OpenCL devices")->callback([] {
    int index = 0;
    for (const cl::Device& device : all_devices()) {
      fmt::print("{}  {} ({} {})\n", index++, device_name(device), platform_name(device),
                 driver_version(device));
    }
  });
  return *app.add_subcommand("bench", "Time lastbit beside its peers");
}

}  // namespace lastbit::cli
