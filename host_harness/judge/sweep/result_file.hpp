// Reports and checkpoints on disk. docs/integrating/formats.md describes both.
#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"
#include "sweep/result.hpp"

namespace lastbit {

std::string json_report(const Report& report);
Report read_report(const Path& path);

// Joins the shards of each sweep in these reports, and sets different sweeps side by side. Fails,
// naming them, if shards are missing or doubled, or if counts contradict each other.
Report merge_reports(const std::vector<Path>& paths);

void write_checkpoint(const Path& path, const Report& report);
Report read_checkpoint(const Path& path);

// The first field that differs, as in `function: "exp" against "log"`; empty if none does.
std::string first_difference(const Setup& a, const Setup& b);

}  // namespace lastbit
