#include "layer/errand.hpp"

#include <functional>
#include <memory>

#include "support/fail.hpp"

namespace lastbit::layer {
namespace {

void check(cl_int status) {
  if (status != CL_SUCCESS) fail("OpenCL error {}", status);
}

// Calls `create`, whose last argument takes its status.
template <typename Release, typename Create, typename... Arguments>
auto owned(Release release, Create create, Arguments... arguments) {
  cl_int status = CL_SUCCESS;
  auto* handle = create(arguments..., &status);
  check(status);
  return std::unique_ptr<std::remove_pointer_t<decltype(handle)>, Release>(handle, release);
}

}  // namespace

std::string run_errand(const Layer& layer, Place place, const std::string& source,
                       const std::string& options, std::string bytes, std::size_t work_items) {
  const cl_icd_dispatch& cl = layer.next;
  const auto program = owned(cl.clReleaseProgram, create_from_text, std::cref(layer), place.context,
                             std::cref(source));
  check(cl.clBuildProgram(program.get(), 1, &place.device, options.c_str(), nullptr, nullptr));
  const auto kernel = owned(cl.clReleaseKernel, cl.clCreateKernel, program.get(), "lbi_errand");
  const auto queue =
      owned(cl.clReleaseCommandQueue, cl.clCreateCommandQueue, place.context, place.device, 0);
  const auto buffer = owned(cl.clReleaseMemObject, cl.clCreateBuffer, place.context,
                            CL_MEM_COPY_HOST_PTR, bytes.size(), bytes.data());
  const std::array argument{buffer.get()};
  check(cl.clSetKernelArg(kernel.get(), 0, sizeof argument, &argument));
  check(cl.clEnqueueNDRangeKernel(queue.get(), kernel.get(), 1, nullptr, &work_items, nullptr, 0,
                                  nullptr, nullptr));
  check(cl.clEnqueueReadBuffer(queue.get(), buffer.get(), CL_TRUE, 0, bytes.size(), bytes.data(), 0,
                               nullptr, nullptr));
  return bytes;
}

}  // namespace lastbit::layer
