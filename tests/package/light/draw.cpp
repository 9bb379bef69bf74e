#include <cstdio>
#include <lastbit/math.hpp>

int main() {
  const volatile float x = 1 + 0x1p-12F;
  if (x * x - 1 != 0x1p-11F) std::puts("the user's product was fused");
  std::printf("%08x\n", lastbit::random::bits_u32(0, 0, 0));
}
