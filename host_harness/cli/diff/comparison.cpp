#include "cli/diff/comparison.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "cli/diff/answers.hpp"
#include "cli/diff/partners.hpp"
#include "cli/diff/values.hpp"
#include "layer/trace/format.hpp"

namespace lastbit::diff {
namespace {

using layer::trace::element_named;

// Beyond these, a difference is still found, but its write is not named.
constexpr std::size_t kMostSuspects = 1 << 14;

std::string title_of(const Command& command) {
  if (command.kind == Command::Kind::launch) {
    return fmt::format("launch {}, kernel {}", command.place.launches + 1, command.name);
  }
  constexpr std::array kNames{"", "host write", "host read", "copy"};
  const std::uint64_t launches = command.place.launches;
  return fmt::format(
      "a {} of {} bytes by {}, {}", kNames.at(static_cast<int>(command.kind)),
      command.arguments[0].bytes, command.name,
      launches == 0 ? "before any launch" : fmt::format("after launch {}", launches));
}

std::string title_of(const Command& a, const Command& b) {
  return fmt::format("{} (line {} of A, {} of B)", title_of(a), a.place.line, b.place.line);
}

// A runtime need not know names and types.
const Argument& better_known(const Command& a, const Command& b, std::size_t index) {
  return (a.arguments[index].type.empty() ? b : a).arguments[index];
}

std::string argument_title(const Command& a, const Command& b, std::size_t index) {
  const Argument& known = better_known(a, b, index);
  if (a.kind != Command::Kind::launch) return "its region";
  return known.name.empty() ? fmt::format("argument {}", index)
                            : fmt::format("argument {}, {} {}", index, known.type, known.name);
}

// All of an argument that must agree. A value of an unknown type may have padding.
std::string settled_part(const Argument& argument, const std::string& type) {
  switch (argument.kind) {
    case Argument::Kind::value:
      return element_named(type) ? spelled(argument.setting, type)
                                 : fmt::format("a value of {} bytes", argument.setting.size());
    case Argument::Kind::local:
      return fmt::format("{} bytes of local memory", argument.bytes);
    case Argument::Kind::memory:
      return fmt::format(
          "{} bytes{}{}", argument.bytes,
          std::ranges::any_of(argument.origin, std::identity())
              ? fmt::format(" at {}", argument.origin)
              : "",
          argument.offset == 0 ? "" : fmt::format(", pointed to at {}", argument.offset));
    default:
      return argument.setting;
  }
}

// Indented lines on the sizes, scalars and samplers that differ.
std::string differing_settings(const Command& a, const Command& b) {
  std::string lines;
  const auto compare = [&](std::string_view what, const std::string& x, const std::string& y) {
    if (x != y) lines += fmt::format("  {}: {}\n", what, contrast(x, y));
  };
  const auto sizes = [](const Sizes& all) {
    return std::ranges::any_of(all, std::identity()) ? fmt::to_string(fmt::join(all, " x ")) : "";
  };
  compare("global size", sizes(a.global), sizes(b.global));
  compare("local size", sizes(a.local), sizes(b.local));
  compare("global offset", sizes(a.offset), sizes(b.offset));
  for (std::size_t i = 0; i < a.arguments.size(); ++i) {
    const Argument& x = a.arguments[i];
    const Argument& y = b.arguments[i];
    if (x.kind == Argument::Kind::unseen || y.kind == Argument::Kind::unseen) continue;
    const std::string& type = better_known(a, b, i).type;
    compare(argument_title(a, b, i), settled_part(x, type), settled_part(y, type));
  }
  return lines;
}

bool input_differs(const Command& a, const Command& b, std::size_t index) {
  const Argument& x = a.arguments[index];
  const Argument& y = b.arguments[index];
  if (x.kind != Argument::Kind::value || y.kind != x.kind) return x.before.differs_from(y.before);
  const std::string& type = better_known(a, b, index).type;
  return spelled(x.setting, type) != spelled(y.setting, type);
}

std::vector<std::size_t> differing_outputs(const Command& a, const Command& b) {
  std::vector<std::size_t> outputs;
  for (std::size_t i = 0; i < a.arguments.size(); ++i) {
    const Argument& x = a.arguments[i];
    const Argument& y = b.arguments[i];
    if (x.after.differs_from(y.after) && (x.is_changed() || y.is_changed())) outputs.push_back(i);
  }
  return outputs;
}

std::string likely_causes(const Command& a, const Command& b,
                          const std::vector<std::size_t>& outputs) {
  std::string lines;
  auto left = a.left;
  left.insert(b.left.begin(), b.left.end());
  for (const auto& [cause, names] : left) {
    lines += fmt::format("Likely cause: {}: {}.\n", fmt::join(names, ", "), cause);
  }
  if (a.sources != b.sources) {
    lines += "Likely cause: the program built this kernel from another source in each run.\n";
  }
  if (lines.empty()) {
    lines = a.device == b.device ? "Likely cause: a race, the order of atomic operations, or "
                                   "uninitialised local or private memory.\n"
                                 : "Likely cause: a fault in one runtime's compiler, or else a "
                                   "race or uninitialised local or private\n"
                                   "memory. A race may show in two traces from one device too.\n";
  }
  if (a.options != b.options) {
    lines += fmt::format("Its build options differ: {}.\n", contrast(a.options, b.options));
  }
  const auto may_be_struct = [&](std::size_t i) {
    const std::string& type = better_known(a, b, i).type;
    return type.ends_with('*') && !element_named(type);
  };
  if (std::ranges::all_of(outputs, may_be_struct)) {
    lines += "If the outputs are structs, the difference may be in their padding alone.\n";
  }
  return lines;
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace

void Comparison::Noted::add(const Command& command) {
  if (count++ == 0) first = fmt::format("{} (line {} of A)", title_of(command), command.place.line);
}

bool Comparison::add(const Command& a, const Command& b) {
  if (!is_same_step(a, b)) {
    is_whole_ = false;
    find(fmt::format("the program takes another path.\n  A, line {}: {}\n  B, line {}: {}\n",
                     a.place.line, title_of(a), b.place.line, title_of(b)));
    return false;
  }
  take_notes(a, b);
  const bool is_read = a.kind == Command::Kind::read;
  reads_ += is_read ? 1 : 0;
  differing_reads_ += is_read && input_differs(a, b, 0) ? 1 : 0;
  if (const std::string lines = differing_settings(a, b); !lines.empty()) {
    add_other_settings(a, b, lines);
  } else if (a.kind == Command::Kind::launch) {
    add_launch(a, b);
  } else if (!is_decided_) {
    add_transfer(a, b);
  }
  return true;
}

void Comparison::add_lone(const Command& command, std::string_view trace) {
  is_whole_ = false;
  find(fmt::format("only {} has {} (line {}).\n", trace, title_of(command), command.place.line));
}

void Comparison::find(const std::string& text) {
  if (is_decided_) return;
  found_ += (agrees() ? "First difference: " : "\nFirst difference that matters: ") + text;
  is_decided_ = true;
}

void Comparison::add_other_settings(const Command& a, const Command& b, const std::string& lines) {
  if (is_decided_) return;
  const std::vector<std::size_t> outputs = differing_outputs(a, b);
  const bool is_harmless = a.kind == Command::Kind::launch && outputs.empty();
  if (is_harmless && !agrees()) return;
  find(fmt::format("{}.\nThe program gave it other sizes or values:\n{}", title_of(a, b), lines));
  if (a.kind != Command::Kind::launch) return;
  found_ += is_harmless ? "Its outputs agree all the same.\n"
                        : "These outputs differ:\n" + listed(a, b, outputs, &Argument::after);
  is_decided_ = !is_harmless;
}

void Comparison::take_notes(const Command& a, const Command& b) {
  bool is_unread = false;
  bool has_payloads = false;
  for (std::size_t i = 0; i < a.arguments.size(); ++i) {
    const Argument& x = a.arguments[i];
    const Argument& y = b.arguments[i];
    const bool is_source =
        i == 0 && (a.kind == Command::Kind::read || a.kind == Command::Kind::copy);
    const auto when = is_source ? &Argument::before : &Argument::after;
    const bool is_known = !(x.*when).bytes.empty() && !(y.*when).bytes.empty();
    is_unread |= x.kind == Argument::Kind::unseen || y.kind == Argument::Kind::unseen ||
                 (x.kind == Argument::Kind::memory && !is_known);
    has_payloads |=
        is_known && (x.*when).bytes != (y.*when).bytes && !(x.*when).differs_from(y.*when);
  }
  if (is_unread) unread_.add(a);
  if (has_payloads) payloads_.add(a);
}

void Comparison::add_launch(const Command& a, const Command& b) {
  std::vector<std::size_t> inputs;
  for (std::size_t i = 0; i < a.arguments.size(); ++i) {
    if (input_differs(a, b, i)) inputs.push_back(i);
  }
  const std::vector<std::size_t> outputs = differing_outputs(a, b);
  if (outputs.empty()) {
    if (!inputs.empty()) harmless_.add(a);
    for (const std::size_t i : inputs) {
      const Argument& x = a.arguments[i];
      if (x.origin.empty() && !x.after.bytes.empty() &&
          x.after.values == b.arguments[i].after.values) {
        suspects_.erase({a.thread.first, x.memory});
      }
    }
    return;
  }
  if (inputs.empty()) ++culprits_[a.name];
  if (is_decided_) return;
  find(!inputs.empty()
           ? blame(a, b, inputs)
           : fmt::format("{}.\nIts inputs agree, and these outputs do not:\n{}", title_of(a, b),
                         listed(a, b, outputs, &Argument::after, likely_causes(a, b, outputs))));
}

void Comparison::add_transfer(const Command& a, const Command& b) {
  const Argument& from = a.arguments.front();
  const Argument& to = a.arguments.back();
  const auto source = suspects_.find({a.thread.first, from.memory});
  const bool has_suspect = source != suspects_.end() && input_differs(a, b, 0);
  if (a.kind == Command::Kind::read) {
    if (!input_differs(a, b, 0)) return;
    find(has_suspect ? fmt::format("{}.\nThe program's own data differ. They come back in {}.\n",
                                   source->second.second, title_of(a, b))
                     : fmt::format("{}.\nIts data differ, and were changed by nothing that was "
                                   "compared.\n",
                                   title_of(a, b)));
    return;
  }
  const bool differs = to.after.differs_from(b.arguments.back().after);
  const auto suspect =
      has_suspect ? source->second : std::pair(a.place.line, differs ? title_of(a, b) : "");
  const Memory memory{a.thread.first, to.memory};
  if (to.origin.empty()) suspects_.erase(memory);
  if (!differs) return;
  harmless_.add(a);
  if (suspects_.size() < kMostSuspects) suspects_.emplace(memory, suspect);
}

std::string Comparison::blame(const Command& a, const Command& b,
                              const std::vector<std::size_t>& inputs) const {
  // What the launch left alone, it was given to read. Of those, the earliest write is to blame.
  std::map<std::pair<bool, std::uint64_t>, std::string> writes;
  for (const std::size_t i : inputs) {
    const Argument& input = a.arguments[i];
    const auto suspect = suspects_.find({a.thread.first, input.memory});
    if (suspect != suspects_.end()) {
      writes[{input.is_changed(), suspect->second.first}] = suspect->second.second;
    } else if (input.kind == Argument::Kind::value) {
      writes[{false, a.place.line}] = "";
    }
  }
  const std::string lines = listed(a, b, inputs, &Argument::before);
  if (writes.empty() || writes.begin()->second.empty()) {
    return fmt::format("{}.\nIts outputs differ, and so do these inputs{}:\n{}", title_of(a, b),
                       writes.empty() ? ", which were changed by nothing that was compared" : "",
                       lines);
  }
  return fmt::format(
      "{}.\nThe program's own data differ. They first change a result in "
      "{}.\nThese inputs of it differ:\n{}",
      writes.begin()->second, title_of(a, b), lines);
}

std::string Comparison::listed(const Command& a, const Command& b,
                               const std::vector<std::size_t>& indices, Contents Argument::* when,
                               std::string_view middle) const {
  std::string lines;
  bool lacks_values = false;
  for (const std::size_t i : indices) {
    const Argument& x = a.arguments[i];
    const Argument& y = b.arguments[i];
    std::string type = x.channels.empty() ? better_known(a, b, i).type : x.channels;
    if (!request_.type.empty() && x.kind == Argument::Kind::memory) type = request_.type;
    if (x.kind == Argument::Kind::value) {
      lines += fmt::format("  {}: {} in A, {} in B\n", argument_title(a, b, i),
                           spelled(x.setting, type), spelled(y.setting, type));
      continue;
    }
    const auto values = kept_differences(request_.files, {x.*when, y.*when}, type);
    lacks_values |= !values;
    lines +=
        fmt::format("  {}, {} bytes\n{}", argument_title(a, b, i), x.bytes, values.value_or(""));
  }
  lines += middle;
  if (!lacks_values) return lines;
  const auto option = [](const Command& launch) {
    return fmt::format("--keep {}:{}", launch.name, launch.count);
  };
  return lines + (a.count == b.count
                      ? fmt::format("To see the values, trace both runs with {}.\n", option(a))
                      : fmt::format("To see the values, trace A with {}, and B with {}.\n",
                                    option(a), option(b)));
}

std::string Comparison::text() const {
  std::string all = agrees() ? "The runs agree.\n" : found_;
  std::string rest;
  const auto note = [&](const Noted& noted, std::string_view what) {
    if (noted.count == 0) return;
    rest += fmt::format("{} {}. The first is {}.\n", counted(noted.count, "command", "commands"),
                        what, noted.first);
  };
  if (agrees()) {
    note(harmless_, "had host data that differ and changed no result");
    note(payloads_, "differed only in the bits of NaNs, or in the padding of vectors");
  }
  note(unread_, "had memory that could not be read, and was not compared");
  if (!culprits_.empty()) rest += "Launches whose inputs agree and whose outputs do not:\n";
  for (const auto& [kernel, count] : culprits_)
    rest += fmt::format("  {} of kernel {}\n", count, kernel);
  if (!agrees() && is_whole_ && reads_ != 0) {
    rest += fmt::format("Host reads that differ: {} of {}.\n", differing_reads_, reads_);
  }
  return rest.empty() ? all : all + '\n' + rest;
}

}  // namespace lastbit::diff
