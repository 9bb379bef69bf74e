// What hipcc defines, for a Clang without ROCm.
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))

#include "sums.hpp"

__global__ void both_types(float* x, double* y) {
  x[0] = lastbit::pow(lastbit::sin(x[1]), lastbit::random::normal_f32(1, 0, 2, x[2], 1));
  y[0] = lastbit::tgamma(lastbit::atan2(y[1], y[2])) + lastbit::exp(1) * lastbit::pow(x[0], 2);
  y[1] = lastbit::sin(y[3]) + lastbit::random::uniform_s64(1, 0, 2, -3, 1ll << 40);
}
