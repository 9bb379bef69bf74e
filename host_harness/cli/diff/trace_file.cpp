#include "cli/diff/trace_file.hpp"

#include <algorithm>

#include "layer/trace/format.hpp"

namespace lastbit::diff {
namespace {

constexpr std::size_t kLongestLine = 1 << 22;
// A program that polls may get any number.
constexpr std::size_t kMostAnswers = 8;

bool is_hex(std::string_view text) {
  return text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Contents contents_from(const Json& argument, const char* when) {
  if (!argument.contains(when) || argument.at(when).is_null()) return {};
  const auto text = argument.at(when).get<std::string>();
  Contents contents{text.substr(0, text.find('/')), text.substr(text.find('/') + 1)};
  for (const std::string& hash : {contents.bytes, contents.values}) {
    if (hash.size() != 16 || !is_hex(hash)) fail("'{}' is not a hash", text);
  }
  return contents;
}

Argument argument_from(const Json& json) {
  Argument argument;
  argument.name = json.value("name", "");
  argument.type = json.value("type", "");
  if (json.contains("memory")) {
    argument.kind = Argument::Kind::memory;
    json.at("memory").get_to(argument.memory);
    json.at("bytes").get_to(argument.bytes);
    argument.channels = json.value("channels", "");
    argument.origin = json.value("origin", Sizes());
    argument.offset = json.value("offset", std::uint64_t{0});
    argument.before = contents_from(json, "before");
    argument.after = contents_from(json, "after");
  } else if (json.contains("local")) {
    argument.kind = Argument::Kind::local;
    json.at("local").get_to(argument.bytes);
  } else if (json.contains("sampler")) {
    argument.kind = Argument::Kind::sampler;
    json.at("sampler").get_to(argument.setting);
  } else if (!json.contains("unseen")) {
    argument.kind = Argument::Kind::value;
    const auto hex = json.at("value").get<std::string>();
    if (hex.size() % 2 != 0 || !is_hex(hex)) fail("'{}' is not bytes in hex", hex);
    for (std::size_t at = 0; at < hex.size(); at += 2) {
      argument.setting += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
    }
  }
  return argument;
}

Thread thread_from(const Json& event) { return {event.at("process"), event.at("thread")}; }

// None for the other events.
std::optional<Command> command_from(const Json& event, const Place& place) {
  constexpr std::array<std::string_view, 7> kEvents{"launch", "write", "read",   "copy",
                                                    "query",  "start", "refusal"};
  const auto name = event.at("event").get<std::string>();
  const auto index = std::ranges::find(kEvents, name) - kEvents.begin();
  if (index == std::ssize(kEvents)) fail("'{}' is no event", name);
  if (index > static_cast<int>(Command::Kind::copy)) return {};
  const auto kind = static_cast<Command::Kind>(index);
  const bool is_launch = kind == Command::Kind::launch;
  Command command{kind, place, thread_from(event), event.at(is_launch ? "kernel" : "call")};
  for (const Json& argument : event.at("arguments").get_ref<const Json::array_t&>()) {
    command.arguments.push_back(argument_from(argument));
  }
  if (!is_launch) {
    if (command.arguments.size() != (kind == Command::Kind::copy ? 2 : 1)) {
      fail("a {} cannot have {} arguments", name, command.arguments.size());
    }
    return command;
  }
  event.at("count").get_to(command.count);
  event.at("device").get_to(command.device);
  event.at("global").get_to(command.global);
  event.at("local").get_to(command.local);
  event.at("offset").get_to(command.offset);
  event.at("sources").get_to(command.sources);
  event.at("options").get_to(command.options);
  if (event.contains("left")) event.at("left").get_to(command.left);
  return command;
}

}  // namespace

TraceFile::TraceFile(Path path) : path_(std::move(path)), line_(kLongestLine) {
  if (std::filesystem::is_other(path_)) {
    fail("cannot read '{}': a trace is read twice, so it must be a regular file", path_.string());
  }
  open_for_reading(path_);  // For its message.
  file_.open(path_, std::ios::binary);
  try {
    read_head();
    const Place first = place_;
    take_survey();
    go_to(first);
  } catch (const std::exception& error) {
    fail("cannot read '{}' as a trace: {}", path_.string(), error.what());
  }
  if (survey_.commands == 0 && survey_.unfinished.empty()) {
    fail("'{}' has nothing to compare: its run made no OpenCL launch or transfer under the layer",
         path_.string());
  }
}

void TraceFile::read_head() {
  const std::optional<std::string_view> line = read_line();
  if (!line) fail("it is empty");
  if (line->starts_with("\xff\xfe") || line->starts_with("\xfe\xff")) {
    fail("it is in UTF-16; save it as UTF-8");
  }
  const Json head = Json::parse(*line, nullptr, false);
  const Json wanted = Json::parse(layer::trace::kHead);
  if (!head.is_object() || head.value("format", Json()) != wanted.at("format")) {
    fail("its first line is not {}; write one with `lastbit run --trace`", wanted.dump());
  }
  if (head.value("version", Json()) != wanted.at("version")) {
    fail("it has version {} and this lastbit reads version {}; use a newer lastbit",
         head.value("version", Json()).dump(), wanted.at("version").dump());
  }
}

std::optional<std::string_view> TraceFile::read_line() {
  while (!file_.eof()) {
    file_.getline(line_.data(), std::ssize(line_));
    if (file_.bad()) fail("line {} cannot be read", place_.line);
    if (file_.fail() && !file_.eof())
      fail("line {} has more than {} bytes", place_.line, kLongestLine);
    place_.offset += file_.gcount();
    ++place_.line;
    const std::string_view line(line_.data(), file_.gcount() - (file_.eof() ? 0 : 1));
    if (!trim(line).empty()) return line;
  }
  return {};
}

template <typename Take>
bool TraceFile::read_event(Take take) {
  Place place = place_;
  const std::optional<std::string_view> line = read_line();
  if (!line) return false;
  place.offset = place_.offset - file_.gcount();
  place.line = place_.line - 1;
  const Json event = Json::parse(*line, nullptr, false);
  if (event.is_discarded() && file_.eof()) {
    survey_.is_torn = true;
    return false;
  }
  try {
    if (!event.is_object()) fail("it is not a JSON object");
    if (event.contains("format")) fail("another file starts there");
    std::optional<Command> command = command_from(event, place);
    if (command && command->kind == Command::Kind::launch) ++place_.launches;
    take(event, std::move(command));
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    fail("line {}: {}", place.line, message.substr(message.find("] ") + 2));
  } catch (const Error& error) {
    fail("line {}: {}", place.line, error.what());
  }
  return true;
}

void TraceFile::take_survey() {
  std::optional<Thread> first;
  const auto take = [&](const Json& event, const std::optional<Command>& command) {
    const Thread thread = thread_from(event);
    if (event.at("event") == "query") {
      std::string query = event.at("name");
      if (event.contains("kernel")) query += " of " + event.at("kernel").get<std::string>();
      std::set<std::string>& answers = survey_.answers[event.at("device")][query];
      if (answers.size() < kMostAnswers) answers.insert(event.at("answer").get<std::string>());
    } else if (event.at("event") == "start") {
      survey_.unfinished[thread] = event.at("kernel");
    } else {
      survey_.unfinished.erase(thread);
    }
    if (!command) return;
    ++survey_.commands;
    if (!first) first = thread;
    survey_.has_threads |= thread != first;
    if (command->kind == Command::Kind::launch) survey_.devices.insert(command->device);
  };
  while (read_event(take)) {
  }
  survey_.launches = place_.launches;
}

void TraceFile::go_to(const Place& place) {
  file_.clear();
  file_.seekg(place.offset);
  place_ = place;
}

std::optional<Command> TraceFile::next() {
  std::optional<Command> found;
  const auto take = [&](const Json&, std::optional<Command> command) {
    found = std::move(command);
  };
  while (!found && read_event(take)) {
  }
  return found;
}

Command TraceFile::at(const Place& place) {
  const Place now = place_;
  go_to(place);
  std::optional<Command> command = next();
  go_to(now);
  if (!command) fail("'{}' changed while it was read", path_.string());
  return std::move(*command);
}

}  // namespace lastbit::diff
