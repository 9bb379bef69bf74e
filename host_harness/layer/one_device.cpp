#include "layer/one_device.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <numeric>

#include "layer/report.hpp"
#include "support/text.hpp"

namespace lastbit::layer {
namespace {

constexpr const char* kNeutralVendor = "lastbit";

enum class Rule : std::uint8_t {
  hint,          // Any answer is safe.
  if_supported,  // The same, but 0 says that the device lacks the thing.
  at_most,       // A limit, which may not be overstated.
  at_least,      // A requirement, which may not be understated.
};

struct Answer {
  cl_device_info query;
  const char* name;
  Rule rule;
  cl_ulong value;
};

constexpr cl_device_fp_config kEveryRounding =
    CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST | CL_FP_ROUND_TO_ZERO | CL_FP_ROUND_TO_INF | CL_FP_FMA;

#define LASTBIT_ANSWER(query, rule, value) \
  Answer { CL_DEVICE_##query, "CL_DEVICE_" #query, Rule::rule, value }
#define LASTBIT_WIDTHS(type)                                      \
  LASTBIT_ANSWER(PREFERRED_VECTOR_WIDTH_##type, if_supported, 1), \
      LASTBIT_ANSWER(NATIVE_VECTOR_WIDTH_##type, if_supported, 1)

constexpr std::array kAnswers{
    LASTBIT_ANSWER(VENDOR_ID, hint, 0x10000),  // Khronos' own, the first that is not a PCI one.
    LASTBIT_ANSWER(MAX_COMPUTE_UNITS, hint, kComputeUnits),
    LASTBIT_ANSWER(PREFERRED_WORK_GROUP_SIZE_MULTIPLE, hint, kSubGroupSize),
    LASTBIT_ANSWER(LOCAL_MEM_TYPE, if_supported, CL_LOCAL),
    LASTBIT_ANSWER(GLOBAL_MEM_CACHE_TYPE, hint, CL_READ_WRITE_CACHE),
    LASTBIT_ANSWER(GLOBAL_MEM_CACHE_SIZE, hint, 1 << 20),
    LASTBIT_ANSWER(GLOBAL_MEM_CACHELINE_SIZE, hint, 64),
    LASTBIT_ANSWER(DOUBLE_FP_CONFIG, if_supported, kEveryRounding | CL_FP_DENORM),
    LASTBIT_WIDTHS(CHAR),
    LASTBIT_WIDTHS(SHORT),
    LASTBIT_WIDTHS(INT),
    LASTBIT_WIDTHS(LONG),
    LASTBIT_WIDTHS(HALF),
    LASTBIT_WIDTHS(FLOAT),
    LASTBIT_WIDTHS(DOUBLE),
    LASTBIT_ANSWER(MAX_WORK_GROUP_SIZE, at_most, kWorkGroupSize),
    LASTBIT_ANSWER(MAX_NUM_SUB_GROUPS, if_supported, kWorkGroupSize / kSubGroupSize),
    LASTBIT_ANSWER(LOCAL_MEM_SIZE, at_most, 32 << 10),
    LASTBIT_ANSWER(MAX_CONSTANT_BUFFER_SIZE, at_most, 64 << 10),
    LASTBIT_ANSWER(MAX_CONSTANT_ARGS, at_most, 8),
    LASTBIT_ANSWER(MAX_PARAMETER_SIZE, at_most, 1024),
    LASTBIT_ANSWER(MEM_BASE_ADDR_ALIGN, at_least, 4096)};

// The real value, if it stands in the way of the common one.
cl_ulong limited(const Layer& layer, cl_device_id device, const Answer& common, cl_ulong real) {
  if (common.rule == Rule::if_supported && real == 0) return 0;
  if ((common.rule != Rule::at_most || real >= common.value) &&
      (common.rule != Rule::at_least || real <= common.value)) {
    return common.value;
  }
  const std::string name = ask_text(layer.next.clGetDeviceInfo, device, CL_DEVICE_NAME);
  tell(fmt::format(
      "{} is {} on {}, and {} on other devices, so results that depend on it may differ",
      common.name, real, name.empty() ? "this device" : trim(name), common.value));
  return real;
}

// Changes the first number of a reply, whatever its size.
void change(void* value, size_t size, const std::function<cl_ulong(cl_ulong)>& function) {
  cl_ulong number = 0;
  std::memcpy(&number, value, std::min(size, sizeof number));
  number = function(number);
  std::memcpy(value, &number, std::min(size, sizeof number));
}

// Whether a device flushes subnormals stays true. The strict layer sees to division.
cl_ulong float_config(const Layer& layer, cl_ulong real) {
  const cl_ulong division = CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
  return CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST | CL_FP_FMA | (real & (CL_FP_DENORM | division)) |
         (layer.settings.strict ? division : 0);
}

size_t product(std::span<const size_t> sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), size_t{1}, std::multiplies());
}

// Zeros if the kernel has none.
Sizes required_size(const Layer& layer, cl_kernel kernel, cl_device_id device) {
  Sizes sizes{};
  layer.next.clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                                      sizeof sizes, &sizes, nullptr);
  return sizes;
}

size_t largest_group(const Layer& layer, cl_kernel kernel, cl_device_id device) {
  constexpr Answer kCommon{0, "a kernel's CL_KERNEL_WORK_GROUP_SIZE", Rule::at_most,
                           kWorkGroupSize};
  size_t real = 0;
  const cl_int status = layer.next.clGetKernelWorkGroupInfo(
      kernel, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof real, &real, nullptr);
  return status == CL_SUCCESS ? limited(layer, device, kCommon, real) : 0;
}

Sizes largest_sides(const Layer& layer, cl_device_id device) {
  Sizes sides = kWorkItemSizes;
  const auto real = ask<size_t>(layer.next.clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_ITEM_SIZES);
  for (size_t i = 0; i < std::min(real.size(), sides.size()); ++i) {
    sides.at(i) =
        limited(layer, device, LASTBIT_ANSWER(MAX_WORK_ITEM_SIZES, at_most, sides.at(i)), real[i]);
  }
  return sides;
}

}  // namespace

cl_int get_platform_info(const Layer& layer, cl_platform_id platform, cl_platform_info name,
                         size_t room, void* value, size_t* size) {
  const auto get = layer.next.clGetPlatformInfo;
  if (name != CL_PLATFORM_VENDOR || !layer.settings.one_device) {
    return get(platform, name, room, value, size);
  }
  size_t ignored = 0;
  const cl_int status = get(platform, name, 0, nullptr, &ignored);
  return status == CL_SUCCESS ? answer_text(kNeutralVendor, room, value, size) : status;
}

cl_int get_device_info(const Layer& layer, cl_device_id device, cl_device_info name, size_t room,
                       void* value, size_t* size) {
  const auto get = layer.next.clGetDeviceInfo;
  const bool is_one = layer.settings.one_device;
  size_t own_size = 0;
  if (name == CL_DRIVER_VERSION || (is_one && name == CL_DEVICE_VENDOR)) {
    const cl_int status = get(device, name, 0, nullptr, &own_size);
    if (status != CL_SUCCESS) return status;
    if (name == CL_DEVICE_VENDOR) return answer_text(kNeutralVendor, room, value, size);
    // Programs key their binary caches on the driver's version.
    return answer_text(ask_text(get, device, name) + " lastbit-" + layer.fingerprint, room, value,
                       size);
  }

  if (size == nullptr) size = &own_size;
  const cl_int status = get(device, name, room, value, size);
  if (status != CL_SUCCESS || value == nullptr || !is_one) return status;
  if (const auto* common = std::ranges::find(kAnswers, name, &Answer::query);
      common != kAnswers.end()) {
    change(value, *size, [&](cl_ulong real) { return limited(layer, device, *common, real); });
  } else if (name == CL_DEVICE_SINGLE_FP_CONFIG) {
    change(value, *size, [&](cl_ulong real) { return float_config(layer, real); });
  } else if (name == CL_DEVICE_MAX_WORK_ITEM_SIZES) {
    std::memcpy(value, largest_sides(layer, device).data(), std::min(*size, sizeof(Sizes)));
  }
  return status;
}

cl_int get_kernel_work_group_info(const Layer& layer, cl_kernel kernel, cl_device_id device,
                                  cl_kernel_work_group_info name, size_t room, void* value,
                                  size_t* size) {
  const cl_int status =
      layer.next.clGetKernelWorkGroupInfo(kernel, device, name, room, value, size);
  if (status != CL_SUCCESS || value == nullptr || !layer.settings.one_device) return status;
  auto* reply = static_cast<size_t*>(value);
  if (name == CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE) *reply = kSubGroupSize;
  if (name == CL_KERNEL_WORK_GROUP_SIZE) {
    const size_t required = product(required_size(layer, kernel, device));
    *reply = required != 0 ? std::min(*reply, required) : largest_group(layer, kernel, device);
  }
  return status;
}

// Each row of a work-group is cut into sub-groups.
cl_int get_kernel_sub_group_info(const Layer& layer, cl_kernel kernel, cl_device_id device,
                                 cl_kernel_sub_group_info name, size_t input_size,
                                 const void* input, size_t room, void* value, size_t* size) {
  // The extension's function is the older name of the same.
  const auto get = layer.next.clGetKernelSubGroupInfo != nullptr
                       ? layer.next.clGetKernelSubGroupInfo
                       : layer.next.clGetKernelSubGroupInfoKHR;
  const cl_int status = get(kernel, device, name, input_size, input, room, value, size);
  if (status != CL_SUCCESS || value == nullptr || !has_replaced(layer, kernel, kSizedSubGroups)) {
    return status;
  }
  const std::span given(static_cast<const size_t*>(input), input_size / sizeof(size_t));
  const std::span reply(static_cast<size_t*>(value), room / sizeof(size_t));
  if (name == CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE) reply[0] = kSubGroupSize;
  if (name == CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL) reply[0] = kSubGroupSize;
  if (name == CL_KERNEL_MAX_NUM_SUB_GROUPS) reply[0] = kWorkGroupSize / kSubGroupSize;
  if (name == CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE) {
    reply[0] = (given[0] + kSubGroupSize - 1) / kSubGroupSize * product(given.subspan(1));
  }
  if (name == CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT) {
    const size_t fits = given[0] <= kWorkGroupSize / kSubGroupSize ? 1 : 0;
    std::ranges::fill(reply, fits);
    reply[0] *= given[0] * kSubGroupSize;
  }
  return status;
}

// Counts of compute units that the real device lacks are taken as shares of the common device's.
cl_int create_sub_devices(const Layer& layer, cl_device_id device,
                          const cl_device_partition_property* properties, cl_uint room,
                          cl_device_id* devices, cl_uint* count) {
  const auto create = layer.next.clCreateSubDevices;
  const cl_int status = create(device, properties, room, devices, count);
  const auto units = ask<cl_uint>(layer.next.clGetDeviceInfo, device, CL_DEVICE_MAX_COMPUTE_UNITS);
  if (status == CL_SUCCESS || !layer.settings.one_device || properties == nullptr ||
      units.empty() ||
      (*properties != CL_DEVICE_PARTITION_EQUALLY &&
       *properties != CL_DEVICE_PARTITION_BY_COUNTS)) {
    return status;
  }
  std::vector shares{*properties};
  while (*++properties > 0) {
    shares.push_back(
        std::max<std::intptr_t>(1, *properties * units[0] / std::intptr_t{kComputeUnits}));
  }
  shares.insert(shares.end(), 2, 0);
  return create(device, shares.data(), room, devices, count);
}

// Each dimension in turn takes the largest divisor of its size that there is room for.
std::optional<Sizes> local_size_for(const Layer& layer, cl_kernel kernel, cl_device_id device,
                                    std::span<const size_t> global) {
  if (const Sizes required = required_size(layer, kernel, device); required[0] != 0)
    return required;
  size_t room = largest_group(layer, kernel, device);
  if (room == 0 || std::ranges::count(global, 0) != 0) return {};
  Sizes local = largest_sides(layer, device);
  for (size_t i = 0; i < global.size(); ++i) {
    size_t& side = local.at(i);
    side = std::min({side, room, global[i]});
    while (global[i] % side != 0) --side;
    room /= side;
  }
  return local;
}

}  // namespace lastbit::layer
