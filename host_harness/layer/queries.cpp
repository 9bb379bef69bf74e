// Questions about programs, where the layer's answer is not the runtime's, and its own questions.
#include <cstring>

#include "layer/layer.hpp"
#include "layer/one_device.hpp"
#include "layer/programs.hpp"

namespace lastbit::layer {
namespace {

// CL_PROGRAM_BINARY_SIZES and CL_PROGRAM_BINARIES, with a seal in front of each binary.
cl_int get_binaries(const Layer& layer, cl_program program, cl_program_info name, size_t room,
                    void* value, size_t* size) {
  const auto get = layer.next.clGetProgramInfo;
  cl_program actual = programs::actual(program).handle;
  const auto devices = ask<cl_device_id>(get, actual, CL_PROGRAM_DEVICES);
  std::vector<size_t> sizes = ask<size_t>(get, actual, CL_PROGRAM_BINARY_SIZES);
  if (value == nullptr || sizes.empty() || sizes.size() > devices.size()) {
    return get(actual, name, room, value, size);
  }
  std::vector<std::string> seals(sizes.size());
  for (size_t i = 0; i < sizes.size(); ++i) {
    if (sizes[i] > 0) seals[i] = seal(layer.fingerprint, programs::findings(program, devices[i]));
    sizes[i] += seals[i].size();
  }
  if (name == CL_PROGRAM_BINARY_SIZES) {
    return answer(bytes_of(sizes.data(), sizes.size()), room, value, size);
  }

  const size_t needed = sizes.size() * sizeof(char*);
  if (room < needed) return CL_INVALID_VALUE;
  std::vector<char*> places(static_cast<char**>(value), static_cast<char**>(value) + sizes.size());
  for (size_t i = 0; i < places.size(); ++i) {
    if (places[i] != nullptr) places[i] += seals[i].copy(places[i], seals[i].size());
  }
  return get(actual, name, needed, static_cast<void*>(places.data()), size);
}

}  // namespace

cl_int answer(std::string_view bytes, size_t room, void* value, size_t* size) {
  if (value != nullptr && room < bytes.size()) return CL_INVALID_VALUE;
  if (value != nullptr) bytes.copy(static_cast<char*>(value), bytes.size());
  if (size != nullptr) *size = bytes.size();
  return CL_SUCCESS;
}

cl_int answer_text(const std::string& text, size_t room, void* value, size_t* size) {
  return answer({text.c_str(), text.size() + 1}, room, value, size);
}

Abilities abilities_of(const Layer& layer, const std::vector<cl_device_id>& devices) {
  Abilities all;
  bool has_gpu = false;
  bool has_fma = true;
  for (cl_device_id device : devices) {
    const auto get = layer.next.clGetDeviceInfo;
    cl_device_fp_config config = 0;
    get(device, CL_DEVICE_SINGLE_FP_CONFIG, sizeof config, &config, nullptr);
    all.has_subnormals &= (config & CL_FP_DENORM) != 0;
    all.has_exact_division &= (config & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
    const std::string extensions = ask_text(get, device, CL_DEVICE_EXTENSIONS);
    all.has_half |= holds_any(extensions, {"cl_khr_fp16"});
    all.has_double &= holds_any(extensions, {"cl_khr_fp64"});
    all.has_intel_cpu |= holds_any(extensions, {"cl_intel_vec_len_hint"});
    cl_device_type type = 0;
    get(device, CL_DEVICE_TYPE, sizeof type, &type, nullptr);
    has_gpu |= (type & CL_DEVICE_TYPE_GPU) != 0;
    all.has_row_sub_groups |=
        (type & CL_DEVICE_TYPE_CPU) != 0 && is_of_platform(layer, device, kPocl);
    all.has_mesa |= is_of_platform(layer, device, "rusticl");
    all.can_size_sub_groups &=
        holds_any(extensions, {"cl_intel_required_subgroup_size"}) &&
        std::ranges::count(ask<size_t>(get, device, CL_DEVICE_SUB_GROUP_SIZES_INTEL),
                           kSubGroupSize) != 0;
    has_fma &= !lacks_fma(ask_text(get, device, CL_DEVICE_NAME));
  }
  all.profile = profile_for(all.has_double, has_gpu, has_fma);
  if (all.has_double && has_fma) all.profile = layer.settings.profile.value_or(all.profile);
  return all;
}

void* extension_function(const Layer& layer, cl_context context, const char* name) {
  for (cl_device_id device :
       ask<cl_device_id>(layer.next.clGetContextInfo, context, CL_CONTEXT_DEVICES)) {
    for (cl_platform_id platform :
         ask<cl_platform_id>(layer.next.clGetDeviceInfo, device, CL_DEVICE_PLATFORM)) {
      return layer.next.clGetExtensionFunctionAddressForPlatform(platform, name);
    }
  }
  return nullptr;
}

bool is_of_platform(const Layer& layer, cl_device_id device, std::string_view name) {
  const auto own = ask<cl_platform_id>(layer.next.clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
  return !own.empty() &&
         ask_text(layer.next.clGetPlatformInfo, own[0], CL_PLATFORM_NAME).starts_with(name);
}

cl_int get_program_info(const Layer& layer, cl_program program, cl_program_info name, size_t room,
                        void* value, size_t* size) {
  const std::shared_ptr<const Program> known = programs::find(program);
  if (known && known->origin == Origin::source && name == CL_PROGRAM_SOURCE) {
    return answer_text(known->whole_source, room, value, size);
  }
  if (known && known->origin == Origin::spirv && name == CL_PROGRAM_IL) {
    return answer(known->given, room, value, size);
  }
  if (known && known->origin != Origin::vendor_binary &&
      (name == CL_PROGRAM_BINARY_SIZES || name == CL_PROGRAM_BINARIES)) {
    return get_binaries(layer, program, name, room, value, size);
  }
  cl_program asked =
      name == CL_PROGRAM_REFERENCE_COUNT ? program : programs::actual(program).handle;
  return layer.next.clGetProgramInfo(asked, name, room, value, size);
}

cl_int get_program_build_info(const Layer& layer, cl_program program, cl_device_id device,
                              cl_program_build_info name, size_t room, void* value, size_t* size) {
  if (const std::optional<Build> build = programs::build(program, device)) {
    if (name == CL_PROGRAM_BUILD_OPTIONS) return answer_text(build->options, room, value, size);
    if (name == CL_PROGRAM_BUILD_LOG && !build->refusal.empty()) {
      return answer_text(build->refusal, room, value, size);
    }
    if (name == CL_PROGRAM_BUILD_STATUS && !build->refusal.empty()) {
      const cl_build_status status = CL_BUILD_ERROR;
      return answer(bytes_of(&status, 1), room, value, size);
    }
  }
  return layer.next.clGetProgramBuildInfo(programs::actual(program).handle, device, name, room,
                                          value, size);
}

}  // namespace lastbit::layer
