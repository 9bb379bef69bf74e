#pragma once

#include <span>

#include "support/files.hpp"
#include "support/stopwatch.hpp"
#include "sweep/migration.hpp"

namespace lastbit {

// Keeps a running report on disk. It needs no signal handler, so a kill is as safe as Ctrl-C.
class Checkpoint {
 public:
  // Reads the file, if it exists. An empty path turns checkpoints off.
  explicit Checkpoint(Path path);

  // The choices with which the saved sweep goes on. Nothing if it cannot have had the target.
  [[nodiscard]] std::optional<SweepChoices> choices_for(const Target& target,
                                                        const SweepChoices& given) const {
    return saved_ ? choices_to_resume(*saved_, target, given) : given;
  }
  // The saved progress replaces the report's. Fails if it is another sweep's. There is a subject
  // for each result.
  void resume(Report& report, std::span<const Subject* const> subjects);

  void save(const Report& report);
  // Saves twice a second, or less often where that would take over 2% of the time.
  void save_if_due(const Report& report);

 private:
  Path path_;
  std::optional<Report> saved_;
  Stopwatch clock_;
  double due_ = 0;
};

}  // namespace lastbit
