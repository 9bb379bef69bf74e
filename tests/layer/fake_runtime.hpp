// A runtime that compiles and runs nothing. It shows what the layer passes on, and can be any
// device.
#pragma once

#include <cstring>
#include <string>

#include "layer/attached.hpp"

namespace lastbit::testing {

struct FakeDevice {
  std::string extensions = "cl_khr_fp64";
  cl_device_fp_config config = CL_FP_DENORM | CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
  std::string refused_option = {};  // A build fails if it has this.
  cl_device_type type = CL_DEVICE_TYPE_CPU;
  std::map<cl_device_info, cl_ulong> numbers = {};  // Other answers.
};

struct FakeProgram {
  FakeDevice* device;
  std::string content;
  std::string options = {};
  int references = 1;
};

// A context is its device, and a kernel is its program.
const cl_icd_dispatch& fake_runtime();

class OnFakeRuntime : public Attached {
 protected:
  void SetUp() override { attach(fake_runtime()); }

  cl_context context() { return reinterpret_cast<cl_context>(&device); }
  cl_device_id device_id() { return reinterpret_cast<cl_device_id>(&device); }
  static FakeProgram& inside(cl_program program) {
    return *reinterpret_cast<FakeProgram*>(program);
  }

  cl_program create(const std::string& source) {
    const char* text = source.c_str();
    const std::size_t size = source.size();
    return layer->clCreateProgramWithSource(context(), 1, &text, &size, nullptr);
  }

  // Builds and releases the program. Returns what the runtime was given.
  FakeProgram build(cl_program program, const std::string& options = {}) {
    EXPECT_EQ(layer->clBuildProgram(program, 0, nullptr, options.c_str(), nullptr, nullptr),
              CL_SUCCESS);
    cl_kernel kernel = layer->clCreateKernel(program, "first", nullptr);
    FakeProgram seen = *reinterpret_cast<FakeProgram*>(kernel);
    layer->clReleaseKernel(kernel);
    layer->clReleaseProgram(program);
    return seen;
  }
  FakeProgram build(const std::string& source, const std::string& options = {}) {
    return build(create(source), options);
  }

  // Returns the log.
  std::string expect_stop(const std::string& source) {
    cl_program program = create(source);
    EXPECT_EQ(layer->clBuildProgram(program, 0, nullptr, "", nullptr, nullptr),
              CL_BUILD_PROGRAM_FAILURE);
    std::string log =
        text_of(layer->clGetProgramBuildInfo, program, device_id(), CL_PROGRAM_BUILD_LOG);
    layer->clReleaseProgram(program);
    return log;
  }

  FakeDevice device;
};

}  // namespace lastbit::testing
