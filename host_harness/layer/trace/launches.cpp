// Kernels' arguments, which OpenCL does not give back, and their launches.
#include <map>

#include "layer/programs.hpp"
#include "layer/trace/command.hpp"
#include "support/lines.hpp"
#include "support/locked.hpp"

namespace lastbit::layer::trace {
namespace {

struct Argument {
  std::string bytes = {};  // As the program gave them.
  size_t local_bytes = 0;  // If it gave only a size.
  const void* svm = nullptr;
  std::string sampler = {};
};

struct Kernel {
  std::size_t holds = 1;
  std::map<cl_uint, Argument> arguments;
  std::vector<const void*> other_svm;  // What it may reach through pointers.
};

struct Kernels : std::map<cl_kernel, Kernel> {};
struct SamplerHolds : std::map<const void*, std::size_t> {};
struct LaunchCounts : std::map<std::pair<std::string, std::string>, std::uint64_t> {};

// Empty if it is not a sampler.
std::string sampler_text(const Layer& layer, const void* handle) {
  if (!Locked<SamplerHolds>()->contains(handle)) return {};
  const auto setting = [&](cl_sampler_info name) {
    return ask_one<cl_uint>(asker<&Calls::clGetSamplerInfo>(layer),
                            static_cast<cl_sampler>(const_cast<void*>(handle)), name);
  };
  constexpr std::array kAddressing{"none", "clamp to edge", "clamp", "repeat", "mirrored repeat"};
  return fmt::format(
      "{}, {}, {}", setting(CL_SAMPLER_NORMALIZED_COORDS) != 0 ? "normalised" : "unnormalised",
      kAddressing.at((setting(CL_SAMPLER_ADDRESSING_MODE) - CL_ADDRESS_NONE) % kAddressing.size()),
      setting(CL_SAMPLER_FILTER_MODE) == CL_FILTER_LINEAR ? "linear" : "nearest");
}

cl_sampler held_once(cl_sampler sampler) {
  if (sampler != nullptr) Locked<SamplerHolds>()->insert_or_assign(sampler, 1);
  return sampler;
}

// An argument as the trace has it, and its memory if it has any.
struct Described {
  Json fields = Json::object();
  std::optional<Region> region = {};
};

void take_memory(Described& described, const void* handle, const std::string& type) {
  described.region = whole_of(handle);
  if (!described.region) {
    described.fields["unseen"] = true;
    return;
  }
  Memory& memory = described.region->memory;
  if (memory.kind != Memory::Kind::image && !type.empty()) {
    memory.type = type;
    note_type(memory, type);
  }
  described.fields.update(described.region->fields());
  if (memory.handle != handle) {
    described.fields["offset"] =
        static_cast<const char*>(handle) - static_cast<char*>(memory.handle);
  }
}

// Their names and types are empty if the runtime does not know them.
Findings::Parameters parameters_of(const Layer& layer, cl_kernel kernel) {
  const auto get = asker<&Calls::clGetKernelArgInfo>(layer);
  Findings::Parameters all(
      ask_one<cl_uint>(asker<&Calls::clGetKernelInfo>(layer), kernel, CL_KERNEL_NUM_ARGS));
  for (cl_uint i = 0; i < all.size(); ++i) {
    std::string type = ask_text(get, kernel, i, CL_KERNEL_ARG_TYPE_NAME);
    replace_all(type, "unsigned ", "u");
    replace_all(type, " *", "*");
    if ((ask_one<cl_kernel_arg_type_qualifier>(get, kernel, i, CL_KERNEL_ARG_TYPE_QUALIFIER) &
         CL_KERNEL_ARG_TYPE_PIPE) != 0) {
      type.insert(0, "pipe ");
    }
    all[i] = {ask_text(get, kernel, i, CL_KERNEL_ARG_NAME), type};
  }
  return all;
}

// Puts them among the findings, which travel with the program's binary.
void note_parameters(const Layer& layer, cl_program program) {
  const auto get = asker<&Calls::clGetProgramInfo>(layer);
  for (cl_device_id device : ask<cl_device_id>(get, program, CL_PROGRAM_DEVICES)) {
    std::optional<Build> build = programs::build(program, device);
    if (!build || !build->findings.parameters.empty()) continue;
    for (const std::string& name : split(ask_text(get, program, CL_PROGRAM_KERNEL_NAMES), ';')) {
      cl_kernel kernel = untraced<&Calls::clCreateKernel>(layer, program, name.c_str(), nullptr);
      if (kernel == nullptr) continue;
      build->findings.parameters[name] = parameters_of(layer, kernel);
      untraced<&Calls::clReleaseKernel>(layer, kernel);
    }
    programs::set_build(program, device, *build);
  }
}

Described describe(const std::string& name, const std::string& type, cl_uint index,
                   const Kernel& state) {
  const bool is_memory =
      type.ends_with('*') || type.starts_with("image") || type.starts_with("pipe ");
  Described described;
  described.fields = {{"name", name}, {"type", type}};
  if (!state.arguments.contains(index)) {  // An extension's call has set it.
    described.fields["unseen"] = true;
    return described;
  }
  const Argument& argument = state.arguments.at(index);
  const void* handle = argument.svm != nullptr
                           ? argument.svm
                           : handle_in(argument.bytes.size(), argument.bytes.data());
  const std::optional<Region> region = whole_of(handle);
  const bool is_object = region && region->memory.kind != Memory::Kind::svm;
  if (!argument.sampler.empty()) {
    described.fields["sampler"] = argument.sampler;
  } else if (argument.svm != nullptr || is_object || (is_memory && handle != nullptr)) {
    take_memory(described, handle, type);
  } else if (argument.local_bytes != 0) {
    described.fields["local"] = argument.local_bytes;
  } else {
    described.fields["value"] = hex_of(argument.bytes);
  }
  return described;
}

Json origin_of(const Build& build, const std::string& name) {
  Json fields{{"sources", build.findings.sources}, {"options", build.options}};
  for (const auto& [cause, uses] : build.findings.left) {
    for (const auto& [use, kernels] : uses) {
      if (kernels.empty() || kernels.contains(name)) fields["left"][cause].push_back(use);
    }
  }
  return fields;
}

struct Range {
  cl_uint dimensions;
  const size_t* offset;
  const size_t* global;
  const size_t* local;

  [[nodiscard]] std::vector<size_t> list(const size_t* sizes) const {
    return {sizes, sizes + (sizes == nullptr ? 0 : dimensions)};
  }
};

cl_int record_launch(const Layer& layer, cl_kernel kernel, const Range& range, const Order& order,
                     const std::function<cl_int(cl_event*)>& enqueue) {
  const auto get = asker<&Calls::clGetKernelInfo>(layer);
  const std::string name = ask_text(get, kernel, CL_KERNEL_FUNCTION_NAME);
  if (name.empty()) return enqueue(order.event);
  const Kernel state = (*Locked<Kernels>())[kernel];
  Command command(layer, order);
  const Build build =
      programs::build(ask_one<cl_program>(get, kernel, CL_KERNEL_PROGRAM), command.device())
          .value_or(Build{});
  const auto& noted = build.findings.parameters;
  std::vector<Described> arguments;
  for (const auto& [parameter, type] :
       noted.contains(name) ? noted.at(name) : parameters_of(layer, kernel)) {
    arguments.push_back(describe(parameter, type, arguments.size(), state));
  }
  for (const void* address : state.other_svm) take_memory(arguments.emplace_back(), address, "");

  const std::uint64_t count = ++(*Locked<LaunchCounts>())[{layer.settings.trace.file, name}];
  const bool keep = layer.settings.trace.keep == LaunchName{name, count};
  const auto read_all = [&](const char* when) {
    for (auto& [fields, region] : arguments) {
      if (region) fields[when] = command.contents(*region, keep);
    }
  };
  read_all("before");
  // This names the kernel if it never returns.
  record(layer, "start", {{"kernel", name}});
  if (const cl_int status = command.run(enqueue); status != CL_SUCCESS) {
    record(layer, "refusal", {{"kernel", name}, {"error", status}});
    return status;
  }
  read_all("after");

  Json launch{{"kernel", name},
              {"count", count},
              {"device", label_of(layer, command.device())},
              {"global", range.list(range.global)},
              {"local", range.list(range.local)},
              {"offset", range.list(range.offset)},
              {"arguments", Json::array()}};
  for (Described& argument : arguments) launch["arguments"].push_back(std::move(argument.fields));
  launch.update(origin_of(build, name));
  record(layer, "launch", launch);
  return CL_SUCCESS;
}

}  // namespace

cl_sampler new_sampler(const Layer& layer, cl_context context, cl_bool normalised,
                       cl_addressing_mode addressing, cl_filter_mode filter, cl_int* error) {
  return held_once(
      untraced<&Calls::clCreateSampler>(layer, context, normalised, addressing, filter, error));
}

cl_sampler new_sampler_with_properties(const Layer& layer, cl_context context,
                                       const cl_sampler_properties* properties, cl_int* error) {
  return held_once(
      untraced<&Calls::clCreateSamplerWithProperties>(layer, context, properties, error));
}

cl_int hold_sampler(const Layer& layer, cl_sampler sampler) {
  if (sampler != nullptr) ++(*Locked<SamplerHolds>())[sampler];
  return untraced<&Calls::clRetainSampler>(layer, sampler);
}

cl_int drop_sampler(const Layer& layer, cl_sampler sampler) {
  if (const Locked<SamplerHolds> holds; (*holds)[sampler]-- <= 1) holds->erase(sampler);
  return untraced<&Calls::clReleaseSampler>(layer, sampler);
}

cl_int program_info(const Layer& layer, cl_program program, cl_program_info name, size_t room,
                    void* value, size_t* size) {
  if (name == CL_PROGRAM_BINARY_SIZES) note_parameters(layer, program);
  return untraced<&Calls::clGetProgramInfo>(layer, program, name, room, value, size);
}

cl_kernel copy_kernel(const Layer& layer, cl_kernel kernel, cl_int* error) {
  cl_kernel copy = untraced<&Calls::clCloneKernel>(layer, kernel, error);
  if (copy == nullptr) return nullptr;
  const Locked<Kernels> kernels;
  ((*kernels)[copy] = (*kernels)[kernel]).holds = 1;
  return copy;
}

cl_int hold_kernel(const Layer& layer, cl_kernel kernel) {
  ++(*Locked<Kernels>())[kernel].holds;
  return untraced<&Calls::clRetainKernel>(layer, kernel);
}

cl_int drop_kernel(const Layer& layer, cl_kernel kernel) {
  if (const Locked<Kernels> kernels; --(*kernels)[kernel].holds == 0) kernels->erase(kernel);
  return untraced<&Calls::clReleaseKernel>(layer, kernel);
}

cl_int set_argument(const Layer& layer, cl_kernel kernel, cl_uint index, size_t size,
                    const void* value) {
  const cl_int status = untraced<&Calls::clSetKernelArg>(layer, kernel, index, size, value);
  if (status != CL_SUCCESS) return status;
  Argument argument{.local_bytes = value == nullptr ? size : 0};
  if (value != nullptr) argument.bytes.assign(static_cast<const char*>(value), size);
  argument.sampler = sampler_text(layer, handle_in(size, value));
  (*Locked<Kernels>())[kernel].arguments[index] = std::move(argument);
  return status;
}

cl_int set_svm_argument(const Layer& layer, cl_kernel kernel, cl_uint index, const void* address) {
  const cl_int status = untraced<&Calls::clSetKernelArgSVMPointer>(layer, kernel, index, address);
  if (status == CL_SUCCESS) (*Locked<Kernels>())[kernel].arguments[index] = {.svm = address};
  return status;
}

cl_int set_exec_info(const Layer& layer, cl_kernel kernel, cl_kernel_exec_info name, size_t size,
                     const void* value) {
  const cl_int status = untraced<&Calls::clSetKernelExecInfo>(layer, kernel, name, size, value);
  if (status == CL_SUCCESS && name == CL_KERNEL_EXEC_INFO_SVM_PTRS) {
    const auto* addresses = static_cast<const void* const*>(value);
    const size_t count = size / sizeof(void*);
    (*Locked<Kernels>())[kernel].other_svm.assign(addresses, addresses + count);
  }
  return status;
}

cl_int launch_range(const Layer& layer, cl_command_queue queue, cl_kernel kernel,
                    cl_uint dimensions, const size_t* offset, const size_t* global,
                    const size_t* local, cl_uint count, const cl_event* waits, cl_event* event) {
  return record_launch(layer, kernel, {dimensions, offset, global, local},
                       {queue, count, waits, event}, [&](cl_event* own) {
                         return untraced<&Calls::clEnqueueNDRangeKernel>(layer, queue, kernel,
                                                                         dimensions, offset, global,
                                                                         local, count, waits, own);
                       });
}

cl_int launch_task(const Layer& layer, cl_command_queue queue, cl_kernel kernel, cl_uint count,
                   const cl_event* waits, cl_event* event) {
  const size_t one = 1;
  return record_launch(
      layer, kernel, {1, nullptr, &one, &one}, {queue, count, waits, event}, [&](cl_event* own) {
        return untraced<&Calls::clEnqueueTask>(layer, queue, kernel, count, waits, own);
      });
}

}  // namespace lastbit::layer::trace
