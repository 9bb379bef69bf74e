// The layer on a real runtime.
#pragma once

#include <mpfr.h>

#include "layer/attached.hpp"
#include "runtime/program.hpp"

namespace lastbit::testing {

using Floats = std::vector<float>;

inline Floats each_input(const std::function<float(float)>& function) {
  Floats values(512);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = function(0.1F + static_cast<float>(i) * 0.0371F);
  }
  return values;
}

inline Floats exactly(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)) {
  return each_input([function](float x) {
    mpfr_t value;
    mpfr_init2(value, 24);
    mpfr_set_flt(value, x, MPFR_RNDN);
    function(value, value, MPFR_RNDN);
    const float result = mpfr_get_flt(value, MPFR_RNDN);
    mpfr_clear(value);
    return result;
  });
}

inline std::string kernel_of(std::string_view expression) {
  return fmt::format(
      "kernel void k(global float* v) {{ float x = v[get_global_id(0)]; "
      "v[get_global_id(0)] = {}; }}\n",
      expression);
}

class OnRuntime : public Attached {
 protected:
  // A runtime may keep the `stderr` that it sees first, which must outlive one test.
  static void SetUpTestSuite() { build_source(test_device(), kernel_of("x"), ""); }

  void SetUp() override { attach(runtime); }
  void TearDown() override {
    for (cl_program program : programs_) layer->clReleaseProgram(program);
  }

  cl_program keep(cl_program program) {
    EXPECT_NE(program, nullptr);
    return programs_.emplace_back(program);
  }

  cl_program create(const std::string& source) {
    const char* text = source.c_str();
    return keep(layer->clCreateProgramWithSource(context, 1, &text, nullptr, nullptr));
  }

  std::string log_of(cl_program program) {
    return text_of(layer->clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG);
  }

  cl_program build(cl_program program, const std::string& options = {}) {
    EXPECT_EQ(layer->clBuildProgram(program, 0, nullptr, options.c_str(), nullptr, nullptr),
              CL_SUCCESS)
        << log_of(program);
    return program;
  }

  cl_program compile(const std::string& source, const char* options = "") {
    cl_program unit = create(source);
    EXPECT_EQ(
        layer->clCompileProgram(unit, 0, nullptr, options, 0, nullptr, nullptr, nullptr, nullptr),
        CL_SUCCESS)
        << log_of(unit);
    return unit;
  }

  Floats run(cl_program program) {
    cl_kernel kernel = layer->clCreateKernel(program, "k", nullptr);
    Floats values = launch(cl::Kernel(kernel, true));
    layer->clReleaseKernel(kernel);
    return values;
  }

  static Floats launch(const cl::Kernel& kernel) {
    Floats values = each_input([](float x) { return x; });
    const cl::Buffer buffer(test_device().context, values.begin(), values.end(), false);
    cl::CommandQueue queue = test_device().new_queue();
    cl::KernelFunctor<cl::Buffer>{kernel}(cl::EnqueueArgs(queue, values.size()), buffer);
    cl::copy(queue, buffer, values.begin(), values.end());
    return values;
  }

  Floats run(const std::string& source, const std::string& options = {}) {
    return run(build(create(source), options));
  }

  // The same program as source and, if the runtime takes that, as SPIR-V.
  std::vector<cl_program> by_each_route(const std::string& source,
                                        const std::string& version = {}) {
    std::vector programs{build(create(source), version)};
    if (loading_for(test_device().handle) != Loading::il) return programs;
    const std::string module = spirv_of(source, folder, {"-cl-std=CL3.0"});
    programs.push_back(
        build(keep(layer->clCreateProgramWithIL(context, module.data(), module.size(), nullptr))));
    return programs;
  }

  // Launches the kernel through the layer, and returns what it leaves in its first argument. Each
  // other argument is an OpenCL object or a number. An empty `local` is none.
  template <typename T, typename... Arguments>
  std::vector<T> call(cl_program program, const char* name, std::vector<T> values,
                      const std::vector<std::size_t>& global, const std::vector<std::size_t>& local,
                      Arguments... arguments) {
    const cl::Buffer buffer(test_device().context, values.begin(), values.end(), false);
    cl::CommandQueue queue = test_device().new_queue();
    cl_kernel kernel = layer->clCreateKernel(program, name, nullptr);
    cl_uint index = 0;
    const auto set = [&](auto value) {
      const std::array one{value};
      EXPECT_EQ(layer->clSetKernelArg(kernel, index++, sizeof one, &one), CL_SUCCESS) << name;
    };
    set(buffer());
    (set(arguments), ...);
    EXPECT_EQ(
        layer->clEnqueueNDRangeKernel(queue(), kernel, global.size(), nullptr, global.data(),
                                      local.empty() ? nullptr : local.data(), 0, nullptr, nullptr),
        CL_SUCCESS)
        << name;
    cl::copy(queue, buffer, values.begin(), values.end());
    layer->clReleaseKernel(kernel);
    return values;
  }

  const cl_icd_dispatch& runtime = runtime_calls(test_device().handle);
  cl_context context = test_device().context();
  cl_device_id device = test_device().handle();
  const Floats tangents = exactly(mpfr_tan);
  const Floats unfused = each_input([](float x) { return x * x - 2; });

 private:
  std::vector<cl_program> programs_;
};

}  // namespace lastbit::testing
