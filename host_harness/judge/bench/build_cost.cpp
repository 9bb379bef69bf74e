#include "bench/build_cost.hpp"

#include <fmt/ranges.h>

#include <array>
#include <cstdlib>
#include <functional>

#include "bench/attached_layer.hpp"
#include "bench/timing.hpp"
#include "catalog/catalog.hpp"
#include "link/link.hpp"
#include "link/offline.hpp"
#include "runtime/program.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"
#include "support/stopwatch.hpp"

namespace lastbit {
namespace {

std::string kernel_calling(const std::vector<std::string>& names, int times) {
  std::vector<std::string> calls;
  for (const std::string& name : names) {
    const Function& function = function_named(name);
    if (!function.is_standard) {
      fail("OpenCL C has no {} to compare with. Choose a standard function.", function.name);
    }
    for (int time = 1; time <= times; ++time) {
      calls.push_back(fmt::format("x = xs[i] * {}.5f, sum += {};", time, function.builtin_call()));
    }
  }
  return fmt::format(
      "kernel void k(global float* xs) {{\n"
      "  size_t i = get_global_id(0);\n"
      "  float x, y = xs[i + 64];\n"
      "  int n = as_int(y);\n"
      "  float sum = 0;\n  {}\n"
      "  xs[i] = sum;\n"
      "}}\n",
      fmt::join(calls, "\n  "));
}

// A runtime may leave code generation until the first launch.
void launch(const Device& device, const cl::Program& program) {
  std::array<float, 128> zeros{};
  const cl::Buffer buffer(device.context, CL_MEM_COPY_HOST_PTR, sizeof zeros, zeros.data());
  cl::CommandQueue queue = device.new_queue();
  cl::KernelFunctor<cl::Buffer>(program, "k")(cl::EnqueueArgs(queue, 64), buffer).wait();
}

}  // namespace

std::string measure_build_costs(const std::string& device_choice,
                                const std::vector<std::string>& functions, int calls,
                                double seconds) {
  const std::string source = kernel_calling(functions, calls);
  setenv("POCL_KERNEL_CACHE", "0", 1);
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  setenv("CUDA_CACHE_DISABLE", "1", 1);
  const Device device = open_device(device_choice);
  const Profile profile = best_profile(device.handle);
  const std::string options = "-DLB_STANDARD_NAMES";
  const std::string with_library = read_file(module_file("lastbit.cl")) + source;

  std::vector<std::string> routes;
  std::vector<std::function<void()>> builds;
  const auto add = [&](const std::string& name, const std::function<cl::Program()>& build) {
    routes.push_back(name);
    builds.emplace_back([&device, build] { launch(device, build()); });
  };

  add("the vendor's builtin, from source", [&] { return build_source(device, source); });
  const Stopwatch clock;
  builds.front()();
  const double first_build = clock.seconds();  // It includes the runtime's start-up.

  const cl_icd_dispatch* layer = attach_layer(layer_file(), runtime_calls(device.handle));
  add("source under lastbit run",
      [&] { return cl::Program(build_under(*layer, device.context, source).get(), true); });
  add("lastbit.cl in front of the source",
      [&] { return build_source(device, with_library, options); });
  const TemporaryFolder folder;
  if (loading_for(device.handle) != Loading::source) {
    compile_to_bitcode(source, {}, folder / "kernel.bc");
    link_module(folder / "kernel.bc", folder / "kernel.spv", profile);
    add("source linked with lastbit.spv",
        [&] { return build_with_library(device, profile, source, options, false); });
    add("SPIR-V linked ahead of time", [&] { return build_spirv(device, folder / "kernel.spv"); });
  }

  const std::vector<Timing> timings = time_interleaved(builds, seconds);
  std::string text = fmt::format(
      "Seconds to build and first launch a kernel that calls {}{}, with no kernel cache\n"
      "Device: {} ({})\n\n{:<36}{:>7}{:>8}{:>8}\n",
      fmt::join(functions, ", "), calls > 1 ? fmt::format(" {} times", calls) : "",
      device_name(device.handle), driver_version(device.handle), "route", "best", "median",
      "added");
  for (std::size_t i = 0; i < routes.size(); ++i) {
    text += fmt::format("{:<36}{:>7.2f}{:>8.2f}{:>+8.2f}\n", routes[i], timings[i].best,
                        timings[i].median, timings[i].best - timings[0].best);
  }
  return text + fmt::format("\nThe process's first build, of the vendor's kernel, took {:.2f}.\n",
                            first_build);
}

}  // namespace lastbit
