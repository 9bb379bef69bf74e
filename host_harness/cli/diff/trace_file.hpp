// Reads a trace, one command at a time: docs/integrating/formats.md.
#pragma once

#include <cstdint>
#include <fstream>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "support/stored.hpp"

namespace lastbit::diff {

using Sizes = std::vector<std::uint64_t>;

// Two hashes. They are empty if the memory was not read.
struct Contents {
  std::string bytes;
  std::string values;

  [[nodiscard]] bool differs_from(const Contents& other) const {
    return !bytes.empty() && !other.bytes.empty() && bytes != other.bytes && values != other.values;
  }
};

// That of a kernel, or a region that is transferred.
struct Argument {
  enum class Kind : std::uint8_t { value, local, sampler, memory, unseen };

  Kind kind = Kind::unseen;
  std::string name;
  std::string type;
  std::string channels;  // An image's type of number.
  std::string setting;   // A value's bytes, or a sampler's description.
  std::uint64_t bytes = 0;
  std::uint64_t memory = 0;
  Sizes origin;  // Empty unless it is a part of the memory.
  std::uint64_t offset = 0;
  Contents before;
  Contents after;

  [[nodiscard]] bool is_changed() const { return before.bytes != after.bytes; }
};

// A process and a thread.
using Thread = std::pair<std::uint64_t, std::uint64_t>;

// Where a line starts.
struct Place {
  std::streamoff offset = 0;
  std::uint64_t line = 1;
  std::uint64_t launches = 0;  // Before it.
};

struct Command {
  enum class Kind : std::uint8_t { launch, write, read, copy };

  Kind kind;
  Place place;
  Thread thread;
  std::string name;  // Of the kernel, or of the OpenCL call.
  std::vector<Argument> arguments = {};
  // The rest are of launches.
  std::uint64_t count = 0;
  std::string device = {};
  Sizes global = {};
  Sizes local = {};
  Sizes offset = {};
  std::vector<std::string> sources = {};
  std::string options = {};
  std::map<std::string, std::vector<std::string>> left = {};
};

// What is known of a trace once it has been read through.
struct Survey {
  std::uint64_t commands = 0;
  std::uint64_t launches = 0;
  std::set<std::string> devices;  // Those that ran a kernel.
  // The answers that each device or platform gave to each query.
  std::map<std::string, std::map<std::string, std::set<std::string>>> answers;
  std::map<Thread, std::string> unfinished;  // Kernels that started and did not end.
  bool is_torn = false;
  bool has_threads = false;
};

// Fails, naming the line, on anything but a trace. Its last line may be cut short.
class TraceFile {
 public:
  explicit TraceFile(Path path);

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] const Survey& survey() const { return survey_; }

  std::optional<Command> next();
  // Reads again one that `next` gave.
  Command at(const Place& place);

 private:
  void read_head();
  void take_survey();
  // Calls `take` with the next event and its place. False at the end.
  template <typename Take>
  bool read_event(Take take);
  std::optional<std::string_view> read_line();
  void go_to(const Place& place);

  Path path_;
  std::ifstream file_;
  std::vector<char> line_;
  Place place_;
  Survey survey_;
};

}  // namespace lastbit::diff
