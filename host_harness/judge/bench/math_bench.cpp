#include "bench/math_bench.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "bench/attached_layer.hpp"
#include "families/generic.hpp"
#include "layer/variables.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"
#include "support/progress.hpp"

namespace lastbit {
namespace {

// Whose code a contender runs.
enum class Maker : std::uint8_t { layer, ours, runtime, nofp64, against };

struct Contender {
  std::string_view name;
  Maker maker;
  std::size_t lanes = 1;
};

constexpr auto kContenders = std::to_array<Contender>({
    {"run", Maker::layer},
    {"run8", Maker::layer, 8},
    {"ours", Maker::ours},
    {"builtin", Maker::runtime},
    {"builtin8", Maker::runtime, 8},
    {"ours8", Maker::ours, 8},
    {"ours_any_bits", Maker::ours},  // On inputs spread over all bit patterns.
    {"nofp64", Maker::nofp64},
    {"copy", Maker::runtime},  // No function: the memory limit.
    {"against", Maker::against},
    {"against8", Maker::against, 8},
});

std::string symbol_of(const Target& target) {
  return fmt::format("lb_{}_{}", target.function->name, target.format.name);
}

std::string bench_name(const Target& target, const Contender& contender) {
  if (contender.name == "copy") return "bench_copy";
  return fmt::format("bench_{}_{}", target.function->name, contender.lanes);
}

std::string kernel_source(const Target& target, const Contender& contender) {
  const Function& function = *target.function;
  const std::string width = contender.lanes == 1 ? "" : fmt::to_string(contender.lanes);
  const std::string type = (target.format == kF64 ? "double" : "float") + width;
  const bool second_is_int =
      function.shape == Shape::WITH_INT || function.shape == Shape::WITH_SIGN;
  const std::string second_type = second_is_int ? "int" + width : type;
  const char second = second_is_int ? 'n' : 'y';
  std::string call =
      function.call(contender.lanes == 1 ? symbol_of(target) : fmt::format("lb_{}", function.name));
  const bool is_unedited = contender.maker == Maker::runtime || contender.maker == Maker::layer;
  if (is_unedited && function.has_builtin()) call = function.builtin_call();
  const bool is_copy = contender.name == "copy";
  return fmt::format(
      "{0}kernel void {1}(global {2}* restrict out, global const {2}* restrict xs,\n"
      "                   global {3}* restrict ys) {{\n"
      "  const size_t i = get_global_id(0);\n"
      "  const {2} x = xs[i];\n"
      "  {3} {4}{5};\n"
      "  out[i] = {6};{7}\n"
      "}}\n",
      target.format == kF64 ? "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" : "",
      bench_name(target, contender), type, second_type, second,
      target.has_y() && !is_copy ? " = ys[i]" : "", is_copy ? "x" : call,
      function.results() == 2 && !is_copy ? fmt::format(" ys[i] = {};", second) : "");
}

Path module_in(const Path& folder, Profile profile) {
  return folder / fmt::format("{}.spv", facts_of(profile).module);
}

cl::Program build_by(Maker maker, const Device& device, Profile profile, const Path& against,
                     const std::string& kernels) {
  if (maker == Maker::runtime) return build_source(device, kernels);
  if (maker != Maker::against) {
    return build_with_library(device, maker == Maker::nofp64 ? Profile::nofp64 : profile, kernels);
  }
  // By the same steps as ours, which decide what is inlined.
  const Path own = module_file("");
  setenv("LASTBIT_MODULE_DIR", against.c_str(), 1);
  cl::Program program = build_with_library(device, profile, kernels);
  setenv("LASTBIT_MODULE_DIR", own.c_str(), 1);
  return program;
}

struct Arguments {
  cl::Buffer x;
  cl::Buffer y;
};

Arguments upload(const Device& device, const Target& target, const Family& family) {
  std::vector<Bits> x(family.size);
  std::vector<Bits> y(family.size);
  family.fill(0, x, y);
  const auto copy_of = [&](auto words) {
    return cl::Buffer(device.context, CL_MEM_COPY_HOST_PTR, std::span(words).size_bytes(),
                      words.data());
  };
  const auto buffer = [&](const std::vector<Bits>& words, bool is_wide) {
    return is_wide ? copy_of(words) : copy_of(std::vector<cl_uint>(words.begin(), words.end()));
  };
  const bool is_wide = target.format == kF64;
  return {buffer(x, is_wide), buffer(y, is_wide && !target.takes_int())};
}

FunctionTimings time_one(const Device& device, const cl_icd_dispatch& layer, const Target& target,
                         const std::vector<Contender>& entered,
                         const std::map<Maker, cl::Program>& programs, double seconds) {
  // A program for each function, since the layer treats one with many calls in another way.
  std::string source;
  for (const Contender& contender : entered) {
    if (contender.maker == Maker::layer) source += kernel_source(target, contender);
  }
  const auto run = build_under(layer, device.context, source);

  const Arguments everyday = upload(device, target, everyday_inputs(target, kBenchValues));
  const Arguments any_bits =
      upload(device, target, random_inputs(target, whole_format(target.format), kBenchValues));
  const cl::Buffer out(device.context, CL_MEM_READ_WRITE, kBenchValues * target.format.width / 8);
  const cl::CommandQueue queue = device.new_queue();
  std::vector<std::function<void()>> runs;
  for (const Contender& contender : entered) {
    const Arguments& arguments = contender.name == "ours_any_bits" ? any_bits : everyday;
    // The layer launches its own kernels, since it chooses their local size.
    const bool is_run = contender.maker == Maker::layer;
    const cl_icd_dispatch& calls = is_run ? layer : runtime_calls(device.handle);
    const std::shared_ptr<_cl_kernel> kernel(
        calls.clCreateKernel(is_run ? run.get() : programs.at(contender.maker)(),
                             bench_name(target, contender).c_str(), nullptr),
        calls.clReleaseKernel);
    cl::Kernel handle(kernel.get(), true);
    handle.setArg(0, out);
    handle.setArg(1, arguments.x);
    handle.setArg(2, arguments.y);
    runs.emplace_back([&queue, &calls, kernel, items = kBenchValues / contender.lanes] {
      const cl_int status = calls.clEnqueueNDRangeKernel(queue(), kernel.get(), 1, nullptr, &items,
                                                         nullptr, 0, nullptr, nullptr);
      if (status != CL_SUCCESS) fail("a launch failed with OpenCL error {}", status);
      queue.finish();
    });
  }

  FunctionTimings found{.function = target.function, .timings = {}};
  const std::vector<Timing> timings = time_interleaved(runs, seconds);
  constexpr double kScale = 1e9 / kBenchValues;
  for (std::size_t i = 0; i < entered.size(); ++i) {
    found.timings[entered[i].name] = {timings[i].best * kScale, timings[i].median * kScale};
  }
  return found;
}

}  // namespace

std::vector<FunctionTimings> time_functions(const Device& device, Profile profile,
                                            std::span<const Target> targets, const Path& against,
                                            double seconds) {
  const std::string other_module = against.empty() ? "" : read_file(module_in(against, profile));
  const auto contenders_for = [&](const Target& target) {
    std::vector<Contender> entered(kContenders.begin(), kContenders.end());
    std::erase_if(entered, [&](const Contender& one) {
      if (one.maker == Maker::runtime) return one.name != "copy" && !target.function->has_builtin();
      if (one.maker == Maker::nofp64) return profile != Profile::default_ || target.format != kF32;
      return one.maker == Maker::against &&
             other_module.find(symbol_of(target) + '\0') == std::string::npos;
    });
    return entered;
  };
  std::map<Maker, std::map<std::string, std::string>> kernels;
  for (const Target& target : targets) {
    for (const Contender& contender : contenders_for(target)) {
      kernels[contender.maker][bench_name(target, contender)] = kernel_source(target, contender);
    }
  }
  if (!against.empty() && !kernels.contains(Maker::against)) {
    fail("'{}' has none of these functions", module_in(against, profile).string());
  }
  kernels.erase(Maker::layer);
  std::map<Maker, cl::Program> programs;
  for (const auto& [maker, by_name] : kernels) {
    std::string source;
    for (const auto& [name, kernel] : by_name) source += kernel;
    programs[maker] = build_by(maker, device, profile, against, source);
  }

  setenv(layer::kProfileVariable, std::string(facts_of(profile).name).c_str(), 1);
  const cl_icd_dispatch& layer = *attach_layer(layer_file(), runtime_calls(device.handle));

  std::vector<FunctionTimings> rows;
  Progress progress("bench", 0, targets.size());
  for (const Target& target : targets) {
    rows.push_back(time_one(device, layer, target, contenders_for(target), programs, seconds));
    progress.show(rows.size());
  }
  return rows;
}

}  // namespace lastbit
