// A user's module, made ready so that what is judged is that module's own code.
#pragma once

#include <string>
#include <string_view>

#include "runtime/device.hpp"
#include "support/files.hpp"

namespace lastbit {

// Fails unless it is a .spv, .bc or .cl file.
bool is_source(const Path& module);

// The text of `source`, and then that of every file that an #include in it, or in those files, may
// name: beside the including file or in a folder of the options' -I. Conditions are ignored, so
// there may be too many; macros are too, so there may be too few. Stored fingerprints hash this
// very text, which must therefore stay as it is. UserSource::compiled_fingerprint covers what it
// misses.
std::string with_included_files(const Path& source, const std::string& build_options);

// The name under which a module's symbol is linked. A runtime has functions such as `expf` and
// `_Z4sqrtf`, which would stand in for a missing definition or displace one; none has this name.
inline constexpr std::string_view kOwnSymbol = "lastbit_module_symbol";

// A .spv or .bc file as valid SPIR-V, with `symbol` renamed to kOwnSymbol.
struct UserSpirv {
  UserSpirv(const Path& file, const std::string& symbol);

  std::string bytes;
  std::string signature;  // Of the symbol, as in "float(float, int*)".
};

// A .cl file that defines `symbol`.
class UserSource {
 public:
  UserSource(const Path& module, const std::string& symbol, const std::string& build_options);
  ~UserSource();
  UserSource(const UserSource&) = delete;
  UserSource& operator=(const UserSource&) = delete;

  // The module, followed by `callers`.
  [[nodiscard]] cl::Program build(const Device& device, const std::string& callers) const;

  // A hash of what the device's compiler makes of that, so of all that it read. Empty if the
  // compiler fails or cannot say. Ask before building anything else: Intel's runtime numbers a
  // process's programs, and puts the number in the object.
  [[nodiscard]] std::string compiled_fingerprint(const Device& device,
                                                 const std::string& callers) const;

 private:
  [[nodiscard]] std::string folder_alias() const;

  Path module_;
  std::string symbol_;
  std::string text_;
  int folder_;  // A descriptor.
  std::string options_;
};

}  // namespace lastbit
