// Which of a source program's operations become lastbit's, and which stay the vendor's.
#pragma once

#include "layer/findings.hpp"
#include "layer/library.hpp"
#include "layer/outline.hpp"
#include "layer/settings.hpp"

namespace lastbit::layer {

constexpr std::string_view kFilteringCause =
    "a device filters images with a precision of its own; interpolate unfiltered reads instead";
constexpr std::string_view kSampler = "sampler_t";  // Among the replaced, if samplers are integers.

// What all the devices of a build have.
struct Abilities {
  bool has_half = false;  // One is enough.
  bool has_double = true;
  bool has_subnormals = true;
  bool has_exact_division = true;
  Profile profile = Profile::default_;  // The user's choice, or the one that suits them.
  bool has_intel_cpu = false;  // One is enough. It has a fault at barriers: <lastbit/config.h>.
  bool has_row_sub_groups = false;  // One is enough: clc/layer/row_sub_groups.inc.
  bool has_mesa = false;            // One is enough.
  bool can_size_sub_groups = true;
};

// The name of ours for one of the compiler's own functions, such as __builtin_expf; empty if none.
std::string name_for_builtin(std::string_view word, const Library& library);

// What the program does that gives other results on other devices, beside what is `replaced`.
Findings audit(const Outline& outline, const Library& library, const Names& replaced);

// The same for what the user's settings and the device leave, which holds for SPIR-V too.
void audit_device(const Abilities& device, Findings& findings);
void audit_not_strict(const Outline& outline, Findings& findings);

// Whether a name is ours only under the strict switch.
bool is_relaxed(std::string_view name);

}  // namespace lastbit::layer
