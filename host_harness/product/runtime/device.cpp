#include "runtime/device.hpp"

#include <algorithm>

#include "runtime/hidden_runtimes.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"
#include "support/locations.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

// Those of the runtimes that this process's loader has, PoCL's first.
std::vector<cl::Device> loaded_devices() {
  std::vector<cl::Platform> platforms;
  cl_uint count = 0;
  if (clGetPlatformIDs(0, nullptr, &count) == CL_SUCCESS && count > 0) {
    cl::Platform::get(&platforms);
  }
  std::vector<cl::Device> devices;
  for (const cl::Platform& platform : platforms) {
    std::vector<cl::Device> found;
    if (clGetDeviceIDs(platform(), CL_DEVICE_TYPE_ALL, 0, nullptr, &count) == CL_SUCCESS) {
      platform.getDevices(CL_DEVICE_TYPE_ALL, &found);
    }
    devices.insert(devices.end(), found.begin(), found.end());
  }
  std::ranges::stable_partition(devices, [](const cl::Device& device) {
    return platform_name(device).starts_with("Portable");
  });
  return devices;
}

const char* type_name(const cl::Device& device) {
  const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
  if ((type & CL_DEVICE_TYPE_GPU) != 0) return "GPU";
  return (type & CL_DEVICE_TYPE_CPU) != 0 ? "CPU" : "other";
}

std::vector<DeviceRow> rows_of_loaded_devices() {
  const auto yes_or_no = [](bool has) { return has ? "yes" : "no"; };
  std::vector<DeviceRow> rows;
  for (const cl::Device& device : loaded_devices()) {
    rows.push_back({device_name(device), platform_name(device), driver_version(device),
                    yes_or_no(has_double(device)), yes_or_no(has_extension(device, "cl_khr_fp16")),
                    yes_or_no(has_subnormals(device)), std::string(describe(loading_for(device))),
                    type_name(device)});
  }
  return rows;
}

struct ListedDevice {
  DeviceRow row;
  Path runtime;       // Its .icd file; empty if the loader finds it unaided.
  std::size_t place;  // Among that runtime's devices.
};

std::vector<ListedDevice> list_devices(std::vector<Path> runtimes) {
  const bool has_hidden = !runtimes.empty();
  runtimes.insert(runtimes.begin(), Path());
  std::vector<ListedDevice> listed;
  for (const Path& runtime : runtimes) {
    const std::vector<DeviceRow> rows =
        has_hidden ? ask_apart(runtime, rows_of_loaded_devices) : rows_of_loaded_devices();
    for (std::size_t i = 0; i < rows.size(); ++i) listed.push_back({rows[i], runtime, i});
  }
  if (listed.empty()) {
    cl_uint platforms = 0;
    clGetPlatformIDs(0, nullptr, &platforms);
    fail(
        "no OpenCL {} found. Install your GPU's driver, or PoCL for the processor (apt install "
        "pocl-opencl-icd, or dnf install pocl). If a runtime is installed, set "
        "OCL_ICD_VENDORS to the folder that holds its .icd file.",
        platforms == 0 ? "platform" : "device");
  }
  return listed;
}

// Made once: after the loader has started, a child process could see no other runtime.
const std::vector<ListedDevice>& every_device() {
  static const std::vector<ListedDevice> listed = list_devices(hidden_runtimes());
  return listed;
}

const ListedDevice& choose(const std::vector<ListedDevice>& devices, std::string_view choice) {
  const auto index = parse_integer<std::size_t>(choice);
  if (index && *index < devices.size()) return devices[*index];
  std::string known;
  for (std::size_t i = 0; i < devices.size(); ++i) {
    const std::string& platform = devices[i].row[1];
    const std::string name = fmt::format("{} ({}{})", devices[i].row[0], platform,
                                         platform.starts_with("Portable") ? ", PoCL" : "");
    if (!index && lower_case(name).find(lower_case(choice)) != std::string::npos) return devices[i];
    known += fmt::format("\n  {}  {}", i, name);
  }
  for (const ListedDevice& device : devices) {
    if (lower_case(device.row.back()) == lower_case(choice)) return device;
  }
  fail("no OpenCL device matches '{}'. Give --device an index or part of a name:{}", choice, known);
}

cl::Device find_device(std::string_view choice) {
  // The default need not wait for the system's runtimes to be asked.
  const ListedDevice chosen = choose(choice.empty() ? list_devices({}) : every_device(), choice);
  start_loader_with(chosen.runtime);
  const std::vector<DeviceRow> loaded = rows_of_loaded_devices();
  if (chosen.place >= loaded.size() || loaded[chosen.place] != chosen.row) {
    fail("cannot open '{}': this process already has another OpenCL runtime", chosen.row[0]);
  }
  return loaded_devices()[chosen.place];
}

}  // namespace

std::string_view describe(Loading loading) {
  if (loading == Loading::il) return "SPIR-V, loaded as IL";
  return loading == Loading::spir ? "SPIR-V, translated back to SPIR" : "OpenCL C source";
}

std::vector<DeviceRow> all_devices() {
  std::vector<DeviceRow> rows;
  for (const ListedDevice& device : every_device()) rows.push_back(device.row);
  return rows;
}

Device open_device(std::string_view choice) {
  const cl::Device device = find_device(choice.empty() ? variable("LASTBIT_DEVICE") : choice);
  return {.handle = device, .context = cl::Context(device)};
}

std::string device_name(const cl::Device& device) {
  return std::string(trim(device.getInfo<CL_DEVICE_NAME>()));
}

std::string platform_name(const cl::Device& device) {
  return cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>();
}

std::string driver_version(const cl::Device& device) { return device.getInfo<CL_DRIVER_VERSION>(); }

bool has_extension(const cl::Device& device, std::string_view extension) {
  const std::string all = fmt::format(" {} ", device.getInfo<CL_DEVICE_EXTENSIONS>());
  return all.find(fmt::format(" {} ", extension)) != std::string::npos;
}

bool has_double(const cl::Device& device) { return has_extension(device, "cl_khr_fp64"); }

bool has_subnormals(const cl::Device& device) {
  return (device.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_DENORM) != 0;
}

int llvm_version_of(const cl::Device& device) {
  const std::string version =
      cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_VERSION>();
  return parse_integer<int>(between(version, "LLVM ", ".")).value_or(built_llvm_version());
}

Loading loading_for(const cl::Device& device) {
  // The modules are built for spir64.
  if (device.getInfo<CL_DEVICE_ADDRESS_BITS>() != 64) return Loading::source;
  std::size_t length = 0;
  if (clGetDeviceInfo(device(), CL_DEVICE_IL_VERSION, 0, nullptr, &length) == CL_SUCCESS &&
      length > 1 && device.getInfo<CL_DEVICE_IL_VERSION>().find("SPIR-V") != std::string::npos) {
    return Loading::il;
  }
  const auto has_tool = [&](const char* name) {
    return has_llvm_tool(name, llvm_version_of(device));
  };
  const bool takes_spir =
      has_extension(device, "cl_khr_spir") && has_tool("clang") && has_tool("llvm-spirv");
  return takes_spir ? Loading::spir : Loading::source;
}

}  // namespace lastbit
