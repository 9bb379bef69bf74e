// Writes draws from <lastbit/math.hpp> to files. Each line that it prints is a file's name, then
// the arguments for which `lastbit random` must write the same.
#include <cstdio>
#include <fstream>
#include <lastbit/math.hpp>
#include <string>
#include <type_traits>

#include "../support/float_control.hpp"

namespace {

std::string next_name() {
  static int files = 0;
  return "draws-" + std::to_string(++files);
}

template <typename T, typename... Parameters, typename... Given>
void draw(const char* arguments,
          T (*element)(std::uint64_t, std::uint32_t, std::uint64_t, Parameters...),
          Given... given) {
  const lastbit::DefaultFloatMode mode;
  const std::string name = next_name();
  std::ofstream file(name, std::ios::binary);
  for (std::uint64_t i = 0; i < 10000; ++i) {
    const T value = element(42, 0, i, given...);
    file.write(reinterpret_cast<const char*>(&value), sizeof value);
  }
  std::printf("%s %s\n", name.c_str(), arguments);
}

// Compilers would move this arithmetic out of the guard's scope, or reuse a result from outside it.
[[gnu::noinline]] float guarded_exp(float x, float* unguarded) {
  *unguarded = lastbit::exp(x);
  const lastbit::DefaultFloatMode mode;
  return lastbit::exp(x);
}

}  // namespace

int main() {
  namespace random = lastbit::random;
  using namespace lastbit::testing;
  const unsigned hostile = float_control() | kFlushesAll | kRoundsUp;
  set_float_control(hostile);
  draw("bits --type u64", random::bits_u64);
  draw("uniform --min -3 --max 5.5", random::uniform_f32, -3, 5.5);
  draw("uniform --min 1e-41 --max 1e-39", random::uniform_f32, 1e-41, 1e-39);
  draw("uniform --type s32 --min -7 --max 1000", random::uniform_s32, -7, 999);
  draw("normal --mean 0.7 --std 1.9", random::normal_f32, 0.7, 1.9);
  draw("normal --type f64 --mean 1 --std 3", random::normal_f64, 1, 3);
  draw("exponential --rate 0.7", random::exponential_f32, 0.7);
  draw("lognormal --type f64", random::lognormal_f64, 0, 1);
  draw("truncated-normal --min 4.1 --max 9.3", random::truncated_normal_f32, 0, 1, 4.1, 9.3);
  draw("gamma --alpha 0.7", random::gamma_f32, 0.7, 1);
  draw("beta --type f64 --alpha 0.5 --beta 3", random::beta_f64, 0.5, 3);
  draw("poisson --rate 50", random::poisson_s64, 50);
  draw("binomial --trials 900 --p 0.25", random::binomial_s64, 900, 0.25);
  // No float holds these parameters.
  draw("poisson --rate 10000000.3", random::poisson_s64, 10000000.3);
  draw("poisson --type s32 --rate 10000000.3", random::poisson_s32, 10000000.3);
  draw("binomial --trials 1e12 --p 0.3", random::binomial_s64, 1'000'000'000'000, 0.3);
  draw("binomial --type s32 --trials 2e9 --p 0.3", random::binomial_s32, 2'000'000'000, 0.3);
  static_assert(std::is_same_v<decltype(random::bernoulli_u8),
                               std::uint8_t(std::uint64_t, std::uint32_t, std::uint64_t, double)>);
  draw("bernoulli --p 0.3", random::bernoulli_u8, 0.3);
  if (float_control() != hostile) return 1;

  const volatile float x = -100;  // exp(-100) is 26.55 times the least float.
  float unguarded = 0;
  return lastbit::detail::as_uint(guarded_exp(x, &unguarded)) == 27 ? 0 : 1;
}
