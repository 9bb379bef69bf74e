// Prints the first word of the native stream for seed 0, through the host library.
#include <cstdio>
#include <exception>
#include <lastbit/random.hpp>

#include "lastbit/constants.h"

static_assert(lastbit::pi<lastbit::f16>.bits == 0x4248);

int main() try {
  namespace random = lastbit::random;
  const cl::CommandQueue queue = cl::CommandQueue::getDefault();
  cl_uint word = 0;
  const cl::Buffer buffer(CL_MEM_READ_WRITE, sizeof word);
  random::NativeStream stream;
  random::Filler(queue).fill(buffer, 1, random::Type::u32, random::RawBits{}, stream);
  queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sizeof word, &word);
  std::printf("%08x\n", word);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
