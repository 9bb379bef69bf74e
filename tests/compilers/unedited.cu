// A program that knows nothing of lastbit. scripts/test-compilers builds it with
// -include lastbit/standard_names.hpp, for the host and for CUDA, and under NVRTC.
#ifdef __CUDACC__
#define EVERYWHERE __host__ __device__
#else
#define EVERYWHERE
#endif

#ifndef __CUDACC_RTC__
#include <array>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <random>
#include <valarray>
#endif

struct Journal {
  double log = 0;
};

EVERYWHERE void compute(double x, double* results) {
  const auto narrow = static_cast<float>(x);
  double (*const by_pointer)(double) = tgamma;
  results[0] = exp(x);
  results[1] = expf(narrow);
  results[2] = std::tan(narrow);
  results[3] = std::pow(narrow, 3);
  results[4] = Journal{log(7)}.log;
  results[5] = by_pointer(x);
  sincos(x, results + 6, results + 7);
  results[8] = std::atan2(1, x);
  results[9] = lgamma(-x);
}

#ifdef __CUDACC__
extern "C" __global__ void kernel(double* values) { compute(values[0], values); }
#endif

#ifndef __CUDACC_RTC__
#ifndef __CUDACC__
static_assert(sizeof(exp(1.0F)) == sizeof(double), "with <cmath> alone, this is C's");
#endif
static_assert(sizeof(std::exp(1.0F)) == sizeof(float));

int main(int /*count*/, char** arguments) {
  // By MPFR and Sollya, at 2.3.
  const std::array expected{0x1.3f2c80aef884dp+3, 0x1.3f2c8p+3, -0x1.1e84cap+0, 0x1.85580ecc0831bp+3,
                            0x1.f2272ae325a57p+0, 0x1.2aada1a4ae114p+0, 0x1.7dcd12d582f24p-1,
                            -0x1.5522217302fe1p-1, 0x1.a3f86beb48ddep-2, 0x1.7a6faef4eca4fp-2};
  std::array<double, expected.size()> results{};
  compute(std::strtod(arguments[1], nullptr), results.data());

  // These compile, and mean what they did.
  std::mt19937 engine;
  const bool others_work = signgam == -1 && std::exp(0.0L) == 1 && std::hypot(2.0, 3.0, 6.0) == 7 &&
                           std::sqrt(std::complex(-4.0)).imag() == 2 &&
                           std::log(std::valarray{1.0, 1.0}).sum() == 0 &&
                           std::lognormal_distribution()(engine) > 0;
  return results == expected && others_work ? 0 : 1;
}
#endif
