// Results as HTML and XML.
#pragma once

#include <string>
#include <string_view>

#include "sweep/result.hpp"

namespace lastbit {

// One page with no script and nothing to fetch. Results for the same target stand side by side.
std::string html_report(const Report& report);

// A test case for each result. One that is there for comparison is marked as skipped.
std::string junit_report(const Report& report);

// Any bytes as text for HTML or XML, in an element or a quoted attribute.
std::string escape(std::string_view text);

}  // namespace lastbit
