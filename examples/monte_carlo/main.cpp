// Launches the kernel of docs/using/tutorial.md from C++. Every device prints the same digits.
#include <iomanip>
#include <numeric>
#include <vector>

#include "../common.hpp"

int main() {
  return run([] {
    const cl::Program program = build(cl::Program(read_file(LASTBIT_MODULE_DIR "/lastbit.cl") +
                                                  read_file(KERNEL_DIR "/option.cl")));
    constexpr std::size_t kPaths = 1 << 20;
    constexpr cl_ulong kSeed = 42;
    const cl::Buffer buffer(CL_MEM_WRITE_ONLY, kPaths * sizeof(float));
    cl::KernelFunctor<cl::Buffer, cl_ulong>(program, "payoffs")(cl::EnqueueArgs(kPaths), buffer,
                                                                kSeed);
    std::vector<float> payoffs(kPaths);
    cl::copy(buffer, payoffs.begin(), payoffs.end());
    const double sum = std::accumulate(payoffs.begin(), payoffs.end(), 0.0);
    std::cout << "price " << std::setprecision(17) << sum / kPaths << '\n';
  });
}
