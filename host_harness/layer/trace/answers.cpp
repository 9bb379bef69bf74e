// What the program asked of devices and kernels, and was told. Each answer is recorded once.
#include <fmt/ranges.h>

#include <cstring>

#include "layer/trace/events.hpp"
#include "support/hash.hpp"
#include "support/locked.hpp"

namespace lastbit::layer::trace {
namespace {

struct Query {
  cl_uint number;
  std::string_view name;
  bool is_text = false;
};

#define TEXT(name) \
  Query { CL_##name, "CL_" #name, true }
#define DEVICE(name) \
  Query { CL_DEVICE_##name, "CL_DEVICE_" #name }
#define KERNEL(name) \
  Query { CL_KERNEL_##name, "CL_KERNEL_" #name }
#define WIDTHS(kind)                                                       \
  DEVICE(kind##_VECTOR_WIDTH_CHAR), DEVICE(kind##_VECTOR_WIDTH_SHORT),     \
      DEVICE(kind##_VECTOR_WIDTH_INT), DEVICE(kind##_VECTOR_WIDTH_LONG),   \
      DEVICE(kind##_VECTOR_WIDTH_HALF), DEVICE(kind##_VECTOR_WIDTH_FLOAT), \
      DEVICE(kind##_VECTOR_WIDTH_DOUBLE)
// Any other is recorded by its number.
// clang-format off
constexpr std::array kQueries{
    TEXT(PLATFORM_NAME), TEXT(PLATFORM_VENDOR), TEXT(PLATFORM_VERSION), TEXT(PLATFORM_EXTENSIONS),
    TEXT(DRIVER_VERSION), TEXT(DEVICE_NAME), TEXT(DEVICE_VENDOR), TEXT(DEVICE_VERSION),
    TEXT(DEVICE_EXTENSIONS), TEXT(DEVICE_OPENCL_C_VERSION), TEXT(DEVICE_IL_VERSION),
    TEXT(DEVICE_BUILT_IN_KERNELS), TEXT(DEVICE_PROFILE), WIDTHS(PREFERRED), WIDTHS(NATIVE),
    DEVICE(TYPE), DEVICE(VENDOR_ID), DEVICE(NUMERIC_VERSION), DEVICE(ADDRESS_BITS),
    DEVICE(MAX_COMPUTE_UNITS), DEVICE(MAX_CLOCK_FREQUENCY), DEVICE(MAX_WORK_ITEM_DIMENSIONS),
    DEVICE(MAX_WORK_ITEM_SIZES), DEVICE(MAX_WORK_GROUP_SIZE), DEVICE(MAX_NUM_SUB_GROUPS),
    DEVICE(PREFERRED_WORK_GROUP_SIZE_MULTIPLE), DEVICE(NON_UNIFORM_WORK_GROUP_SUPPORT),
    DEVICE(WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT), DEVICE(SINGLE_FP_CONFIG),
    DEVICE(DOUBLE_FP_CONFIG), DEVICE(HALF_FP_CONFIG), DEVICE(GLOBAL_MEM_SIZE),
    DEVICE(GLOBAL_MEM_CACHE_TYPE), DEVICE(GLOBAL_MEM_CACHE_SIZE), DEVICE(GLOBAL_MEM_CACHELINE_SIZE),
    DEVICE(LOCAL_MEM_TYPE), DEVICE(LOCAL_MEM_SIZE), DEVICE(MAX_MEM_ALLOC_SIZE),
    DEVICE(MEM_BASE_ADDR_ALIGN), DEVICE(MIN_DATA_TYPE_ALIGN_SIZE), DEVICE(HOST_UNIFIED_MEMORY),
    DEVICE(MAX_CONSTANT_BUFFER_SIZE), DEVICE(MAX_CONSTANT_ARGS), DEVICE(MAX_PARAMETER_SIZE),
    DEVICE(IMAGE_SUPPORT), DEVICE(IMAGE2D_MAX_WIDTH), DEVICE(IMAGE2D_MAX_HEIGHT),
    DEVICE(IMAGE3D_MAX_WIDTH), DEVICE(IMAGE3D_MAX_HEIGHT), DEVICE(IMAGE3D_MAX_DEPTH),
    DEVICE(IMAGE_MAX_BUFFER_SIZE), DEVICE(IMAGE_MAX_ARRAY_SIZE), DEVICE(IMAGE_PITCH_ALIGNMENT),
    DEVICE(IMAGE_BASE_ADDRESS_ALIGNMENT), DEVICE(MAX_READ_IMAGE_ARGS), DEVICE(MAX_WRITE_IMAGE_ARGS),
    DEVICE(MAX_SAMPLERS), DEVICE(QUEUE_PROPERTIES), DEVICE(EXECUTION_CAPABILITIES),
    DEVICE(SVM_CAPABILITIES), DEVICE(ATOMIC_MEMORY_CAPABILITIES), DEVICE(PRINTF_BUFFER_SIZE),
    DEVICE(PROFILING_TIMER_RESOLUTION), DEVICE(OPENCL_C_FEATURES), DEVICE(OPENCL_C_ALL_VERSIONS),
    DEVICE(EXTENSIONS_WITH_VERSION), KERNEL(WORK_GROUP_SIZE), KERNEL(COMPILE_WORK_GROUP_SIZE),
    KERNEL(PREFERRED_WORK_GROUP_SIZE_MULTIPLE), KERNEL(LOCAL_MEM_SIZE), KERNEL(PRIVATE_MEM_SIZE),
    KERNEL(MAX_SUB_GROUP_SIZE_FOR_NDRANGE), KERNEL(SUB_GROUP_COUNT_FOR_NDRANGE),
    KERNEL(LOCAL_SIZE_FOR_SUB_GROUP_COUNT), KERNEL(MAX_NUM_SUB_GROUPS)};
// clang-format on
#undef TEXT
#undef DEVICE
#undef KERNEL
#undef WIDTHS

template <typename T>
std::string numbers_in(std::string_view bytes) {
  std::vector<T> numbers(bytes.size() / sizeof(T));
  std::memcpy(numbers.data(), bytes.data(), bytes.size());
  return fmt::to_string(fmt::join(numbers, " "));
}

std::string spelled(std::string_view bytes, bool is_text) {
  if (is_text || bytes.empty()) return std::string(trim(bytes.substr(0, bytes.find('\0'))));
  if (bytes.size() == sizeof(cl_uint)) return numbers_in<cl_uint>(bytes);
  if (bytes.size() % sizeof(cl_ulong) == 0 && bytes.size() <= 4 * sizeof(cl_ulong)) {
    return numbers_in<cl_ulong>(bytes);
  }
  return "hash " + hash_of(bytes);
}

struct Reply {
  cl_uint query;
  size_t room;
  void* value;
  size_t* size;
};

// `subject` gives the fields that say what was asked about. `keys` are the call's first arguments.
template <auto call, typename Subject, typename... Keys>
cl_int noted(const Layer& layer, Subject subject, Reply reply, Keys... keys) {
  size_t own_size = 0;
  size_t* size = reply.size == nullptr ? &own_size : reply.size;
  const cl_int status = untraced<call>(layer, keys..., reply.room, reply.value, size);
  const bool says_nothing = reply.query == CL_DEVICE_PLATFORM ||
                            reply.query == CL_DEVICE_PARENT_DEVICE ||
                            reply.query == CL_DEVICE_REFERENCE_COUNT;
  if (status != CL_SUCCESS || reply.value == nullptr || says_nothing) return status;
  const auto* known = std::ranges::find(kQueries, reply.query, &Query::number);
  const bool is_known = known != kQueries.end();
  Json fields = subject();
  fields["name"] = is_known ? std::string(known->name) : fmt::format("{:#06x}", reply.query);
  fields["answer"] = spelled({static_cast<const char*>(reply.value), std::min(*size, reply.room)},
                             is_known && known->is_text);
  // A program that polls, as for the free memory, must not fill ours.
  constexpr std::size_t kMostRemembered = 1 << 14;
  struct Recorded : Names {};
  const Locked<Recorded> recorded;
  if (recorded->size() == kMostRemembered) recorded->clear();
  if (recorded->insert(hash_of(layer.settings.trace.file + to_text(fields))).second) {
    record(layer, "query", fields);
  }
  return status;
}

auto about_kernel(const Layer& layer, cl_kernel kernel, cl_device_id device) {
  return [=, &layer] {
    const auto get = layer.next.clGetKernelInfo;
    // A kernel that has one device need not name it.
    auto* context = ask_one<cl_context>(get, kernel, CL_KERNEL_CONTEXT);
    cl_device_id meant =
        device != nullptr
            ? device
            : ask<cl_device_id>(layer.next.clGetContextInfo, context, CL_CONTEXT_DEVICES).at(0);
    return Json{{"device", label_of(layer, meant)},
                {"kernel", ask_text(get, kernel, CL_KERNEL_FUNCTION_NAME)}};
  };
}

}  // namespace

cl_int platform_info(const Layer& layer, cl_platform_id platform, cl_platform_info name,
                     size_t room, void* value, size_t* size) {
  const auto subject = [&] {
    return Json{
        {"device", trim(ask_text(layer.next.clGetPlatformInfo, platform, CL_PLATFORM_NAME))}};
  };
  return noted<&Calls::clGetPlatformInfo>(layer, subject, {name, room, value, size}, platform,
                                          name);
}

cl_int device_info(const Layer& layer, cl_device_id device, cl_device_info name, size_t room,
                   void* value, size_t* size) {
  const auto subject = [&] { return Json{{"device", label_of(layer, device)}}; };
  return noted<&Calls::clGetDeviceInfo>(layer, subject, {name, room, value, size}, device, name);
}

cl_int work_group_info(const Layer& layer, cl_kernel kernel, cl_device_id device,
                       cl_kernel_work_group_info name, size_t room, void* value, size_t* size) {
  return noted<&Calls::clGetKernelWorkGroupInfo>(layer, about_kernel(layer, kernel, device),
                                                 {name, room, value, size}, kernel, device, name);
}

cl_int sub_group_info(const Layer& layer, cl_kernel kernel, cl_device_id device,
                      cl_kernel_sub_group_info name, size_t input_size, const void* input,
                      size_t room, void* value, size_t* size) {
  return noted<&Calls::clGetKernelSubGroupInfo>(layer, about_kernel(layer, kernel, device),
                                                {name, room, value, size}, kernel, device, name,
                                                input_size, input);
}

}  // namespace lastbit::layer::trace
