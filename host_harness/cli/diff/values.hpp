// Bytes as the numbers that they are.
#pragma once

#include "cli/diff/trace_file.hpp"

namespace lastbit::diff {

// Two values that are spelled alike are the same. One of an unknown type is spelled in hex.
std::string spelled(std::string_view bytes, std::string_view type);

// Indented lines on the elements in which two kept contents differ; none unless both were kept.
std::optional<std::string> kept_differences(const std::array<Path, 2>& traces,
                                            const std::array<Contents, 2>& contents,
                                            std::string_view type);

}  // namespace lastbit::diff
