#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "runtime/device.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace lastbit::testing {

// The device that LASTBIT_DEVICE names, or the first.
const Device& test_device();

Path program_path();
Path source_path(const Path& relative);

ProcessResult run_lastbit(std::vector<std::string> arguments);

::testing::AssertionResult contains(std::string_view text, std::string_view part);

// The program exited 2, and its message holds `cause`.
::testing::AssertionResult refused(const ProcessResult& result, std::string_view cause);

}  // namespace lastbit::testing
