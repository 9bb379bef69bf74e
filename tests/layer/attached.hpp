// The layer in this process, between the test and a runtime's table of calls.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>

#include "bench/attached_layer.hpp"
#include "link/offline.hpp"
#include "support/locations.hpp"
#include "support/stored.hpp"
#include "support/support.hpp"

namespace lastbit::testing {

using Variables = std::map<std::string, std::string>;

// scripts/test-programs names one that was built with sanitizers.
inline Path layer_under_test() {
  const char* chosen = std::getenv("LASTBIT_TEST_LAYER");
  return chosen == nullptr ? layer_file() : Path(chosen);
}

inline std::string spirv_of(const std::string& source, const TemporaryFolder& folder,
                            const std::vector<std::string>& options = {}) {
  compile_to_bitcode(source, options, folder / "k.bc");
  translate_to_spirv(folder / "k.bc", folder / "k.spv");
  return read_file(folder / "k.spv");
}

// Takes what is written to the C stream. A sanitizer's report, which is not, still shows.
class CapturedMessages {
 public:
  CapturedMessages() : real_(std::exchange(stderr, open_memstream(&text_, &size_))) {}
  ~CapturedMessages() {
    static_cast<void>(std::fclose(std::exchange(stderr, real_)));
    std::free(text_);
  }
  CapturedMessages(const CapturedMessages&) = delete;
  CapturedMessages& operator=(const CapturedMessages&) = delete;

  [[nodiscard]] std::string text() const {
    static_cast<void>(std::fflush(stderr));
    return {text_, size_};
  }

 private:
  char* text_ = nullptr;
  std::size_t size_ = 0;
  std::FILE* real_;
};

class Attached : public ::testing::Test {
 protected:
  // Starts the layer afresh, as a new process would, on a table that must outlive the process.
  void attach(const cl_icd_dispatch& next, Variables variables = {}) {
    variables.emplace("LASTBIT_REPORT", report_file());
    for (const auto& [name, value] : variables) setenv(name.c_str(), value.c_str(), 1);
    layer = attach_layer(layer_under_test(), next);
    for (const auto& [name, value] : variables) unsetenv(name.c_str());
  }

  [[nodiscard]] Path report_file() const { return folder / "report.json"; }
  [[nodiscard]] Json report() const { return Json::parse(read_file(report_file())).at("programs"); }
  [[nodiscard]] Json last() const { return report().back(); }

  // The cause that the last entry gives for leaving `name`; empty if it was not left.
  [[nodiscard]] std::string cause_of(std::string_view name) const {
    const Json left = last().at("left");
    for (const auto& [cause, names] : left.items()) {
      if (std::ranges::count(names.get<std::vector<std::string>>(), name) > 0) return cause;
    }
    return {};
  }

  // `get` is a clGet...Info of the layer's. The terminator is checked and left off.
  template <typename Get, typename... Keys>
  static std::string text_of(Get get, Keys... keys) {
    std::size_t size = 0;
    EXPECT_EQ(get(keys..., 0, nullptr, &size), CL_SUCCESS);
    std::string text(size, 'x');
    EXPECT_EQ(get(keys..., size, text.data(), nullptr), CL_SUCCESS);
    EXPECT_TRUE(text.ends_with('\0'));
    return text.substr(0, size - 1);
  }

  [[nodiscard]] std::string binary_of(cl_program program) const {
    std::size_t size = 0;
    EXPECT_EQ(
        layer->clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr),
        CL_SUCCESS);
    std::string bytes(size, '\0');
    char* place = bytes.data();
    EXPECT_EQ(layer->clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof place,
                                      static_cast<void*>(&place), nullptr),
              CL_SUCCESS);
    return bytes;
  }

  static cl_program from_binary(const cl_icd_dispatch& calls, cl_context context,
                                cl_device_id device, const std::string& bytes, cl_int* error) {
    const auto* start = reinterpret_cast<const unsigned char*>(bytes.data());
    const std::size_t size = bytes.size();
    return calls.clCreateProgramWithBinary(context, 1, &device, &size, &start, nullptr, error);
  }

  TemporaryFolder folder;
  CapturedMessages messages;
  const cl_icd_dispatch* layer = nullptr;
};

}  // namespace lastbit::testing
