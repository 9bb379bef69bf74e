#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "numeric/format.hpp"
#include "runtime/device.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace lastbit::testing {

// The device that LASTBIT_DEVICE names, or the first.
const Device& test_device();

// Those of half, float and double that the test device has.
std::vector<Format> device_formats();

// Runs one work-item of a kernel whose only argument is a buffer of these values, and returns them.
template <typename T>
std::vector<T> run_once(const cl::Program& program, const std::string& kernel,
                        std::vector<T> values) {
  const std::size_t bytes = values.size() * sizeof(T);
  const cl::Buffer buffer(test_device().context, CL_MEM_COPY_HOST_PTR, bytes, values.data());
  cl::CommandQueue queue = test_device().new_queue();
  cl::KernelFunctor<cl::Buffer>(program, kernel)(cl::EnqueueArgs(queue, 1), buffer);
  queue.enqueueReadBuffer(buffer, CL_TRUE, 0, bytes, values.data());
  return values;
}

Path program_path();
Path source_path(const Path& relative);
inline Path include_folder() { return program_path().parent_path().parent_path() / "include"; }

ProcessResult run_lastbit(std::vector<std::string> arguments);

// The flags that link a bitcode library into what Clang compiles.
std::vector<std::string> builtin_bitcode_flags(const Path& library);
void translate_to_spirv(const Path& bitcode, const Path& output);
std::string disassemble(std::string_view module);

::testing::AssertionResult contains(std::string_view text, std::string_view part);

// The program exited 2, and its message holds `cause`.
::testing::AssertionResult refused(const ProcessResult& result, std::string_view cause);

}  // namespace lastbit::testing
