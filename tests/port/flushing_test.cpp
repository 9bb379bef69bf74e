// Where a device flushes subnormals, a result is right, or right for flushed values. With
// LASTBIT_EXHAUSTIVE set, the sample grows, and functions of one argument take every subnormal.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <lastbit/functions.h>

#include <cstdlib>
#include <map>
#include <set>

#include "compiled.hpp"
#include "families/draws.hpp"
#include "families/generic.hpp"
#include "support/float_control.hpp"
#include "sweep/judge.hpp"

namespace lastbit::testing {
namespace {

// Sets the processor's flushing for a scope. It applies to doubles too.
class Flushing {
 public:
  explicit Flushing(unsigned flags) { set_float_control((saved_ & ~kFlushesAll) | flags); }
  ~Flushing() { set_float_control(saved_); }
  Flushing(const Flushing&) = delete;
  Flushing& operator=(const Flushing&) = delete;

 private:
  unsigned saved_ = float_control();
};

float flushed(float x) {
  const auto bits = std::bit_cast<std::uint32_t>(x);
  return kF32.is_subnormal(bits) ? std::bit_cast<float>(bits >> 31 << 31) : x;
}

float flushing_fma(float a, float b, float c) {
  return flushed(std::fma(flushed(a), flushed(b), flushed(c)));
}

struct FlushingDevice {
  std::string_view flushes;
  unsigned flags;
  float (*fma)(float, float, float) = detail::lbi_fma;
};

// OpenCL lets each operation choose. Mesa's llvmpipe has an fma in software, which alone flushes.
constexpr std::array kDevices{
    FlushingDevice{"everything", kFlushesAll}, FlushingDevice{"results", kFlushesResults},
    FlushingDevice{"operands", kFlushesOperands}, FlushingDevice{"in fma", 0, flushing_fma}};

template <typename T>
T value_of(Bits bits) {
  T value;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

template <typename T>
Bits bits_of(T value) {
  Bits bits = 0;
  std::memcpy(&bits, &value, sizeof value);
  return bits;
}

struct Symbol {
  std::string_view profile;
  Format format;
  std::function<Bits(Input, int result)> call;
};

template <typename T>
Symbol symbol(std::string_view profile, Format format, T (*function)(T)) {
  return {profile, format, [=](Input in, int) { return bits_of(function(value_of<T>(in.x))); }};
}

template <typename T, typename Second>
Symbol symbol(std::string_view profile, Format format, T (*function)(T, Second)) {
  return {profile, format, [=](Input in, [[maybe_unused]] int result) {
            if constexpr (std::is_pointer_v<Second>) {
              std::remove_pointer_t<Second> stored{};
              const T value = function(value_of<T>(in.x), &stored);
              if (result == 0) return bits_of(value);
              return std::is_same_v<Second, int*> ? format.encode(stored) : bits_of(stored);
            } else {
              return bits_of(function(value_of<T>(in.x), value_of<Second>(in.y)));
            }
          }};
}

#define SYMBOL(profile, name, type, format) \
  symbol(#profile, format, detail::profile::lb_##name##_##type)
#define SYMBOLS(name, ...)                                                     \
  {#name,                                                                      \
   {SYMBOL(with_double, name, f32, kF32), SYMBOL(in_lanes, name, f32, kF32),   \
    SYMBOL(mixed, name, f32, kF32), SYMBOL(nofp64, name, f32, kF32),           \
    SYMBOL(with_double, name, bf16, kBf16), SYMBOL(nofp64, name, bf16, kBf16), \
    SYMBOL(with_double, name, f16, kF16), SYMBOL(nofp64, name, f16, kF16),     \
    SYMBOL(nofma, name, f32, kF32), SYMBOL(nofma, name, bf16, kBf16),          \
    SYMBOL(with_double, name, f64, kF64)}},

const std::vector<Symbol>& symbols_of(std::string_view name) {
  static const std::map<std::string_view, std::vector<Symbol>> all{LB_FUNCTIONS(SYMBOLS)};
  return all.at(name);
}

// Subnormals, and the normal numbers that can lead to one on the way or in the result.
Bits near_underflow(const Format& format, Draws& draws) {
  const Bits sign = draws.flip() ? format.sign_bit() : 0;
  switch (draws.below(6)) {
    case 0:
      return sign | draws.below(format.min_normal());
    case 1:
      return sign | draws.up_to_width(format.fraction_bits());
    case 2:
      return sign | draws.below(format.infinity() / 4);
    case 3:
      return sign | (format.infinity() - draws.below(format.infinity() / 16));
    case 4:
      return sign | format.encode(-format.min_exponent() * std::exp2(draws.uniform(-6, 0.5)));
    default:
      return sign | draws.below(format.infinity());
  }
}

std::vector<Family> flushing_inputs(const Target& target) {
  const Format& format = target.format;
  const bool is_exhaustive = std::getenv("LASTBIT_EXHAUSTIVE") != nullptr;
  const std::uint64_t size = is_exhaustive ? 40000 : 1000;
  const bool has_two = target.function->arity() == 2;
  std::vector families{drawn_family("", "", has_two ? 4 * size : size, [=](Draws& draws) {
    const Bits x = near_underflow(format, draws);
    if (!has_two) return Input{x};
    if (target.takes_int())
      return Input{x, from_int(static_cast<int>(draws.signed_up_to_width(8)))};
    // A power is in range only for a small exponent.
    const Bits small = format.encode(draws.uniform(-1.5, 1.5));
    return Input{x, draws.below(4) == 0 ? small : near_underflow(format, draws)};
  })};
  // exp2 of the first is a subnormal midpoint, and tgamma of the second is a normal number.
  families.push_back(listed_family("", "",
                                   {{format.encode(format.min_exponent() - format.precision)},
                                    {format.encode(-0x1.04f828p-127)}}));
  if (!is_exhaustive || has_two || format == kF64) return families;
  const Interval subnormals{to_ordinal(format, format.sign_bit() | format.min_normal()),
                            to_ordinal(format, format.min_normal())};
  families.push_back(every_x_in(format, format == kF32 ? subnormals : whole_format(format)));
  return families;
}

// Keeps the first fault of each symbol on each device.
class FlushingJudge {
 public:
  explicit FlushingJudge(const Target& target)
      : target_(target),
        oracle_(make_oracle(target.reference(), target.format, target.takes_int())) {}

  void examine(const Family& family, const std::vector<Symbol>& symbols) {
    for (std::uint64_t first = 0; first < family.size; first += kChunk) {
      const std::size_t size = std::min<std::uint64_t>(kChunk, family.size - first);
      family.fill(first, {x_.data(), size}, {y_.data(), size});
      oracle_.round({x_.data(), size}, {y_.data(), has_two() ? size : 0}, right_);
      for (const Symbol& symbol : symbols) {
        if (symbol.format != target_.format) continue;
        for (const FlushingDevice& device : kDevices) examine(symbol, device, size);
      }
    }
  }

  std::map<std::string, std::string> faults;

 private:
  [[nodiscard]] bool has_two() const { return target_.function->arity() == 2; }

  void examine(const Symbol& symbol, const FlushingDevice& device, std::size_t size) {
    Chunk<Bits> got;
    {
      const Flushing flushing(device.flags);
      detail::float_fma = device.fma;
      for (std::size_t i = 0; i < size; ++i) got[i] = symbol.call({x_[i], y_[i]}, target_.result);
      detail::float_fma = detail::lbi_fma;
    }
    const Format& format = target_.format;
    for (std::size_t i = 0; i < size; ++i) {
      if (format.canonical(got[i]) == right_.nearest[i] || is_excused({x_[i], y_[i]}, got[i]))
        continue;
      faults.try_emplace(
          fmt::format("{} {} {}, flushing {}", target_.label(), format.name, symbol.profile,
                      device.flushes),
          fmt::format("({}, {:#x}) gives {}, not {}", format.to_hex_float(x_[i]), y_[i],
                      format.to_hex_float(got[i]), format.to_hex_float(right_.nearest[i])));
    }
  }

  bool is_excused(Input input, Bits result) {
    if (target_.format == kF16) return false;  // It meets no float subnormal.
    // One subnormal argument excuses what any other does, which saves millions of calls to MPFR.
    const bool is_like_zero = !has_two() && target_.format.is_subnormal(input.x);
    const auto key = std::pair(is_like_zero ? Input{1} : input, result);
    if (excused_.contains(key)) return true;
    return is_allowed_by_flushing(input, result, oracle_, {}) && excused_.insert(key).second;
  }

  Target target_;
  Oracle oracle_;
  Chunk<Bits> x_{}, y_{};
  Roundings right_{};
  std::set<std::pair<Input, Bits>> excused_;
};

class UnderFlushing : public ::testing::TestWithParam<std::size_t> {};

INSTANTIATE_TEST_SUITE_P(, UnderFlushing, ::testing::Range(std::size_t{0}, all_functions().size()),
                         [](const auto& test) {
                           return std::string(all_functions()[test.param].name);
                         });

TEST_P(UnderFlushing, AResultIsRightOrFlushed) {
  const Function& function = all_functions()[GetParam()];
  for (const Format& format : kFormats) {
    for (const Target& target : targets_of(function, format)) {
      FlushingJudge judge(target);
      for (const Family& family : flushing_inputs(target)) {
        judge.examine(family, symbols_of(function.name));
      }
      for (const auto& [where, fault] : judge.faults) ADD_FAILURE() << where << ": " << fault;
    }
  }
}

TEST(FlushingCheck, FindsOnEachDeviceAFaultThatOnlyFlushingShows) {
  const auto faulty = +[](float x) {
    return bits_of(detail::chosen_fma(x, 1.0F, -0.0F)) == bits_of(x) ? std::sqrt(x) : 1;
  };
  const Target target{&function_named("sqrt"), kF32};
  FlushingJudge judge(target);
  judge.examine(flushing_inputs(target).front(), {symbol("faulty", kF32, faulty)});
  EXPECT_EQ(judge.faults.size(), kDevices.size());
}

}  // namespace
}  // namespace lastbit::testing
