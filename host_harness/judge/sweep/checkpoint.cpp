#include "sweep/checkpoint.hpp"

#include <algorithm>
#include <utility>

#include "support/fail.hpp"
#include "sweep/result_file.hpp"

namespace lastbit {
namespace {

// A last defence, and the only one where no fingerprint shows a change.
std::string first_changed_result(const Result& saved, const Subject& subject) {
  const Target& target = saved.setup.target;
  const Format& format = target.format;
  for (const Case& one : saved.tally.worst) {
    const Bits now = subject.evaluate(target, {&one.input.x, 1}, {&one.input.y, 1})[0];
    if (format.canonical(now) == format.canonical(one.result)) continue;
    return fmt::format("the code has changed, or its results vary: {} at {} was {} and is now {}",
                       target.label(), format.to_hex_float(one.input.x),
                       format.to_hex_float(one.result), format.to_hex_float(now));
  }
  return {};
}

}  // namespace

Checkpoint::Checkpoint(Path path) : path_(std::move(path)) {
  if (path_.empty()) return;
  if (is_stream(path_))
    fail("the checkpoint '{}' must be a file that can be read back", path_.string());
  check_writable(path_);
  if (std::filesystem::exists(path_)) saved_ = read_checkpoint(path_);
}

void Checkpoint::resume(Report& report, std::span<const Subject* const> subjects) {
  if (!saved_) return;
  Report& saved = *saved_;
  const auto refuse_if = [&](std::string_view difference) {
    if (difference.empty()) return;
    fail(
        "the checkpoint '{}' is from another sweep ({}). Repeat its command, or name another file.",
        path_.string(), difference);
  };
  for (std::size_t i = 0; i < std::min(saved.results.size(), report.results.size()); ++i) {
    Result& old = saved.results[i];
    const Setup& wanted = report.results[i].setup;
    migrate_families(old, wanted);
    refuse_if(first_difference(old.setup, wanted));
    if (const Shard shard = report.results[i].shard; old.shard != shard) {
      refuse_if(fmt::format("shard: {}/{} against {}/{}", old.shard.index, old.shard.count,
                            shard.index, shard.count));
    }
    refuse_if(first_changed_result(old, *subjects[i]));
    if (old.setup.compiled_fingerprint.empty() && !wanted.compiled_fingerprint.empty()) {
      fmt::print(stderr,
                 "{} does not say what was compiled. The files that it knows of, and its worst "
                 "results, are unchanged.\n",
                 path_.string());
      old.setup.compiled_fingerprint = wanted.compiled_fingerprint;
    }
    old.setup.subject.module_path = wanted.subject.module_path;
  }
  refuse_if(saved.results.size() == report.results.size() ? "" : "another list of functions");
  report.results = std::move(saved.results);
  report.runs.insert(report.runs.begin(), saved.runs.begin(), saved.runs.end());
  fmt::print(stderr, "Resuming from {}\n", path_.string());
}

void Checkpoint::save(const Report& report) {
  if (path_.empty()) return;
  const Stopwatch writing;
  write_checkpoint(path_, report);
  due_ = clock_.seconds() + std::max(0.5, 50 * writing.seconds());
}

void Checkpoint::save_if_due(const Report& report) {
  if (clock_.seconds() >= due_) save(report);
}

}  // namespace lastbit
