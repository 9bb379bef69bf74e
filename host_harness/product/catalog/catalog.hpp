// The harness's view of the manifest, clc/functions.toml.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "numeric/format.hpp"

namespace lastbit {

enum class Shape : std::uint8_t { UNARY, BINARY, WITH_INT, PAIR, WITH_SIGN };

struct Function {
  std::string_view name;
  Shape shape;
  bool is_standard;
  double f16_ulp;
  double f32_ulp;
  double f64_ulp;
  double low;
  double high;

  [[nodiscard]] int arity() const {
    return shape == Shape::BINARY || shape == Shape::WITH_INT ? 2 : 1;
  }
  [[nodiscard]] int results() const {
    return shape == Shape::PAIR || shape == Shape::WITH_SIGN ? 2 : 1;
  }
  // Division is an operator rather than a builtin, but the runtime has one.
  [[nodiscard]] bool has_builtin() const { return is_standard || name == "divide"; }

  // The names of its arguments, in call order.
  [[nodiscard]] std::vector<std::string> argument_names() const;
  // OpenCL C that calls `callee`, or the runtime's own function, on the variables x and y, or the
  // int n. A second result goes to y or n.
  [[nodiscard]] std::string call(std::string_view callee) const;
  [[nodiscard]] std::string builtin_call() const { return is_standard ? call(name) : "x / y"; }
};

std::span<const Function> all_functions();

// Fails with the nearest name.
const Function& function_named(std::string_view name);

// One result of one function in one type: the unit that is swept.
struct Target {
  const Function* function;
  Format format;
  int result = 0;  // 1 is what the function stores through its pointer.

  // The oracle's name for this result: "cos" for the second result of sincos.
  [[nodiscard]] std::string reference() const;
  // "exp", or "sincos.cos" where there are two results.
  [[nodiscard]] std::string label() const;
  // As in "exp f32".
  [[nodiscard]] std::string title() const { return label() + " " + std::string(format.name); }
  // The error that OpenCL allows a builtin; infinity if it sets no limit.
  [[nodiscard]] double spec_ulp() const;
  [[nodiscard]] bool has_y() const { return function->arity() == 2; }
  [[nodiscard]] bool takes_int() const { return function->shape == Shape::WITH_INT; }
  // No limit in ulp applies to such a result.
  [[nodiscard]] bool gives_int() const {
    return result == 1 && function->shape == Shape::WITH_SIGN;
  }
};

// A target for each of the function's results.
std::vector<Target> targets_of(const Function& function, const Format& format);

}  // namespace lastbit
