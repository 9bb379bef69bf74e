#include "layer/faults.hpp"

#include <fmt/format.h>
#include <link.h>

#include <cstring>
#include <span>

#include "layer/names.hpp"
#include "support/locations.hpp"

namespace lastbit::layer {
namespace {

constexpr const char* kPoclRereads = "POCL_PREGION_VALUE_REMAT";
constexpr const char* kIntelsOptions = "CL_CONFIG_LLVM_OPTIONS";
constexpr std::string_view kNoLoopVectors = "disable-auto-vec-dir-insert";

// An option that Intel's runtime does not know ends the process, and older versions lack this one.
int knows_option(dl_phdr_info* library, std::size_t /*size*/, void* /*data*/) {
  if (!holds_any(library->dlpi_name, {"libintelocl."})) return 0;
  for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the dynamic linker gives addresses as integers.
    const auto* start = reinterpret_cast<const void*>(library->dlpi_addr + segment.p_vaddr);
    if (segment.p_type == PT_LOAD && (segment.p_flags & (PF_R | PF_W)) == PF_R &&
        memmem(start, segment.p_filesz, kNoLoopVectors.data(), kNoLoopVectors.size()) != nullptr) {
      return 1;
    }
  }
  return 0;
}

}  // namespace

void work_around_faults() {
  // Otherwise PoCL 7 reads memory again after a barrier, though it has changed.
  if (variable(kPoclRereads) != "0") setenv(kPoclRereads, "0", 1);
  // Otherwise Intel's CPU runtime reorders the sums in a work-item's loops.
  const std::string options = variable(kIntelsOptions);
  if (!holds_any(options, {kNoLoopVectors}) && dl_iterate_phdr(knows_option, nullptr) != 0) {
    setenv(kIntelsOptions, fmt::format("-{}=true {}", kNoLoopVectors, options).c_str(), 1);
  }
}

}  // namespace lastbit::layer
