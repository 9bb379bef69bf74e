#pragma once

#include <stdexcept>

#include "support/stored.hpp"
#include "support/support.hpp"

namespace lastbit::testing {

using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline Json results_in(const Path& path) { return Json::parse(read_file(path))["results"]; }

// A correctly rounded square root that owes nothing to lastbit, for planting faults in.
inline constexpr std::string_view kRightSqrt = R"(
  #pragma OPENCL EXTENSION cl_khr_fp64 : enable
  static float right(float x) { return (float)sqrt((double)x); }
)";

// A user's file that defines `mine`.
class UserModule {
 public:
  explicit UserModule(const std::string& source, const std::string& name = "mine.cl")
      : path_(folder_ / name) {
    write_file(path_, std::string(kRightSqrt) + source);
  }

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] Words options() const { return {"--module", path_, "--symbol", "mine"}; }

  [[nodiscard]] ProcessResult sweep(const Words& arguments) const {
    return run_lastbit(Words{"sweep"} + arguments + options() +
                       Words{"--json", folder_ / "last.json"});
  }

  // The first result of the last sweep.
  [[nodiscard]] Json result() const {
    return Json::parse(read_file(folder_ / "last.json"))["results"][0];
  }

  // How many of that family's inputs it misrounded.
  [[nodiscard]] std::uint64_t misrounded_in(std::string_view name) const {
    for (const Json& family : result().at("families").get<std::vector<Json>>()) {
      if (family["name"] == name) return family.at("misrounded");
    }
    throw std::out_of_range("the sweep has no family " + std::string(name));
  }

 private:
  TemporaryFolder folder_;
  Path path_;
};

// One ulp too high at 0x1.8p+1 alone.
inline constexpr const char* kWrongAtThree =
    "float mine(float x) { return as_float(as_uint(right(x)) + (x == 3.0f)); }";

}  // namespace lastbit::testing
