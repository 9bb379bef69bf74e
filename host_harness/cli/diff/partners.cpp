#include "cli/diff/partners.hpp"

#include <fmt/ranges.h>
#include <xxhash.h>

namespace lastbit::diff {
namespace {

constexpr std::size_t kWindow = 100'000;

// A program may move the same data by another call on another device.
std::string step_of(const Command& command) {
  return fmt::format("{} {} {}", static_cast<int>(command.kind), command.arguments.size(),
                     command.kind == Command::Kind::launch ? command.name : "");
}

}  // namespace

bool is_same_step(const Command& a, const Command& b) { return step_of(a) == step_of(b); }

Partners::Keys Partners::keys_of(const Command& command, const Thread& thread) {
  const std::string step = step_of(command);
  const std::string place = fmt::format("{} in {}", step, thread);
  std::string sizes =
      fmt::format("{} {} {} {}", step, command.global, command.local, command.offset);
  std::string inputs = "inputs";
  std::string results = command.kind == Command::Kind::launch ? "results" : place;
  for (const Argument& argument : command.arguments) {
    const Contents& given = command.kind == Command::Kind::write ? argument.after : argument.before;
    sizes += fmt::format(" {} {}", argument.bytes, argument.origin);
    inputs += fmt::format(",{} {}", argument.setting, given.values);
    if (command.kind == Command::Kind::launch && argument.is_changed())
      results += argument.after.values;
  }
  const auto hash = [](const std::string& text) { return XXH3_64bits(text.data(), text.size()); };
  return {hash(sizes + inputs), hash(sizes + results), hash(place), hash(sizes), hash(step)};
}

std::optional<Command> Partners::take_with(std::uint64_t key) {
  const auto found = lines_.lower_bound({key, 0});
  if (found == lines_.end() || found->first != key) return {};
  const Waiting waiting = window_.extract(found->second).mapped();
  for (const std::uint64_t each : waiting.keys) lines_.erase({each, waiting.place.line});
  return file_.at(waiting.place);
}

std::optional<Command> Partners::search(const Keys& keys) {
  if (std::optional<Command> waiting = take_with(keys[0])) return waiting;
  while (window_.size() < kWindow) {
    std::optional<Command> next = file_.next();
    if (!next) break;
    const Keys own = keys_of(*next, next->thread);
    if (own[0] == keys[0]) return next;
    window_[next->place.line] = {next->place, own};
    for (const std::uint64_t key : own) lines_.emplace(key, next->place.line);
  }
  for (const std::uint64_t key : keys) {
    if (std::optional<Command> waiting = take_with(key)) return waiting;
  }
  return {};
}

std::optional<Command> Partners::take_for(const Command& command) {
  if (!has_threads_) return file_.next();
  if (threads_.size() == kWindow) threads_.clear();
  Thread& thread = threads_[command.thread];
  std::optional<Command> partner = search(keys_of(command, thread));
  if (partner) thread = partner->thread;
  return partner;
}

std::optional<Command> Partners::take_any() {
  return window_.empty() ? file_.next() : take_with(window_.begin()->second.keys[0]);
}

}  // namespace lastbit::diff
