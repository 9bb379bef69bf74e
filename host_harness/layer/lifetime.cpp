// A kernel keeps its program alive, and can hand it out again, so both count as holds on the
// record. A hold is dropped before the runtime's object, whose address another thread may be given
// at once.
#include "layer/layer.hpp"
#include "layer/programs.hpp"

namespace lastbit::layer {
namespace {

using programs::Holder;

// The runtime holds only the stand-in for a kernel, so the layer holds the program's own.
void hold_for_kernel(const Layer& layer, cl_program actual) {
  cl_program program = programs::owner(actual);
  programs::hold(program, Holder::kernel);
  if (program != actual) layer.next.clRetainProgram(program);
}

void drop_hold(const Layer& layer, cl_program program, Holder holder) {
  if (cl_program stand_in = programs::drop(program, holder)) layer.next.clReleaseProgram(stand_in);
}

}  // namespace

cl_program actual_of(const Layer& layer, cl_kernel kernel) {
  cl_program program = nullptr;
  layer.next.clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof(std::array{program}),
                             static_cast<void*>(&program), nullptr);
  return program;
}

bool has_replaced(const Layer& layer, cl_kernel kernel, std::string_view name) {
  return programs::has_replaced(programs::owner(actual_of(layer, kernel)), name);
}

cl_int retain_program(const Layer& layer, cl_program program) {
  programs::hold(program, Holder::program);
  return layer.next.clRetainProgram(program);
}

cl_int release_program(const Layer& layer, cl_program program) {
  drop_hold(layer, program, Holder::program);
  return layer.next.clReleaseProgram(program);
}

cl_kernel create_kernel(const Layer& layer, cl_program program, const char* name, cl_int* error) {
  cl_program actual = programs::actual(program).handle;
  cl_kernel kernel = layer.next.clCreateKernel(actual, name, error);
  if (kernel != nullptr) hold_for_kernel(layer, actual);
  return kernel;
}

cl_int create_kernels_in_program(const Layer& layer, cl_program program, cl_uint room,
                                 cl_kernel* kernels, cl_uint* count) {
  cl_uint made = 0;
  if (count == nullptr) count = &made;
  cl_program actual = programs::actual(program).handle;
  const cl_int status = layer.next.clCreateKernelsInProgram(actual, room, kernels, count);
  if (status == CL_SUCCESS && kernels != nullptr) {
    for (cl_uint i = 0; i < *count; ++i) hold_for_kernel(layer, actual);
  }
  return status;
}

cl_kernel clone_kernel(const Layer& layer, cl_kernel kernel, cl_int* error) {
  cl_kernel clone = layer.next.clCloneKernel(kernel, error);
  if (clone != nullptr) hold_for_kernel(layer, actual_of(layer, clone));
  return clone;
}

cl_int retain_kernel(const Layer& layer, cl_kernel kernel) {
  hold_for_kernel(layer, actual_of(layer, kernel));
  return layer.next.clRetainKernel(kernel);
}

cl_int release_kernel(const Layer& layer, cl_kernel kernel) {
  cl_program actual = actual_of(layer, kernel);
  cl_program program = programs::owner(actual);
  drop_hold(layer, program, Holder::kernel);
  if (program != actual) layer.next.clReleaseProgram(program);
  return layer.next.clReleaseKernel(kernel);
}

cl_int get_kernel_info(const Layer& layer, cl_kernel kernel, cl_kernel_info name, size_t room,
                       void* value, size_t* size) {
  const cl_int status = layer.next.clGetKernelInfo(kernel, name, room, value, size);
  if (status == CL_SUCCESS && name == CL_KERNEL_PROGRAM && value != nullptr) {
    auto* program = static_cast<cl_program*>(value);
    *program = programs::owner(*program);
  }
  return status;
}

}  // namespace lastbit::layer
