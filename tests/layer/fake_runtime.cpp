#include "layer/fake_runtime.hpp"

#include <array>

namespace lastbit::testing {
namespace {

struct Reply {
  std::size_t room;
  void* value;
  std::size_t* size;

  [[nodiscard]] cl_int bytes(const void* start, std::size_t count) const {
    if (value != nullptr && room < count) return CL_INVALID_VALUE;
    if (value != nullptr) std::memcpy(value, start, count);
    if (size != nullptr) *size = count;
    return CL_SUCCESS;
  }
  [[nodiscard]] cl_int text(const std::string& text) const {
    return bytes(text.c_str(), text.size() + 1);
  }
  template <typename T>
  [[nodiscard]] cl_int item(T item) const {
    const std::array one{item};
    return bytes(&one, sizeof one);
  }
};

FakeProgram& fake(void* handle) { return *static_cast<FakeProgram*>(handle); }

cl_program new_fake(cl_context context, const void* content, std::size_t size, cl_int* error) {
  if (error != nullptr) *error = CL_SUCCESS;
  return reinterpret_cast<cl_program>(new FakeProgram{reinterpret_cast<FakeDevice*>(context),
                                                      {static_cast<const char*>(content), size}});
}

cl_int release_fake(void* handle) {
  if (--fake(handle).references == 0) delete &fake(handle);
  return CL_SUCCESS;
}

cl_int fake_device_info(cl_device_id handle, cl_device_info name, std::size_t room, void* value,
                        std::size_t* size) {
  const Reply reply{room, value, size};
  const auto* device = reinterpret_cast<const FakeDevice*>(handle);
  if (device == nullptr) return CL_INVALID_DEVICE;
  if (device->numbers.contains(name)) return reply.item(device->numbers.at(name));
  if (name == CL_DEVICE_SINGLE_FP_CONFIG) return reply.item(device->config);
  if (name == CL_DEVICE_TYPE) return reply.item(device->type);
  if (name == CL_DEVICE_VENDOR_ID) return reply.item(cl_uint{0x1234});
  if (name == CL_DEVICE_PLATFORM) return reply.item(handle);
  return reply.text(name == CL_DEVICE_EXTENSIONS ? device->extensions : "fake");
}

cl_int fake_program_info(cl_program handle, cl_program_info name, std::size_t room, void* value,
                         std::size_t* size) {
  const Reply reply{room, value, size};
  if (name == CL_PROGRAM_SOURCE) return reply.text("the runtime's answer");
  if (name == CL_PROGRAM_KERNEL_NAMES) return reply.text("first;second");
  if (name == CL_PROGRAM_DEVICES || name == CL_PROGRAM_CONTEXT)
    return reply.item(fake(handle).device);
  if (name == CL_PROGRAM_BINARY_SIZES) return reply.item(std::size_t{4});
  if (name != CL_PROGRAM_BINARIES) return CL_INVALID_VALUE;
  std::string_view("code").copy(*static_cast<char**>(value), 4);
  return CL_SUCCESS;
}

cl_icd_dispatch fake_calls() {
  cl_icd_dispatch calls{};
  calls.clGetDeviceInfo = fake_device_info;
  calls.clGetProgramInfo = fake_program_info;
  calls.clGetPlatformInfo = [](auto, auto, auto... reply) {
    return Reply{reply...}.text("Portable Computing Language");
  };
  calls.clGetContextInfo = [](auto self, auto, auto... reply) {
    return Reply{reply...}.item(self);
  };
  calls.clGetKernelInfo = [](auto self, auto name, auto... reply) {
    return name == CL_KERNEL_PROGRAM ? Reply{reply...}.item(self) : Reply{reply...}.text("first");
  };
  calls.clGetProgramBuildInfo = [](auto, auto, auto, auto... reply) {
    return Reply{reply...}.text("1:2: error: no room\nmore");
  };
  calls.clCreateProgramWithIL = new_fake;
  calls.clGetExtensionFunctionAddressForPlatform = [](auto, auto) {
    return reinterpret_cast<void*>(&new_fake);
  };
  calls.clCreateProgramWithSource = [](auto context, auto, auto texts, auto sizes, auto error) {
    return new_fake(context, texts[0], sizes[0], error);
  };
  calls.clCreateProgramWithBinary = [](auto context, auto, auto, auto sizes, auto binaries, auto,
                                       auto error) {
    return new_fake(context, binaries[0], sizes[0], error);
  };
  calls.clBuildProgram = [](auto handle, auto, auto, auto options, auto, auto) -> cl_int {
    FakeProgram& program = fake(handle);
    program.options = options == nullptr ? "null" : options;
    const std::string& refused = program.device->refused_option;
    const bool fails = !refused.empty() && program.options.find(refused) != std::string::npos;
    return fails ? CL_BUILD_PROGRAM_FAILURE : CL_SUCCESS;
  };
  calls.clCreateKernel = [](auto handle, auto, auto) {
    ++fake(handle).references;
    return reinterpret_cast<cl_kernel>(handle);
  };
  const auto retain = [](auto handle) -> cl_int {
    ++fake(handle).references;
    return CL_SUCCESS;
  };
  const auto release = [](auto handle) { return release_fake(handle); };
  calls.clRetainProgram = retain;
  calls.clRetainKernel = retain;
  calls.clReleaseProgram = release;
  calls.clReleaseKernel = release;
  calls.clCreateCommandQueue = [](auto, auto, auto, auto error) -> cl_command_queue {
    *error = CL_OUT_OF_RESOURCES;
    return nullptr;
  };
  calls.clEnqueueTask = [](auto...) -> cl_int { return CL_SUCCESS; };
  return calls;
}

}  // namespace

const cl_icd_dispatch& fake_runtime() {
  static const cl_icd_dispatch calls = fake_calls();
  return calls;
}

}  // namespace lastbit::testing
