#pragma once

#include <string>

namespace lastbit::layer {

struct Settings {
  bool strict = true;
  bool hide_vendor = true;
  bool allow_vendor = false;
  bool refuse_binaries = true;
  bool nofp64 = false;  // Even on a device with double.
  std::string report;   // An absolute path, or empty.
};

// Fails on a value that it does not know.
Settings settings_from_environment();

}  // namespace lastbit::layer
