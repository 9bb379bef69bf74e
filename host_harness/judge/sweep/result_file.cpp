// Each `holds` says once what a part of the file is. It writes its value there, or fills it from
// there if the file is being read.
#include "sweep/result_file.hpp"

#include <cmath>
#include <limits>

#include "support/stored.hpp"
#include "support/text.hpp"
#include "sweep/migration.hpp"
#include "sweep/schedule.hpp"

namespace lastbit {
namespace {

constexpr StoredFormat kReportFormat{"lastbit-sweep", 1};
constexpr StoredFormat kCheckpointFormat{"lastbit-checkpoint", 1};

// A place in a file. It lasts until the object around it gains a field.
struct Part {
  Json& json;
  bool is_read;

  Part operator[](const auto& key) const { return {is_read ? json.at(key) : json[key], is_read}; }

  // For a field that is left out unless it `is_wanted`.
  [[nodiscard]] bool has(const char* key, bool is_wanted) const {
    return is_read ? json.contains(key) : is_wanted;
  }

  // For a field that follows from others, and so is not read.
  void shows(const char* key, const Json& value) const {
    if (!is_read) json[key] = value;
  }

  // Returns the value, for one that has another form in the file.
  template <typename T>
  T holds(T&& value) const {
    if (is_read) {
      json.get_to(value);
    } else {
      json = value;
    }
    return value;
  }

  // JSON has no infinity.
  void holds_ulp(double& error) const {
    const Json stored = holds(std::isinf(error) ? Json("inf") : Json(error));
    error = stored == "inf" ? std::numeric_limits<double>::infinity() : stored.get<double>();
  }

  void holds_bits(Bits& bits, const Format& format) const {
    const std::string text = holds(format.to_bit_pattern(bits));
    const auto read =
        text.starts_with("0x") ? parse_integer<Bits>(text.substr(2), 16) : std::nullopt;
    if (!read) fail("{} is not a bit pattern", json.dump());
    bits = *read;
  }

  void holds_ordinal(Bits& ordinal, const Format& format, bool is_int = false) const {
    Bits bits = second_from_ordinal(format, is_int, ordinal);
    holds_bits(bits, is_int ? kF32 : format);
    ordinal = second_to_ordinal(format, is_int, bits);
  }

  template <typename T, typename Holds>
  void holds_each(std::vector<T>& items, Holds holds_one) const {
    if (is_read) items.resize(json.size());
    if (!is_read && json.is_null()) json = Json::array();
    for (std::size_t i = 0; i < items.size(); ++i) holds_one((*this)[i], items[i]);
  }

  // A map is a list, whose objects start with their keys.
  template <typename Key, typename T, typename Holds>
  void holds_each(std::map<Key, T>& map, const char* key_name, Holds holds_one) const {
    std::vector<std::pair<Key, T>> items(map.begin(), map.end());
    holds_each(items, [&](Part part, std::pair<Key, T>& item) {
      part[key_name].holds(item.first);
      holds_one(part, item.second);
    });
    map = {items.begin(), items.end()};
  }
};

void holds_setup(Part part, Setup& setup) {
  Target& target = setup.target;
  const Function& function =
      function_named(part["function"].holds(std::string(target.function->name)));
  const bool is_first = part["result"].holds(target.result) == 0;
  const Format format = format_named(part["type"].holds(std::string(target.format.name)));
  target = {&function, format, is_first ? 0 : function.results() - 1};
  part["implementation"].holds(setup.subject.label);
  part["route"].holds(setup.subject.route);
  part["module_fingerprint"].holds(setup.fingerprint);
  part["build_options"].holds(setup.subject.build_options);
  part["device"].holds(setup.subject.device);
  part["platform"].holds(setup.subject.platform);
  part["driver"].holds(setup.subject.driver);
  setup.uses_filter = part["oracle"].holds(Json(setup.uses_filter ? "filter" : "mpfr")) == "filter";
  std::optional<double>& limit = setup.rules.max_ulp;
  if (const Part mark = part["pass_mark_ulp"]; limit || !mark.json.is_null()) {
    mark.holds_ulp(limit.emplace(limit.value_or(0)));
  }
  part["may_flush"].holds(setup.rules.may_flush);
  part["comparison_only"].holds(setup.is_comparison);
  part["range"][0].holds_ordinal(setup.interval.first, format);
  part["range"][1].holds_ordinal(setup.interval.last, format);
  if (setup.interval.first > setup.interval.last) fail("its range is reversed");
  part["families"].holds_each(setup.families, [](Part one, FamilyInfo& family) {
    one["name"].holds(family.name);
    one["coverage"].holds(family.coverage);
    one["size"].holds(family.size);
  });
  if (part.has("widths", !setup.vectors.widths.empty())) {
    part["widths"].holds(setup.vectors.widths);
    part["widths_get_every_input"].holds(setup.vectors.get_every_input);
  }
  part["plan_covers_domain"].holds(setup.covers_domain);
}

void holds_counts(Part part, Counts& counts) {
  part["tried"].holds(counts.tried);
  part["misrounded"].holds(counts.misrounded);
  part["max_ulp"].holds(counts.max_error);
}

void holds_case(Part part, Case& one, const Target& target) {
  const auto holds_value = [&](const char* key, Bits& bits) {
    part.shows(key, target.format.to_hex_float(bits));
    part[std::string(key) + "_bits"].holds_bits(bits, target.format);
  };
  holds_value("x", one.input.x);
  if (target.takes_int()) {
    one.input.y = from_int(part["n"].holds(to_int(one.input.y)));
  } else if (target.has_y()) {
    holds_value("y", one.input.y);
  }
  holds_value("result", one.result);
  holds_value("expected", one.expected);
  part["ulp"].holds_ulp(one.error);
  part["misrounded"].holds(one.is_misrounded);
}

void holds_misses(Part part, Misses& misses, const Target& target) {
  part["count"].holds(misses.count);
  part["specials"].holds(misses.specials);
  part["x_bits"][0].holds_ordinal(misses.first.x, target.format);
  part["x_bits"][1].holds_ordinal(misses.last_x, target.format);
  if (!target.has_y()) return;
  part["y_bits"][0].holds_ordinal(misses.y.first, target.format, target.takes_int());
  part["y_bits"][1].holds_ordinal(misses.y.last, target.format, target.takes_int());
  part["first_y_bits"].holds_ordinal(misses.first.y, target.format, target.takes_int());
}

void holds_tally(Part part, Tally& tally, const Setup& setup) {
  const Target& target = setup.target;
  part["families"].holds_each(tally.families, holds_counts);
  holds_counts(part, tally.all);
  part["wrong_specials"].holds(tally.wrong_specials);
  part["over_pass_mark"].holds(tally.over_limit);
  part["flushed"].holds(tally.flushed);
  part["sent_to_mpfr"].holds(tally.sent_to_mpfr);
  part["audited"].holds(tally.audited);
  part["worst"].holds_each(tally.worst,
                           [&](Part one, Case& worst) { holds_case(one, worst, target); });
  part["histogram"].shows("edges", kHistogramEdges);
  part["histogram"]["counts"].holds(tally.histogram);
  // As three columns, which is far shorter than an object for each cell.
  const Part cells = part["cells"];
  tally.cells.resize(Grid(target, setup.interval).cells());
  for (std::size_t i = 0; i < tally.cells.size(); ++i) {
    cells["tried"][i].holds(tally.cells[i].tried);
    cells["misrounded"][i].holds(tally.cells[i].misrounded);
    cells["max_ulp"][i].holds(tally.cells[i].max_error);
  }
  if (part.has("by_width", !setup.vectors.widths.empty())) {
    part["by_width"].holds_each(tally.widths, "width", [&](Part one, WidthTally& found) {
      holds_counts(one, found.all);
      one["over_pass_mark"].holds(found.over_limit);
      if (!one.has("worst", found.worst.has_value())) return;
      holds_case(one["worst"], found.worst.emplace(found.worst.value_or(Case{})), target);
    });
  }
  std::erase_if(tally.misses, [](const auto& cell) { return cell.second.count == 0; });
  if (part.has("misses", !tally.misses.empty())) {
    part["misses"].holds_each(tally.misses, "cell",
                              [&](Part one, Misses& misses) { holds_misses(one, misses, target); });
  }
}

void check_and_migrate(const Json& json, Result& result) {
  if (result.shard.index < 1 || result.shard.index > result.shard.count) {
    fail("there is no shard {}/{}", result.shard.index, result.shard.count);
  }
  check_counts(result);
  // Release 0.1 wrote that a result with nothing tried had passed.
  if ((result.tally.all.tried != 0 && json.at("passed") != result.passes()) ||
      json.at("exhaustive") != result.is_exhaustive()) {
    fail("its counts contradict its `passed` or `exhaustive`");
  }
  if (!json.value("strict_specials", false)) {
    migrate(result);
  } else if (result.tally.located_misses() != result.tally.over_limit) {
    fail("its `misses` contradict its `over_pass_mark`");
  }
}

void holds_result(Part part, Result& result) {
  holds_setup(part, result.setup);
  part["shard"].holds(result.shard.index);
  part["shards"].holds(result.shard.count);
  part["blocks_done"].holds(result.blocks_done);
  part.shows("exhaustive", result.is_exhaustive());
  part.shows("passed", result.passes());
  holds_tally(part, result.tally, result.setup);
  for (const auto& [key, text] : {std::pair("module_path", &result.setup.subject.module_path),
                                  {"compiled_fingerprint", &result.setup.compiled_fingerprint}}) {
    if (part.has(key, !text->empty())) part[key].holds(*text);
  }
  if (result.tally.notes.empty()) part.shows("strict_specials", true);
  if (part.is_read) check_and_migrate(part.json, result);
}

void holds_report(Part part, Report& report) {
  part["runs"].holds_each(report.runs, [](Part one, Run& run) {
    one["command"].holds(run.command);
    one["seconds"].holds(run.seconds);
  });
  part["results"].holds_each(report.results, holds_result);
  if (report.results.empty()) fail("it holds no result");
}

template <typename T>
Json written(const T& value, void (*holds)(Part, T&)) {
  Json json;
  T copy = value;
  holds({json, false}, copy);
  return json;
}

Report report_from(Json json) {
  Report report;
  holds_report({json, true}, report);
  return report;
}

}  // namespace

std::string json_report(const Report& report) {
  return kReportFormat.text(written(report, holds_report));
}

Report read_report(const Path& path) {
  return kReportFormat.read(path, [](const Json& json) {
    Report report = report_from(json);
    for (const Result& result : report.results) {
      if (result.blocks_done == Schedule(result.setup.families, result.shard).size()) continue;
      fail("its counts contradict each other: `blocks_done` says that the shard is not finished");
    }
    return report;
  });
}

void write_checkpoint(const Path& path, const Report& report) {
  kCheckpointFormat.write(path, written(report, holds_report));
}

Report read_checkpoint(const Path& path) { return kCheckpointFormat.read(path, report_from); }

std::string first_difference(const Setup& a, const Setup& b) {
  const Json first = written(a, holds_setup);
  const Json second = written(b, holds_setup);
  for (const auto& [key, value] : (first.size() > second.size() ? first : second).items()) {
    // Compared as written, because writing replaces bytes that are not UTF-8.
    const std::string ours = to_text(first.value(key, Json()));
    const std::string theirs = to_text(second.value(key, Json()));
    if (ours != theirs) return fmt::format("{}: {} against {}", key, ours, theirs);
  }
  if (a.compiled_fingerprint.empty() || b.compiled_fingerprint.empty() ||
      a.compiled_fingerprint == b.compiled_fingerprint)
    return {};
  return fmt::format(
      "compiled_fingerprint: {} against {}, so the code has changed, perhaps in a file that it "
      "includes",
      a.compiled_fingerprint, b.compiled_fingerprint);
}

}  // namespace lastbit
