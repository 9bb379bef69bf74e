#pragma once

#include <optional>
#include <string>

#include "layer/trace/format.hpp"
#include "support/profile.hpp"

namespace lastbit::layer {

struct Settings {
  bool strict = true;
  bool one_device = true;  // one_device.hpp
  bool allow_vendor = false;
  bool refuse_binaries = true;
  std::optional<Profile> profile;  // In place of the one that suits the device.
  std::string report;              // An absolute path, or empty.
  trace::Request trace = trace::request_from_environment();
};

// Fails on a value that it does not know.
Settings settings_from_environment();

}  // namespace lastbit::layer
