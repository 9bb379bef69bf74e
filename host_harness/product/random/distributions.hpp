// The table of distributions, clc/distributions.toml, as the host knows it.
#pragma once

#include <string_view>
#include <vector>

#include "lastbit/distributions.hpp"
#include "random/types.hpp"

namespace lastbit::random {

// The values that a parameter may have.
enum class Domain : std::uint8_t {
  // These are rounded to the format that the stream takes.
  finite,
  not_negative,
  positive,   // Nor subnormal, which a device may take for 0.
  bound,      // It may be infinite.
  imaginary,  // A part of the parameter before it, for the complex types alone.
  // These are for counts. They are not rounded, and need no device with double.
  probability,
  mean_count,  // From 0 to nearly the type's largest value.
  count,       // An integer from 0 to that value.
};

struct ParameterInfo {
  std::string_view name;
  Domain domain;
  double usual;
  bool is_required;
};

enum class Method : std::uint8_t { blocks, elements, attempts };

// A row: what users ask for by name.
struct Family {
  std::string_view name;
  std::string_view about;
  Type usual_type;
  TypeSet types;
  Method method;
  std::size_t word_size;
  std::vector<ParameterInfo> parameters;
  Distribution example;
};

const std::vector<Family>& families();
const Family& family_named(std::string_view name);

// Fails unless the family comes in the type of that name.
Type type_for(const Family& family, std::string_view type_name);

// As in "truncated_normal_f32".
std::string kernel_name(const Family& family, Type type);

}  // namespace lastbit::random
