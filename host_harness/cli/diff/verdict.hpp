#pragma once

#include <array>
#include <string>

#include "support/files.hpp"

namespace lastbit::diff {

struct Request {
  std::array<Path, 2> files;
  std::string type;  // In place of the kernel's own.
};

// Prints where the traces first differ, or that they agree. Returns whether they do.
bool report_agreement(const Request& request);

}  // namespace lastbit::diff
