// Compares two runs, command by command.
//
// What the host hands over may hold bytes that mean nothing: a struct's padding, or an array that
// is yet to be filled. So a difference there is only a suspect, until a result differs too.
#pragma once

#include "cli/diff/trace_file.hpp"
#include "cli/diff/verdict.hpp"

namespace lastbit::diff {

class Comparison {
 public:
  explicit Comparison(const Request& request) : request_(request) {}

  // Returns false if the runs have parted ways, after which nothing can be compared.
  bool add(const Command& a, const Command& b);
  // Notes a command that the other run lacks. `trace` is "A" or "B".
  void add_lone(const Command& command, std::string_view trace);

  [[nodiscard]] bool agrees() const { return found_.empty(); }
  [[nodiscard]] std::string text() const;

 private:
  // Some commands of one kind, of which only the first is named.
  struct Noted {
    std::uint64_t count = 0;
    std::string first;

    void add(const Command& command);
  };
  using Memory = std::pair<std::uint64_t, std::uint64_t>;  // In A: its process and number.

  void find(const std::string& text);
  void add_other_settings(const Command& a, const Command& b, const std::string& lines);
  void add_launch(const Command& a, const Command& b);
  void add_transfer(const Command& a, const Command& b);
  void take_notes(const Command& a, const Command& b);
  [[nodiscard]] std::string blame(const Command& a, const Command& b,
                                  const std::vector<std::size_t>& inputs) const;
  // A line for each of these arguments, with their values if those were kept.
  [[nodiscard]] std::string listed(const Command& a, const Command& b,
                                   const std::vector<std::size_t>& indices,
                                   Contents Argument::* when, std::string_view middle = {}) const;

  const Request& request_;
  std::string found_;
  bool is_decided_ = false;  // What was found changes a result.
  std::map<Memory, std::pair<std::uint64_t, std::string>>
      suspects_;                                   // Each write's line and title.
  std::map<std::string, std::uint64_t> culprits_;  // Kernels that make a difference, and how often.
  std::uint64_t reads_ = 0;
  std::uint64_t differing_reads_ = 0;
  bool is_whole_ = true;
  Noted harmless_;
  Noted payloads_;
  Noted unread_;
};

}  // namespace lastbit::diff
