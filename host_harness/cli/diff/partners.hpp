// Finds, for each command of one trace, the same command in the other.
#pragma once

#include <array>

#include "cli/diff/trace_file.hpp"

namespace lastbit::diff {

// Whether they may be one command of the program, whatever their sizes and data.
bool is_same_step(const Command& a, const Command& b);

// Where each run had one thread, the partner is simply the next. Threads and processes take turns
// in any order, so among them it is sought by its data, in a window of the commands not yet taken.
class Partners {
 public:
  Partners(TraceFile& file, bool has_threads) : file_(file), has_threads_(has_threads) {}

  std::optional<Command> take_for(const Command& command);
  // The first that is left.
  std::optional<Command> take_any();

 private:
  // Hashes of what a partner should share, the best first: its inputs, its results, its step and
  // thread, its sizes, its step.
  using Keys = std::array<std::uint64_t, 5>;
  struct Waiting {
    Place place;
    Keys keys;
  };

  static Keys keys_of(const Command& command, const Thread& thread);
  std::optional<Command> take_with(std::uint64_t key);
  std::optional<Command> search(const Keys& keys);

  TraceFile& file_;
  bool has_threads_;
  std::map<std::uint64_t, Waiting> window_;                  // By line.
  std::set<std::pair<std::uint64_t, std::uint64_t>> lines_;  // By key.
  std::map<Thread, Thread> threads_;                         // Where each last found a partner.
};

}  // namespace lastbit::diff
