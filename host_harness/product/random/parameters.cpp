#include "random/parameters.hpp"

#include <cmath>
#include <utility>

#include "support/fail.hpp"

namespace lastbit::random {
namespace {

using Value = NamedDistribution::Value;

// Python rounds whole arrays of parameters, so the processor does it where it can.
Bits bits_of(const Format& format, double x) {
  if (format == kF32) return std::bit_cast<std::uint32_t>(static_cast<float>(x));
  return format == kF64 ? std::bit_cast<Bits>(x) : format.encode(x);
}

double rounded(const Format& format, double x) {
  if (format == kF32) return static_cast<float>(x);
  return format == kF64 ? x : format.decode(format.encode(x));
}

Parameter real_parameter(const ParameterInfo& parameter, double value, const TypeInfo& type,
                         const Format& format) {
  const Domain domain = parameter.domain;
  const std::string_view name = domain == Domain::imaginary ? "the imaginary mean" : parameter.name;
  const Bits bits = bits_of(format, value);
  if (std::isnan(value)) fail("{} is NaN: it must be a finite number.", name);
  if (std::isinf(value) && domain != Domain::bound) {
    fail("{} is infinite: it must be a finite number.", name);
  }
  for (const Format* limit : {&type.format, &format}) {
    if (std::isfinite(value) && std::isinf(rounded(*limit, value))) {
      fail("{} {} overflows {}: it would be infinite.", name, value, limit->name);
    }
  }
  if (domain == Domain::not_negative && value < 0) {
    fail("{} {} is negative: it must be 0 or more.", name, value);
  }
  if (domain == Domain::positive && value <= 0) {
    fail("{} {} is not positive: it must be above 0.", name, value);
  }
  if (domain == Domain::positive && bits < format.min_normal()) {
    fail("{} {} underflows {}: it must be 2^{} or more.", name, value, format.name,
         format.min_exponent());
  }
  return {bits, static_cast<std::size_t>(format.width / 8)};
}

// For a distribution of counts.
Bits exact_parameter(const Family& family, const ParameterInfo& parameter, const Value& value,
                     const TypeInfo& type) {
  if (parameter.domain == Domain::count) {
    const std::int64_t count = std::get<std::int64_t>(value);
    if (count >= 0 && std::cmp_less_equal(count, type.largest())) return count;
    fail("{} {} is out of range: {} {} takes from 0 to {}.", parameter.name, count, family.name,
         type.name, type.largest());
  }
  const double real = std::get<double>(value);
  if (parameter.domain == Domain::probability) {
    if (real >= 0 && real <= 1) return bits_of(kF64, real);
    fail("{} {} is no probability: it must be from 0 to 1.", parameter.name, real);
  }
  // A count stays within 12 deviations of its mean.
  const double most = type.size == 4 ? 2.146e9 : 9.223e18;
  if (real >= 0 && real <= most) return bits_of(kF64, real);
  fail("{} {} is out of range: {} {} takes from 0 to {:g}.", parameter.name, real, family.name,
       type.name, most);
}

void check_range(double min, double max, const TypeInfo& type, const Format& format) {
  if (min > max) fail("the range [{}, {}) is reversed: min must be below max.", min, max);
  // The smallest value of the type that is not below min.
  const double low = rounded(format, min);
  double least = rounded(type.format, low);
  if (least < low) least = type.format.decode(type.format.encode(low) + (low > 0 ? 1 : -1));
  if (least >= rounded(format, max)) {
    fail("the range [{}, {}) is empty in {}: max is excluded.", min, max, type.name);
  }
}

template <typename Integer>
void encode_range(std::span<const Value> values, const TypeInfo& type, Parameters& encoded) {
  constexpr bool kIsSigned = std::is_signed_v<Integer>;
  const Integer min = std::get<Integer>(values[0]);
  const Integer last = std::get<Integer>(values[1]);
  if (type.kind != (kIsSigned ? Kind::signed_integer : Kind::unsigned_integer)) {
    fail("uniform {} does not take {}signed integer bounds.", type.name, kIsSigned ? "" : "un");
  }
  if (min > last) fail("the range [{}, {}] is reversed: min must not be above last.", min, last);
  if (std::cmp_less(min, type.smallest()) || std::cmp_greater(last, type.largest())) {
    fail("the range [{}, {}] does not fit in {}.", min, last, type.name);
  }
  encoded = {{static_cast<Bits>(min), type.size}, {static_cast<Bits>(last), type.size}};
}

}  // namespace

void encode(const Family& family, std::span<const Value> values, const TypeInfo& type,
            const Format& format, Parameters& encoded) {
  encoded.clear();
  if (family.name == "uniform" && !std::holds_alternative<double>(values[0])) {
    const bool is_signed = std::holds_alternative<std::int64_t>(values[0]);
    (is_signed ? encode_range<std::int64_t> : encode_range<std::uint64_t>)(values, type, encoded);
    return;
  }
  if (family.name == "uniform" && !type.is_floating()) {
    fail("uniform {} takes integer bounds, not real ones.", type.name);
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    const ParameterInfo& parameter = family.parameters[i];
    if (!type.is_floating()) {
      encoded.push_back({exact_parameter(family, parameter, values[i], type), sizeof(Bits)});
      continue;
    }
    const double value = std::get<double>(values[i]);
    if (parameter.domain != Domain::imaginary || type.kind == Kind::complex) {
      encoded.push_back(real_parameter(parameter, value, type, format));
    } else if (value != 0) {
      fail("{} {} is real, so it takes no imaginary mean.", family.name, type.name);
    }
    if (parameter.name == "max") check_range(std::get<double>(values[i - 1]), value, type, format);
  }
}

}  // namespace lastbit::random
