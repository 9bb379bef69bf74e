#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <map>
#include <random>

#include "lastbit/float_mode.h"
#include "layer/errand.hpp"
#include "numeric/format.hpp"
#include "support/fail.hpp"
#include "support/files.hpp"
#include "support/locked.hpp"

namespace lastbit::layer {
namespace {

constexpr std::size_t kCases = 1 << 16;

// A case is its two operands, which the four quotients replace. Compilers treat vectors, constant
// divisors and reciprocals in ways of their own.
using Case = std::array<std::uint32_t, 4>;
constexpr std::string_view kKernel = R"(
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
kernel void lbi_errand(global uint* cases) {{
  global uint* one = cases + 4 * get_global_id(0);
  const {0} a = as_{0}(({1})one[0]), b = as_{0}(({1})one[1]);
  const {0}4 lanes = ({0}4)(a, b, a, b) / as_{0}4(convert_{1}4(vload4(0, one))).yxzw;
  one[0] = as_{1}(({0})(a / b));
  one[1] = as_{1}(lanes.y);
  one[2] = as_{1}(({0})(a / ({0})3));
  one[3] = as_{1}(({0})(({0})1 / b));
}}
)";

// With q b = a 2^(p + 1) + r for an odd q of p + 1 bits and a small r, a / b is all but a tie.
std::pair<double, double> near_tie(int precision, std::mt19937_64& random) {
  const std::uint64_t modulus = std::uint64_t{2} << precision;
  for (;;) {
    const std::uint64_t b = (random() % (modulus / 4)) | modulus / 4 | 1;
    std::uint64_t inverse = b;  // Each step doubles its right bits.
    for (int step = 0; step < 4; ++step) inverse *= 2 - b * inverse;
    const std::uint64_t r = 2 * (random() % 4) - 3;
    const std::uint64_t q = r * inverse % modulus;
    if (q > modulus / 2) return {(q * b - r) / modulus, b};
  }
}

// Every other case is any two bit patterns, which brings in subnormals, overflow and specials.
std::vector<Case> hard_cases(const Format& format) {
  std::mt19937_64 random(1);
  const auto anywhere = [&](double significand) {
    const int binade = static_cast<int>(random() % (2 * format.max_exponent()));
    return format.encode(
        std::ldexp(significand, binade + format.min_exponent() - format.fraction_bits()));
  };
  const auto any = [&] { return random() % (2 * format.sign_bit()); };
  std::vector<Case> cases(kCases);
  for (std::size_t i = 0; i < kCases; ++i) {
    const auto [a, b] = near_tie(format.precision, random);
    cases[i][0] = i % 2 == 0 ? anywhere(a) : any();
    cases[i][1] = i % 2 == 0 ? anywhere(b) : any();
  }
  return cases;
}

// A double has over twice the precision, so rounding its quotient once more is harmless.
bool is_quotient(Bits got, Bits a, Bits b, const Format& format, bool may_flush) {
  const double quotient = format.decode(a) / format.decode(b);
  const Bits right = format.encode(quotient);
  if (format.is_nan(right) ? format.is_nan(got) : got == right) return true;
  return may_flush && (format.is_subnormal(a) || format.is_subnormal(b) ||
                       std::abs(quotient) < format.decode(format.min_normal()));
}

bool try_division(const Layer& layer, Place place, std::string_view type) {
  const DefaultFloatMode whatever_the_programs_is;
  const bool is_half = type == "half";
  const Format& format = is_half ? kF16 : kF32;
  const auto config =
      ask<cl_device_fp_config>(layer.next.clGetDeviceInfo, place.device,
                               is_half ? CL_DEVICE_HALF_FP_CONFIG : CL_DEVICE_SINGLE_FP_CONFIG);
  const bool may_flush = config.empty() || (config[0] & CL_FP_DENORM) == 0;
  const std::vector<Case> cases = hard_cases(format);
  const std::string results =
      run_errand(layer, place, fmt::format(kKernel, type, is_half ? "ushort" : "uint"), "-w",
                 {reinterpret_cast<const char*>(cases.data()), kCases * sizeof(Case)}, kCases);
  for (std::size_t i = 0; i < kCases; ++i) {
    Case got;
    std::memcpy(got.data(), &results[i * sizeof got], sizeof got);
    const Bits a = cases[i][0];
    const Bits b = cases[i][1];
    if (!is_quotient(got[0], a, b, format, may_flush) ||
        !is_quotient(got[1], b, a, format, may_flush) ||
        !is_quotient(got[2], a, format.encode(3), format, may_flush) ||
        !is_quotient(got[3], format.encode(1), b, format, may_flush)) {
      return false;
    }
  }
  return true;
}

// An answer is an empty file, whose name has a hash of all that it may depend on.
Path answer_stem(const Layer& layer, cl_device_id device, std::string_view type) {
  const auto of_device = [&](cl_device_info name) {
    return ask_text(layer.next.clGetDeviceInfo, device, name);
  };
  const std::string cache = variable("XDG_CACHE_HOME");
  return (cache.empty() ? Path(variable("HOME")) / ".cache" : Path(cache)) / "lastbit" /
         fmt::format("{}-division-{}", type,
                     hash_of(layer.library.fingerprint() + of_device(CL_DEVICE_NAME) +
                             of_device(CL_DEVICE_VERSION) + of_device(CL_DRIVER_VERSION) +
                             variable("OPENCL_LAYERS")));
}

}  // namespace

bool divides_correctly(const Layer& layer, Place place, std::string_view type) {
  struct Answers : std::map<Path, bool> {};
  const Path stem = answer_stem(layer, place.device, type);
  const auto file = [&](bool is_right) { return stem.string() + (is_right ? ".right" : ".wrong"); };
  const Locked<Answers> answers;
  if (answers->contains(stem)) return answers->at(stem);
  std::error_code ignored;
  for (const bool is_right : {false, true}) {
    if (std::filesystem::exists(file(is_right), ignored)) return is_right;
  }
  try {
    answers->emplace(stem, try_division(layer, place, type));
    std::filesystem::create_directories(stem.parent_path(), ignored);
    write_file(file(answers->at(stem)), "");
  } catch (const Error&) {
    // Without a cache, each process tries for itself.
    return answers->contains(stem) && answers->at(stem);
  }
  return answers->at(stem);
}

}  // namespace lastbit::layer
