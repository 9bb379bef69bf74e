// Small programs that run under a trace, in this process and on a real runtime.
#pragma once

#include <functional>
#include <span>

#include "layer/attached.hpp"
#include "runtime/program.hpp"

namespace lastbit::testing {

class Traced : public Attached {
 protected:
  static constexpr std::size_t kCount = 64;
  static constexpr std::size_t kBytes = kCount * sizeof(float);
  using Values = std::array<float, kCount>;
  // A program, which is told whether this is its second run.
  using Job = std::function<void(bool)>;
  struct Local {
    std::size_t bytes;
  };

  // A runtime may keep the `stderr` that it sees first, which must outlive one test.
  static void SetUpTestSuite() { build_source(test_device(), "kernel void k() {}", ""); }

  // The layer counts launches for each file, so each comparison has new ones.
  [[nodiscard]] Path file(std::string_view name) const {
    return folder / fmt::format("{}-{}", comparisons_, name);
  }

  void trace(const std::string& name, const std::function<void()>& job, const char* keep = "") {
    attach(runtime_, {{"LASTBIT_TRACE", file(name)}, {"LASTBIT_KEEP", keep}});
    cl = runtime_;
    RuntimeCalls from{reinterpret_cast<void* const*>(layer), sizeof cl / sizeof(void*)};
    for (std::size_t i = 0; i < from.size(); ++i) {
      if (from[i] != nullptr) reinterpret_cast<void**>(&cl)[i] = from[i];
    }
    queue = new_queue(0);
    job();
    for (; !releases_.empty(); releases_.pop_back()) releases_.back()();
  }

  // Traces both runs, and gives what `lastbit diff` says of them.
  ProcessResult compare(const Job& job, const char* keep = "") {
    ++comparisons_;
    trace("a", [&] { job(false); }, keep);
    trace("b", [&] { job(true); }, keep);
    return diff();
  }

  ProcessResult diff() { return run_lastbit({"diff", file("a"), file("b")}); }

  static ::testing::AssertionResult says(const ProcessResult& result, int status,
                                         std::initializer_list<std::string_view> parts) {
    if (result.status != status) {
      return ::testing::AssertionFailure() << "exit " << result.status << '\n'
                                           << result.out << result.err;
    }
    for (const std::string_view part : parts) {
      if (auto found = contains(result.out, part); !found) return found;
    }
    return ::testing::AssertionSuccess();
  }

  // With nothing left unread, and nothing else to remark on.
  static ::testing::AssertionResult agree(const ProcessResult& result) {
    if (result.status == 0 && result.out.ends_with("The runs agree.\n"))
      return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << result.out << result.err;
  }

  static void ok(cl_int status) { EXPECT_EQ(status, CL_SUCCESS); }

  template <typename Handle>
  Handle owned(Handle handle, cl_int (*release)(Handle)) {
    EXPECT_NE(handle, nullptr);
    releases_.emplace_back([=] { ok(release(handle)); });
    return handle;
  }

  cl_command_queue new_queue(cl_command_queue_properties properties) {
    return owned(cl.clCreateCommandQueue(context, device, properties, nullptr),
                 cl.clReleaseCommandQueue);
  }

  cl_mem buffer(cl_mem_flags flags = 0, void* host = nullptr, std::size_t bytes = kBytes) {
    return owned(cl.clCreateBuffer(context, flags, bytes, host, nullptr), cl.clReleaseMemObject);
  }

  // 1, 2, 3 and so on, with `sixth` in its place.
  static Values counting(float sixth = 6) {
    Values values{};
    for (std::size_t i = 0; i < kCount; ++i)
      values.at(i) = i == 5 ? sixth : static_cast<float>(i + 1);
    return values;
  }

  cl_mem buffer_of(Values values) { return buffer(CL_MEM_COPY_HOST_PTR, values.data()); }

  Values read(cl_mem memory) {
    Values values{};
    ok(cl.clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, kBytes, values.data(), 0, nullptr,
                              nullptr));
    return values;
  }

  // In the source, ODD is `odd`: a kernel that uses it stands for one that a runtime gets wrong.
  cl_kernel kernel(const char* name, bool odd = false) {
    static std::array<cl_program, 2> programs{};
    cl_program& program = programs.at(odd ? 1 : 0);
    if (program == nullptr) {
      const char* source = kSource;
      program = cl.clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
      ok(cl.clBuildProgram(program, 0, nullptr, odd ? "-DODD=1" : "-DODD=0", nullptr, nullptr));
    }
    return owned(cl.clCreateKernel(program, name, nullptr), cl.clReleaseKernel);
  }

  template <typename... Arguments>
  cl_kernel with(cl_kernel kernel, const Arguments&... arguments) {
    cl_uint index = 0;
    (set(kernel, index++, arguments), ...);
    return kernel;
  }

  void launch(cl_kernel kernel, std::size_t local = 8, std::span<const cl_event> waits = {},
              cl_event* event = nullptr) {
    const std::size_t global = kCount / 4;
    ok(cl.clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &global, &local, waits.size(),
                                 waits.empty() ? nullptr : waits.data(), event));
  }

  cl_icd_dispatch cl{};  // What a loader would call.
  cl_context context = test_device().context();
  cl_device_id device = test_device().handle();
  cl_command_queue queue = nullptr;

 private:
  using RuntimeCalls = std::span<void* const>;

  static constexpr const char* kSource = R"(
    #define EACH for (int i = 4 * get_global_id(0); i < 4 * get_global_id(0) + 4; ++i)
    typedef struct { char tag; float factor; } Padded;
    kernel void scale(global float* out, global const float* in, float by) { EACH out[i] = in[i] * by; }
    kernel void nudge(global float* v) { EACH v[i] = as_float(as_int(v[i]) + ODD * (i == 9 ? 3 : i == 20)); }
    kernel void nans(global float* v, global int3* w) {
      v[get_global_id(0)] = as_float(ODD ? 0xffc00123 : 0x7fc00000);
      ((global int4*)w)[get_global_id(0)] = (int4)(1, 2, 3, ODD);
    }
    kernel void negatives(global int* v) { v[get_global_id(0)] = -1 - ODD; }
    kernel void padded(global float* out, global const Padded* in, Padded p, local float* room) {
      EACH out[i] = in->factor * p.factor;
    }
    kernel void atomic_sum(global float* v) {
      int old = 0, seen;
      while ((seen = atomic_cmpxchg((global int*)v, old, as_int(as_float(old) + 1.0f + ODD))) != old) old = seen;
    }
    kernel void sample(write_only image2d_t out, read_only image2d_t in, sampler_t sampler) {
      int2 at = (int2)(get_global_id(0) % 4, get_global_id(0) / 4);
      write_imagef(out, at, read_imagef(in, sampler, at) + ODD);
    })";

  template <typename T>
  void set(cl_kernel kernel, cl_uint index, const T& value) const {
    const std::array one{value};
    ok(cl.clSetKernelArg(kernel, index, sizeof one, &one));
  }
  void set(cl_kernel kernel, cl_uint index, Local local) const {
    ok(cl.clSetKernelArg(kernel, index, local.bytes, nullptr));
  }
  void set(cl_kernel kernel, cl_uint index, float* svm) const {
    ok(cl.clSetKernelArgSVMPointer(kernel, index, svm));
  }

  const cl_icd_dispatch& runtime_ = runtime_calls(test_device().handle);
  std::vector<std::function<void()>> releases_;
  int comparisons_ = 0;
};

}  // namespace lastbit::testing
