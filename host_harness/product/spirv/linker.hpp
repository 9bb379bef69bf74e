// Links lastbit into a finished SPIR-V module, in memory. Any number of threads may do so at once.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "spirv/library.hpp"
#include "support/profile.hpp"

namespace lastbit::spirv {

// Function names, each with the types that it is called with.
using Calls = std::map<std::string, std::set<std::string>>;

struct LinkReport {
  Calls replaced;
  Calls own;                                    // Builtins that the module defines for itself.
  std::map<std::string, Calls> left_to_vendor;  // What may still differ between devices, by cause.
  std::set<std::string> resolved;
  std::set<std::string> still_imported;
  bool has_floats = false;
};

// The causes that lie in the device itself.
constexpr const char* kOrderCause = "the order of its operations is the device's";
constexpr const char* kImageCause = "the device filters and converts pixels its own way";

// Beyond this many, Intel's CPU runtime takes long to build a program whose calls are inlined.
constexpr std::size_t kMostInlinedCalls = 32;

struct LinkOptions {
  // Also replaces mad, native_*, half_*, fast_* and division, and drops fast-math permissions.
  bool strict = false;
  // The device is known to have no fault at barriers, so the functions can always be inlined.
  bool survives_barriers = false;
  // As LBI_MASKS_BRANCHES in <lastbit/config.h>: a scalar call takes the form for such a device.
  bool masks_branches = false;
};

struct Linked {
  std::string module;
  LinkReport report;
};

// The nofp64 module has no double functions. A module that has double gets the mixed one instead.
Profile profile_to_link(Profile wanted, std::string_view module);

// From SPIR-V 1.4 a kernel lists the global variables that it uses. The library brings tables, and
// llvm-spirv forgets the variables that it makes for memset.
std::string with_whole_interfaces(const Module& module);

// Throws an Error that names the cause, and calls the module "it".
Linked link(std::string_view module, const Library& library, const LinkOptions& options = {});

}  // namespace lastbit::spirv
