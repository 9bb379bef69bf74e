// All that `lastbit run` and the layer share: the variables that configure it, and the report's
// frame.
#pragma once

#include <string_view>

namespace lastbit::layer {

// The loaders' own. One without layers loads the layer as a runtime.
constexpr const char* kLayersVariable = "OPENCL_LAYERS";
constexpr const char* kRuntimesVariable = "OCL_ICD_FILENAMES";

constexpr const char* kAllowVendorVariable = "LASTBIT_ALLOW_VENDOR";
constexpr const char* kStrictVariable = "LASTBIT_STRICT";
constexpr const char* kHideVendorVariable = "LASTBIT_HIDE_VENDOR";
constexpr const char* kRefuseBinariesVariable = "LASTBIT_REFUSE_BINARIES";
constexpr const char* kProfileVariable = "LASTBIT_PROFILE";
constexpr const char* kReportVariable = "LASTBIT_REPORT";
constexpr const char* kTraceVariable = "LASTBIT_TRACE";
constexpr const char* kKeepVariable = "LASTBIT_KEEP";
// A file of what the run's processes have told the user. It is empty until the layer loads.
constexpr const char* kToldVariable = "LASTBIT_RUN_TOLD";

// The programs go between these, one to a line.
constexpr std::string_view kReportHead = R"({"format":"lastbit-run","version":1,"programs":[)";
constexpr std::string_view kReportTail = "\n]}\n";

}  // namespace lastbit::layer
