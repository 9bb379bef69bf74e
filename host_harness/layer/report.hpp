// All that the layer says: lines on standard error, each once in a run, and the report file.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "layer/findings.hpp"
#include "layer/settings.hpp"

namespace lastbit::layer {

// Lets `lastbit run` know that a loader took the layer.
void note_loaded();

void tell(std::string_view message);
// `all` are the program's kernels, for a finding that names none.
void tell_left(const Findings& findings, const Names& all = {});

// If the findings stop the program, tells the user and returns that line. If the user allows the
// vendor's maths, those findings join the ones that are left.
std::string refusal_for(const Settings& settings, Findings& findings);

// The file is whole JSON after each call, so a crash loses nothing, and processes can share it.
void append_to_report(const Settings& settings, const nlohmann::json& entry);

}  // namespace lastbit::layer
