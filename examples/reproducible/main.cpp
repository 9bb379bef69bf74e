// Runs one unmodified kernel with the vendor's maths and with lastbit's. The first line differs
// from runtime to runtime; the second is the same on all.
#include <vector>

#include "../common.hpp"

namespace {

void print_orbits(const char* label, const cl::Program& program) {
  std::vector<float> points{0.5F, 1.0F, 1.5F, 2.0F};
  const cl::Buffer buffer(points.begin(), points.end(), false);
  cl::KernelFunctor<cl::Buffer>(program, "orbit")(cl::EnqueueArgs(points.size()), buffer);
  cl::copy(buffer, points.begin(), points.end());
  std::cout << label << std::hexfloat;
  for (const float point : points) std::cout << ' ' << point;
  std::cout << '\n';
}

// The SPIR-V that lastbit_add_spirv made or, for a runtime that takes none, the source.
cl::Program with_lastbit(const std::string& source) {
  if (cl::Device::getDefault().getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_il_program") ==
      std::string::npos) {
    return build(cl::Program(read_file(LASTBIT_MODULE_DIR "/lastbit.cl") + source),
                 "-DLB_STANDARD_NAMES");
  }
  const std::string module = read_file(ORBIT_MODULE);
  return build(cl::Program(
      clCreateProgramWithIL(cl::Context::getDefault()(), module.data(), module.size(), nullptr)));
}

}  // namespace

int main() {
  return run([] {
    const std::string source = read_file(KERNEL_DIR "/orbit.cl");
    print_orbits("vendor: ", build(cl::Program(source)));
    print_orbits("lastbit:", with_lastbit(source));
  });
}
