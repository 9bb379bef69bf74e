// Build, compile and link. Each waits for the runtime and then calls the program's callback itself,
// as OpenCL allows, because a failed build may be tried again.
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <functional>
#include <span>

#include "layer/layer.hpp"
#include "layer/programs.hpp"
#include "layer/report.hpp"
#include "layer/source_plan.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"
#include "support/text.hpp"

namespace lastbit::layer {
namespace {

constexpr std::array<std::string_view, 5> kOriginNames{"source", "spirv", "lastbit-binary",
                                                       "vendor-binary", "link"};

// Runtimes add these variables' options to every build, behind the layer's back.
constexpr std::array<std::pair<std::string_view, const char*>, 3> kOptionVariables{
    {{kPocl, "POCL_EXTRA_BUILD_FLAGS"},
     {"AMD", "AMD_OCL_BUILD_OPTIONS"},
     {"AMD", "AMD_OCL_BUILD_OPTIONS_APPEND"}}};
constexpr const char* kIntelsFastMath = "CL_CONFIG_USE_FAST_RELAXED_MATH";
constexpr std::string_view kExactDivision = "-cl-fp32-correctly-rounded-divide-sqrt";

// The runtime's call, on this program and with these options, which may be null.
using Attempt = std::function<cl_int(cl_program, const char* options)>;

// The build ran, for better or worse. Any other status is a mistake in the call.
bool has_run(cl_int status) {
  return status == CL_SUCCESS || status == CL_BUILD_PROGRAM_FAILURE ||
         status == CL_COMPILE_PROGRAM_FAILURE || status == CL_LINK_PROGRAM_FAILURE;
}

bool has_bad_options(cl_int status) {
  return status == CL_INVALID_BUILD_OPTIONS || status == CL_INVALID_COMPILER_OPTIONS;
}

std::string_view first_error(std::string_view log) {
  const size_t start = log.find("error");
  log.remove_prefix(start == std::string_view::npos ? 0 : start);
  return trim(log.substr(0, std::min<size_t>(log.find('\n'), 300)));
}

// PyOpenCL ends a source with a random name, which is no part of the program.
std::string source_hash(std::string_view given) {
  return hash_of(given.substr(0, given.rfind("\n\n__constant int pyopencl_defeat_cache_")));
}

// Empty for a null pointer, which is the runtime's to refuse.
template <typename T>
std::vector<T> list_of(const T* items, cl_uint count) {
  return {items, items + (items == nullptr ? 0 : count)};
}

// One call of clBuildProgram, clCompileProgram or clLinkProgram.
class Job {
 public:
  Job(const Layer& layer, std::string_view step, std::vector<cl_device_id> devices,
      const char* options)
      : layer_(layer),
        step_(step),
        devices_(std::move(devices)),
        abilities_(abilities_of(layer, devices_)),
        has_options_(options != nullptr),
        given_(has_options_ ? options : ""),
        parsed_(source::parse_options(given_)) {
    read_option_variables();
  }

  // The program's options, less those that relax the arithmetic.
  std::string own_options() {
    if (!layer_.settings.strict) {
      for (const std::string& option : parsed_.relaxing) findings_.leave(option, kNotStrictCause);
      return given_;
    }
    dropped_ = parsed_.relaxing;
    std::string options = parsed_.without_relaxing;
    // Every device is said to offer it, and one that does not is tried.
    for (size_t at = 0; !abilities_.has_exact_division &&
                        (at = options.find(kExactDivision, at)) != std::string::npos;) {
      options.erase(at, kExactDivision.size());
    }
    return options;
  }

  // Returns whether the link may go on.
  bool take_inputs(const std::vector<cl_program>& inputs) {
    for (cl_program input : inputs) {
      if (is_unseen(layer_, input)) findings_.merge(unseen({}));
      for (cl_device_id device : devices_) findings_.merge(programs::findings(input, device));
    }
    return is_admitted();
  }

  cl_int run(cl_program handle, const Program& program, Headers headers, const Attempt& attempt) {
    findings_.merge(program.findings);
    if (!program.given.empty()) findings_.sources.insert(source_hash(program.given));
    if (program.origin == Origin::source) {
      return run_source(handle, program, std::move(headers), attempt);
    }
    // For a binary, no options means those that it was built with.
    const bool is_ours = program.origin == Origin::spirv || program.origin == Origin::sealed_binary;
    if (!is_ours || (program.origin == Origin::sealed_binary && !has_options_)) {
      return attempt(handle, has_options_ ? given_.c_str() : nullptr);
    }
    if (!is_admitted()) return failure();
    return attempt(handle, (division_option() + own_options()).c_str());
  }

  void finish(cl_program handle, const Program& program, cl_int status) const {
    if (!has_run(status) && !has_bad_options(status)) return;
    for (cl_device_id device : devices_) {
      programs::set_build(handle, device, {given_, findings_, refusal_});
    }
    if (status != CL_SUCCESS) return;
    const std::vector<std::string> kernels = kernels_of(handle);
    tell_left(findings_, {kernels.begin(), kernels.end()});
    if (layer_.settings.report.empty()) return;
    append_to_report(layer_.settings, entry(program, kernels));
  }

 private:
  cl_int run_source(cl_program handle, const Program& program, Headers headers,
                    const Attempt& attempt) {
    cl_context context =
        ask<cl_context>(layer_.next.clGetProgramInfo, handle, CL_PROGRAM_CONTEXT).at(0);
    // A trace gives the names and types of arguments.
    const char* for_trace = layer_.settings.trace.file.empty() ? "" : "-cl-kernel-arg-info ";
    const SourceJob job{context, devices_, abilities_,
                        for_trace + division_option() + own_options(), step_ == "build"};
    SourcePlan plan(layer_, job,
                    Unit(program.given, std::move(headers), parsed_, layer_.settings.strict));
    const auto build = [&](const std::string& text, const std::string& options) {
      cl_program actual = with_text(handle, context, text);
      if (actual == nullptr) return CL_INVALID_OPERATION;
      const cl_int outcome = attempt(actual, options.c_str());
      if (outcome == failure() || has_bad_options(outcome)) programs::spend(handle);
      return outcome;
    };
    // A refused program is left with a stand-in that was never built, so nothing of it can run.
    const auto refuse = [&] {
      programs::spend(handle);
      return with_text(handle, context, program.given) == nullptr ? CL_INVALID_OPERATION
                                                                  : failure();
    };

    findings_.merge(plan.findings());
    if (!is_admitted()) return refuse();
    cl_int status = CL_SUCCESS;
    do {
      status = build(plan.text(), plan.options());
    } while (status == failure() && plan.learn_from(logs(handle)));
    findings_.replaced = plan.findings().replaced;
    findings_.merge({{}, plan.findings().left});
    if (status == CL_SUCCESS || (!has_run(status) && !has_bad_options(status))) return status;

    // If the fault is the program's, this gives it its own log.
    const std::string log = logs(handle);
    status = build(program.given, given_);
    if (status != CL_SUCCESS) return status;
    const char* remedy = dropped_.empty() ? "please report that"
                                          : "if it needs its relaxing options, give --no-strict";
    findings_ = {};
    dropped_ = {};
    const std::vector<std::string> kernels = kernels_of(handle);
    findings_.stop(kWholeProgram,
                   fmt::format("it builds only without lastbit ({}); {}", first_error(log), remedy),
                   {kernels.begin(), kernels.end()});
    return is_admitted() ? status : refuse();
  }

  // The actual program, or a new stand-in if that has another text or cannot be built again.
  // Null if it has kernels, when OpenCL allows no build.
  [[nodiscard]] cl_program with_text(cl_program handle, cl_context context,
                                     const std::string& text) const {
    const std::string hash = hash_of(text);
    if (const Actual actual = programs::actual(handle); actual.text_hash == hash) {
      return actual.handle;
    }
    if (programs::has_kernels(handle)) return nullptr;
    cl_int status = CL_SUCCESS;
    cl_program stand_in = create_from_text(layer_, context, text, &status);
    if (stand_in == nullptr) fail("the runtime made no program (OpenCL error {})", status);
    if (cl_program old = programs::set_stand_in(handle, {stand_in, hash})) {
      layer_.next.clReleaseProgram(old);
    }
    return stand_in;
  }

  bool is_admitted() {
    refusal_ = refusal_for(layer_.settings, findings_);
    return refusal_.empty();
  }

  [[nodiscard]] cl_int failure() const {
    return step_ == "compile" ? CL_COMPILE_PROGRAM_FAILURE : CL_BUILD_PROGRAM_FAILURE;
  }

  void read_option_variables() {
    const auto found = [&](const std::string& option, const char* name) {
      const std::string cause = fmt::format("{} adds it to every build; unset that", name);
      layer_.settings.strict ? findings_.stop(option, cause) : findings_.leave(option, cause);
    };
    for (const auto& [platform, name] : kOptionVariables) {
      if (!has_platform(platform)) continue;
      const source::BuildOptions added = source::parse_options(variable(name));
      for (const std::string& option : added.relaxing) found(option, name);
      parsed_.preamble += added.preamble;
      parsed_.folders.insert(parsed_.folders.end(), added.folders.begin(), added.folders.end());
    }
    if (abilities_.has_intel_cpu &&
        is_any(lower_case(variable(kIntelsFastMath)), {"1", "true", "yes", "on"})) {
      found("-cl-fast-relaxed-math", kIntelsFastMath);
    }
  }

  [[nodiscard]] bool has_platform(std::string_view name) const {
    return std::ranges::any_of(
        devices_, [&](cl_device_id device) { return is_of_platform(layer_, device, name); });
  }

  [[nodiscard]] std::string division_option() const {
    return layer_.settings.strict && abilities_.has_exact_division
               ? fmt::format("-DLBI_ROUNDS_DIVIDE_SQRT {} ", kExactDivision)
               : "";
  }

  [[nodiscard]] std::string logs(cl_program handle) const {
    std::string all;
    for (cl_device_id device : devices_) {
      all += ask_text(layer_.next.clGetProgramBuildInfo, programs::actual(handle).handle, device,
                      CL_PROGRAM_BUILD_LOG);
    }
    return all;
  }

  [[nodiscard]] std::vector<std::string> kernels_of(cl_program handle) const {
    if (step_ == "compile") return {};
    cl_program actual = programs::actual(handle).handle;
    return split(ask_text(layer_.next.clGetProgramInfo, actual, CL_PROGRAM_KERNEL_NAMES), ';');
  }

  [[nodiscard]] nlohmann::json entry(const Program& program,
                                     const std::vector<std::string>& kernels) const {
    std::vector<std::string> devices;
    devices.reserve(devices_.size());
    for (cl_device_id device : devices_) {
      devices.emplace_back(trim(ask_text(layer_.next.clGetDeviceInfo, device, CL_DEVICE_NAME)));
    }
    std::map<std::string, Names> left;
    for (const auto& [cause, uses] : findings_.left) {
      for (const auto& [name, affected] : uses) left[cause].insert(name);
    }
    return {{"process", program_invocation_short_name},
            {"pid", getpid()},
            {"step", step_},
            {"origin", kOriginNames.at(static_cast<size_t>(program.origin))},
            {"hash", program.given.empty() ? "" : hash_of(program.given)},
            {"kernels", kernels},
            {"devices", devices},
            {"profile", facts_of(abilities_.profile).name},
            {"strict", layer_.settings.strict},
            {"options", given_},
            {"dropped_options", dropped_},
            {"replaced", findings_.replaced},
            {"left", left}};
  }

  const Layer& layer_;
  std::string_view step_;
  std::vector<cl_device_id> devices_;
  Abilities abilities_;
  bool has_options_;
  std::string given_;
  source::BuildOptions parsed_;
  std::vector<std::string> dropped_;
  Findings findings_;
  std::string refusal_;
};

cl_int build_or_compile(const Layer& layer, std::string_view step, cl_program handle,
                        std::vector<cl_device_id> devices, const char* options, Headers headers,
                        const Attempt& attempt) {
  const std::shared_ptr<const Program> program = programs::find(handle);
  // One that the layer never saw is stopped when a kernel of it is launched.
  if (!program) return attempt(handle, options);
  if (devices.empty()) {
    devices = ask<cl_device_id>(layer.next.clGetProgramInfo, handle, CL_PROGRAM_DEVICES);
  }
  Job job(layer, step, std::move(devices), options);
  const cl_int status = job.run(handle, *program, std::move(headers), attempt);
  job.finish(handle, *program, status);
  return status;
}

}  // namespace

cl_int build_program(const Layer& layer, cl_program program, cl_uint count,
                     const cl_device_id* devices, const char* options, Notify notify, void* data) {
  if (notify == nullptr && data != nullptr) return CL_INVALID_VALUE;
  const auto attempt = [&](cl_program actual, const char* all) {
    return layer.next.clBuildProgram(actual, count, devices, all, nullptr, nullptr);
  };
  const cl_int status =
      build_or_compile(layer, "build", program, list_of(devices, count), options, {}, attempt);
  if (has_run(status)) call_back(notify, program, data);
  return status;
}

cl_int compile_program(const Layer& layer, cl_program program, cl_uint count,
                       const cl_device_id* devices, const char* options, cl_uint header_count,
                       const cl_program* headers, const char** header_names, Notify notify,
                       void* data) {
  if (notify == nullptr && data != nullptr) return CL_INVALID_VALUE;
  Headers texts;
  for (cl_uint i = 0; headers != nullptr && header_names != nullptr && i < header_count; ++i) {
    const std::shared_ptr<const Program> header = programs::find(headers[i]);
    if (header && header_names[i] != nullptr) texts.emplace(header_names[i], header->given);
  }
  const auto attempt = [&](cl_program actual, const char* all) {
    return layer.next.clCompileProgram(actual, count, devices, all, header_count, headers,
                                       header_names, nullptr, nullptr);
  };
  const cl_int status = build_or_compile(layer, "compile", program, list_of(devices, count),
                                         options, std::move(texts), attempt);
  if (has_run(status)) call_back(notify, program, data);
  return status;
}

cl_program link_program(const Layer& layer, cl_context context, cl_uint count,
                        const cl_device_id* devices, const char* options, cl_uint input_count,
                        const cl_program* inputs, Notify notify, void* data, cl_int* error) {
  const std::vector<cl_device_id> listed = list_of(devices, count);
  Job job(layer, "link",
          listed.empty()
              ? ask<cl_device_id>(layer.next.clGetContextInfo, context, CL_CONTEXT_DEVICES)
              : listed,
          options);
  std::vector<cl_program> actual = list_of(inputs, input_count);
  if (!job.take_inputs(actual)) return no_program(CL_INVALID_OPERATION, error);
  for (cl_program& input : actual) input = programs::actual(input).handle;
  const std::string own = job.own_options();
  cl_int status = CL_SUCCESS;
  const auto link = [&](Notify runtimes_notify, void* its_data) {
    return layer.next.clLinkProgram(context, count, devices, own.c_str(), input_count,
                                    actual.empty() ? inputs : actual.data(), runtimes_notify,
                                    its_data, &status);
  };
  cl_program handle = link(nullptr, notify == nullptr ? data : nullptr);
  // PoCL returns no program from a link that fails, and only a callback can see its log.
  const bool is_runtimes_to_tell = handle == nullptr && notify != nullptr && has_run(status);
  if (is_runtimes_to_tell) handle = link(notify, data);
  if (error != nullptr) *error = status;
  const Program program{.origin = Origin::link};
  programs::add(handle, program);
  job.finish(handle, program, status);
  if (has_run(status) && !is_runtimes_to_tell) call_back(notify, handle, data);
  return handle;
}

}  // namespace lastbit::layer
