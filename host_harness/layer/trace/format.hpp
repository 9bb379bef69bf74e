// What the layer, `lastbit run` and `lastbit diff` share of a trace: docs/integrating/formats.md.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "layer/variables.hpp"
#include "numeric/format.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"
#include "support/text.hpp"

namespace lastbit::layer::trace {

// The first line. Each of the others is an event.
constexpr std::string_view kHead = "{\"format\":\"lastbit-trace\",\"version\":1}\n";

// A kernel's launch, counted from 1 in each process.
struct LaunchName {
  std::string kernel;
  std::uint64_t count = 0;

  bool operator==(const LaunchName&) const = default;
};

inline LaunchName launch_named(std::string_view text) {
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::string_view kernel = trim(text.substr(0, colon));
  const auto count =
      colon == text.size() ? 1 : parse_integer<std::uint64_t>(trim(text.substr(colon + 1)));
  if (kernel.empty() || std::isdigit(static_cast<unsigned char>(kernel[0])) != 0 ||
      count.value_or(0) == 0) {
    fail("cannot keep '{}': name a kernel, as in 'step', or 'step:3' for its third launch", text);
  }
  return {std::string(kernel), count.value_or(0)};
}

struct Request {
  std::string file;  // An absolute path, or empty.
  LaunchName keep;
};

inline Request request_from_environment() {
  const std::string file = variable(kTraceVariable);
  const std::string keep = variable(kKeepVariable);
  if (file.empty()) return {};
  return {std::filesystem::absolute(file), keep.empty() ? LaunchName() : launch_named(keep)};
}

// Kept contents are named by their hash, so those of another run cannot be mistaken for them.
inline Path kept_file(const Path& trace, std::string_view hash) {
  return Path(trace.string() + ".kept") / fmt::format("{}.bin", hash);
}

inline std::string hex_of(std::string_view bytes) {
  std::string hex;
  for (const unsigned char byte : bytes) hex += fmt::format("{:02x}", byte);
  return hex;
}

// One of OpenCL C's scalar or vector types.
struct Element {
  std::string_view scalar;
  std::size_t bytes;  // Of the scalar.
  const Format* format = nullptr;
  std::size_t lanes = 1;

  // A vector of three has a fourth lane, which holds anything.
  [[nodiscard]] bool is_padding(std::size_t index) const { return lanes == 3 && index % 4 == 3; }
  [[nodiscard]] std::size_t stride() const { return bytes * (lanes == 3 ? 4 : lanes); }
};

// Of a type such as "float4", or a pointer to it.
inline std::optional<Element> element_named(std::string_view type) {
  constexpr std::array<Element, 11> kScalars{{{"char", 1},
                                              {"uchar", 1},
                                              {"short", 2},
                                              {"ushort", 2},
                                              {"int", 4},
                                              {"uint", 4},
                                              {"long", 8},
                                              {"ulong", 8},
                                              {"half", 2, &kF16},
                                              {"float", 4, &kF32},
                                              {"double", 8, &kF64}}};
  type = trim(type, " *");
  for (Element element : kScalars) {
    if (!type.starts_with(element.scalar)) continue;
    const std::string_view lanes = type.substr(element.scalar.size());
    if (lanes.empty()) return element;
    element.lanes = parse_integer<std::size_t>(lanes).value_or(0);
    if (std::ranges::count(std::array{2U, 3U, 4U, 8U, 16U}, element.lanes) != 0) return element;
  }
  return {};
}

}  // namespace lastbit::layer::trace
