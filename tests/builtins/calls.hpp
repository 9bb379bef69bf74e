// Kernels that call builtins in their every form, and the comparison of what they give.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "builtins/reference.hpp"
#include "runtime/device.hpp"

namespace lastbit::testing {

struct Call {
  Definition definition;
  int width = 1;
  bool is_mixed = false;
  std::string space = "private";  // Of its second result.
};

class Calls {
 public:
  // With `by_symbol`, the scalar symbols stand in for the standard names.
  Calls(const Format& format, const std::vector<Definition>& definitions,
        const std::vector<int>& widths, bool by_symbol = false);

  [[nodiscard]] std::string source() const;

  // On every pair of special values, and on seeded ones.
  [[nodiscard]] ::testing::AssertionResult are_right(const cl::Program& program) const;

 private:
  [[nodiscard]] std::string statement(const Call& call) const;

  Format format_;
  bool by_symbol_;
  std::vector<Call> calls_;
};

}  // namespace lastbit::testing
