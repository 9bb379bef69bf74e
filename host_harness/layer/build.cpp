// Build, compile and link. Each waits for the runtime and then calls the program's callback itself,
// as OpenCL allows, because a failed build may be tried again.
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <span>

#include "layer/layer.hpp"
#include "layer/programs.hpp"
#include "layer/report.hpp"
#include "support/text.hpp"

namespace lastbit::layer {
namespace {

constexpr std::array<std::string_view, 5> kOriginNames{"source", "spirv", "lastbit-binary",
                                                       "vendor-binary", "link"};

// Runtimes add these variables' options to every build, behind the layer's back.
constexpr std::array kOptionVariables{"POCL_EXTRA_BUILD_FLAGS", "AMD_OCL_BUILD_OPTIONS",
                                      "AMD_OCL_BUILD_OPTIONS_APPEND"};

// The runtime's call, with these options.
using Attempt = std::function<cl_int(const std::string& options)>;

// Those of clCompileProgram.
struct Headers {
  std::span<const cl_program> programs{};
  const char** names = nullptr;
};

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

// The names that an error in the log quotes.
Names blamed_in(std::string_view log, const Names& vocabulary) {
  Names blamed;
  for (size_t at = log.find("error"); at != std::string_view::npos; at = log.find("error", at)) {
    const std::string_view line = log.substr(at, log.find('\n', at) - at);
    // PoCL's builtins are macros for _cl_NAME.
    for (const char* opening : {"'", "'_cl_"}) {
      for (const std::string& name : names_after(opening, line)) {
        if (vocabulary.contains(name)) blamed.insert(name);
      }
    }
    at += line.size();
  }
  return blamed;
}

std::string definitions(std::string_view prefix, const Names& names) {
  std::string options;
  for (const std::string& name : names) options += fmt::format("-D{}{} ", prefix, name);
  return options;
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
        given_(options == nullptr ? "" : options),
        parsed_(parse_options(given_)) {
    for (const char* name : kOptionVariables) {
      for (const std::string& option : parse_options(variable(name)).relaxing) {
        findings_.leave(option, fmt::format("{} adds it to every build", name));
      }
    }
  }

  // The program's options, less those that relax the arithmetic.
  std::string own_options() {
    if (!layer_.settings.strict) {
      for (const std::string& option : parsed_.relaxing) findings_.leave(option, kNotStrictCause);
      return given_;
    }
    dropped_ = parsed_.relaxing;
    return parsed_.without_relaxing;
  }

  void take_findings_of(cl_program input) {
    for (cl_device_id device : devices_) findings_.merge(programs::findings(input, device));
  }

  cl_int run(cl_program handle, const Program& program, const Headers& headers,
             const Attempt& attempt) {
    findings_.merge(program.findings);
    if (program.origin == Origin::source) return run_source(handle, program, headers, attempt);
    if (program.origin == Origin::vendor_binary) return attempt(given_);
    return attempt((program.origin == Origin::spirv ? division_option() : "") + own_options());
  }

  void finish(cl_program handle, const Program& program, cl_int status) const {
    if (!has_run(status) && !has_bad_options(status)) return;
    for (cl_device_id device : devices_) programs::set_build(handle, device, {given_, findings_});
    if (status != CL_SUCCESS) return;
    tell_left(findings_);
    if (!layer_.settings.report.empty()) append_to_report(layer_.settings, entry(handle, program));
  }

 private:
  cl_int run_source(cl_program handle, const Program& program, const Headers& headers,
                    const Attempt& attempt) {
    const Mentions mentions = read_sources(program, headers.programs);
    const Names selected = select(mentions, layer_.library);
    findings_.merge(audit(mentions, selected, layer_.library, layer_.settings, abilities_));

    // The layer's options go first, where an unfinished one of the program's cannot swallow them.
    const std::string options =
        fmt::format("-DLB_STANDARD_NAMES -DLB_ALLOW_VENDOR {}{}{}{}",
                    layer_.settings.strict ? "-DLB_STRICT " : "",
                    layer_.settings.nofp64 ? "-DLB_NOFP64 " : "", division_option(), own_options());
    const bool needs_trial = !abilities_.builds_again && may_need_correction(mentions, selected);
    const auto logged_attempt = [&](const std::string& all) {
      if (needs_trial && fails_on_trial(handle, headers, all)) return CL_BUILD_PROGRAM_FAILURE;
      const cl_int outcome = attempt(all);
      if (outcome != CL_SUCCESS) log_ = logs(handle);
      return outcome;
    };
    const cl_int status =
        run_selected(selected, own_overloads(mentions, selected), options, logged_attempt);
    if (status == CL_SUCCESS || (!has_run(status) && !has_bad_options(status))) return status;

    // If the fault is the program's, this gives it its own log.
    findings_ = {};
    dropped_ = {};
    findings_.leave("a whole program",
                    fmt::format("it does not build with lastbit ({})", first_error(log_)));
    return attempt(given_);
  }

  static bool may_need_correction(const Mentions& mentions, const Names& selected) {
    return mentions.pastes || !mentions.unread_includes.empty() ||
           std::ranges::any_of(selected,
                               [&](const auto& name) { return mentions.declared.contains(name); });
  }

  // Compiles a copy, so that a failure does not spend the program's one build.
  bool fails_on_trial(cl_program handle, const Headers& headers, const std::string& options) {
    const cl_icd_dispatch& next = layer_.next;
    const std::string source = ask_text(next.clGetProgramInfo, handle, CL_PROGRAM_SOURCE);
    const char* text = source.c_str();
    cl_context context = ask<cl_context>(next.clGetProgramInfo, handle, CL_PROGRAM_CONTEXT).at(0);
    const std::unique_ptr<_cl_program, decltype(next.clReleaseProgram)> copy(
        next.clCreateProgramWithSource(context, 1, &text, nullptr, nullptr), next.clReleaseProgram);
    const cl_int status = next.clCompileProgram(
        copy.get(), devices_.size(), devices_.data(), options.c_str(), headers.programs.size(),
        headers.programs.data(), headers.names, nullptr, nullptr);
    if (status != CL_COMPILE_PROGRAM_FAILURE) return false;
    log_ = logs(copy.get());
    return true;
  }

  // Before OpenCL C 1.2, ours would win over these with no error to show it.
  [[nodiscard]] Names own_overloads(const Mentions& mentions, const Names& selected) const {
    const bool is_old = given_.find("-cl-std=CL1.1") != std::string::npos ||
                        given_.find("-cl-std=CL1.0") != std::string::npos;
    Names own;
    if (is_old && mentions.words.contains("overloadable")) {
      std::ranges::set_intersection(mentions.declared, selected, std::inserter(own, own.end()));
    }
    return own;
  }

  // The compiler corrects the scan: its log shows a name that was missed, or that is the program's.
  cl_int run_selected(const Names& selected, Names own, const std::string& options,
                      const Attempt& attempt) {
    std::string selection = "-DLBI_SELECTED " + definitions("LBI_USE_", selected);
    for (;;) {
      for (const std::string& name : own) {
        findings_.replaced.erase(name);
        findings_.leave(name, "the program has a meaning of its own for that name");
      }
      const cl_int status = attempt(
          fmt::format("-DLBI_LAYER {}{}{}", selection, definitions("LB_OWN_", own), options));
      if (status == CL_SUCCESS || !has_run(status)) return status;
      if (!selection.empty() && Library::lacked_a_name(log_)) {
        findings_.leave("names that the layer could not see",
                        "the program was given all of lastbit, but not checked for other faults");
        selection.clear();
        continue;
      }
      const size_t known = own.size();
      own.merge(blamed_in(log_, layer_.library.vocabulary()));
      if (own.size() == known) return status;
    }
  }

  [[nodiscard]] Mentions read_sources(const Program& program,
                                      std::span<const cl_program> headers) const {
    std::vector<std::string> texts{program.given};
    for (cl_program header : headers) {
      if (const auto known = programs::find(header)) texts.push_back(known->given);
    }
    for (std::string& text : texts) text = without_contraction(text);
    return scan({texts.begin(), texts.end()}, parsed_);
  }

  [[nodiscard]] std::string division_option() const {
    return layer_.settings.strict && abilities_.has_exact_division
               ? "-DLBI_ROUNDS_DIVIDE_SQRT -cl-fp32-correctly-rounded-divide-sqrt "
               : "";
  }

  [[nodiscard]] std::string logs(cl_program handle) const {
    std::string all;
    for (cl_device_id device : devices_) {
      all += ask_text(layer_.next.clGetProgramBuildInfo, handle, device, CL_PROGRAM_BUILD_LOG);
    }
    return all;
  }

  [[nodiscard]] ReportEntry entry(cl_program handle, const Program& program) const {
    std::vector<std::string> kernels;
    const std::string names = step_ == "compile" ? ""
                                                 : ask_text(layer_.next.clGetProgramInfo, handle,
                                                            CL_PROGRAM_KERNEL_NAMES);
    for (size_t at = 0; at < names.size(); at += kernels.back().size() + 1) {
      kernels.push_back(names.substr(at, names.find(';', at) - at));
    }
    std::vector<std::string> devices;
    devices.reserve(devices_.size());
    for (cl_device_id device : devices_) {
      devices.emplace_back(trim(ask_text(layer_.next.clGetDeviceInfo, device, CL_DEVICE_NAME)));
    }
    return {.step = step_,
            .origin = kOriginNames.at(static_cast<size_t>(program.origin)),
            .hash = program.given.empty() ? "" : hash_of(program.given),
            .kernels = kernels,
            .devices = devices,
            .profile = layer_.settings.nofp64 || !abilities_.has_double ? "nofp64" : "default",
            .options = given_,
            .dropped_options = dropped_,
            .findings = findings_};
  }

  const Layer& layer_;
  std::string_view step_;
  std::vector<cl_device_id> devices_;
  Abilities abilities_;
  std::string given_;
  BuildOptions parsed_;
  std::vector<std::string> dropped_;
  Findings findings_;
  std::string log_;  // Of the last attempt that failed.
};

cl_int build_or_compile(const Layer& layer, std::string_view step, cl_program handle,
                        std::span<const cl_device_id> devices, const char* options,
                        const Headers& headers, const Attempt& attempt) {
  const std::shared_ptr<const Program> program = programs::find(handle);
  if (!program) return attempt(options == nullptr ? "" : options);
  Job job(layer, step,
          devices.empty()
              ? ask<cl_device_id>(layer.next.clGetProgramInfo, handle, CL_PROGRAM_DEVICES)
              : std::vector(devices.begin(), devices.end()),
          options);
  const cl_int status = job.run(handle, *program, headers, attempt);
  job.finish(handle, *program, status);
  return status;
}

// Empty for a null pointer, which is the runtime's to refuse.
template <typename T>
std::span<const T> list_of(const T* items, cl_uint count) {
  return {items, items == nullptr ? 0 : count};
}

}  // namespace

cl_int build_program(const Layer& layer, cl_program program, cl_uint count,
                     const cl_device_id* devices, const char* options, Notify notify, void* data) {
  if (notify == nullptr && data != nullptr) return CL_INVALID_VALUE;
  const cl_int status = build_or_compile(
      layer, "build", program, list_of(devices, count), options, {}, [&](const std::string& all) {
        return layer.next.clBuildProgram(program, count, devices, all.c_str(), nullptr, nullptr);
      });
  if (notify != nullptr && has_run(status)) notify(program, data);
  return status;
}

cl_int compile_program(const Layer& layer, cl_program program, cl_uint count,
                       const cl_device_id* devices, const char* options, cl_uint header_count,
                       const cl_program* headers, const char** header_names, Notify notify,
                       void* data) {
  if (notify == nullptr && data != nullptr) return CL_INVALID_VALUE;
  const auto attempt = [&](const std::string& all) {
    return layer.next.clCompileProgram(program, count, devices, all.c_str(), header_count, headers,
                                       header_names, nullptr, nullptr);
  };
  const cl_int status =
      build_or_compile(layer, "compile", program, list_of(devices, count), options,
                       {list_of(headers, header_count), header_names}, attempt);
  if (notify != nullptr && has_run(status)) notify(program, data);
  return status;
}

cl_program link_program(const Layer& layer, cl_context context, cl_uint count,
                        const cl_device_id* devices, const char* options, cl_uint input_count,
                        const cl_program* inputs, Notify notify, void* data, cl_int* error) {
  const std::span<const cl_device_id> listed = list_of(devices, count);
  Job job(layer, "link",
          listed.empty()
              ? ask<cl_device_id>(layer.next.clGetContextInfo, context, CL_CONTEXT_DEVICES)
              : std::vector(listed.begin(), listed.end()),
          options);
  for (cl_program input : list_of(inputs, input_count)) job.take_findings_of(input);
  cl_int status = CL_SUCCESS;
  cl_program handle =
      layer.next.clLinkProgram(context, count, devices, job.own_options().c_str(), input_count,
                               inputs, nullptr, notify == nullptr ? data : nullptr, &status);
  if (error != nullptr) *error = status;
  const Program program{.origin = Origin::link};
  programs::add(handle, program);
  job.finish(handle, program, status);
  if (notify != nullptr && has_run(status)) notify(handle, data);
  return handle;
}

}  // namespace lastbit::layer
