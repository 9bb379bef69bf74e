// Building kernels, alone or linked with a module. A failure's message holds the build log.
#pragma once

#include <string>

#include "runtime/device.hpp"
#include "support/files.hpp"
#include "support/profile.hpp"

namespace lastbit {

// Fails, naming `origin`, unless it is valid. Runtimes crash on bad modules, or give no reason.
void validate_spirv(std::string_view bytes, const Path& origin);

Profile best_profile(const cl::Device& device);

// The shipped file that build_with_library gives this device.
Path library_file(const cl::Device& device, Profile profile);

cl::Program build_source(const Device& device, const std::string& source,
                         const std::string& options = {});

// A SPIR-V file that holds its own kernels.
cl::Program build_spirv(const Device& device, const Path& module, const std::string& options = {});

// Links `source` with a SPIR-V file, which goes to the device as IL or translated back to SPIR.
cl::Program build_with_spirv(const Device& device, const Path& module, const std::string& source,
                             const std::string& options = {});

// Links `source` with the shipped library. The source sees all of <lastbit/lastbit.h>. With
// `may_inline`, a source without barriers has the functions inlined, as by `lastbit link`.
cl::Program build_with_library(const Device& device, Profile profile, const std::string& source,
                               const std::string& options = {}, bool may_inline = true);

}  // namespace lastbit
