#include "layer/unit.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "layer/names.hpp"
#include "layer/pragmas.hpp"
#include "layer/samplers.hpp"

namespace lastbit::layer {
namespace {

// __has_include("sibling.h") must give the same answer in a copy.
std::vector<Edit> full_paths(const Unit::File& file) {
  const Path folder = file.path.parent_path();
  if (!folder.is_absolute() || !holds_any(file.text, {"__has_include"})) return {};
  std::vector<Edit> edits;
  for (const source::Line& line : file.lines) {
    for (source::Tokens rest = line.tokens; rest.size() >= 3; rest = rest.subspan(1)) {
      if (rest[0] != "__has_include" || rest[2].kind != source::Token::Kind::string) continue;
      const Path sibling = folder / source::unquoted(rest[2]);
      if (access(sibling.c_str(), F_OK) != 0) continue;
      edits.push_back({rest.subspan(2, 1), fmt::format("\"{}\"", sibling.string())});
    }
  }
  return edits;
}

// Returns whether there was anything to change.
bool change(Unit::File& file, const std::vector<Edit>& edits) {
  if (edits.empty()) return false;
  file.text = edited(file.text, edits);
  file.lines = source::read_lines(file.text);
  return true;
}

}  // namespace

Unit::Unit(const std::string& text, Headers headers, const source::BuildOptions& options,
           bool strict)
    : headers_(std::move(headers)), folders_(options.folders), strict_(strict) {
  add({}, text);
  files_.push_back({{}, options.preamble, false, source::read_lines(options.preamble)});
  read_new_files();
}

std::size_t Unit::add(const Path& path, const std::string& text) {
  const std::string given(source::without_byte_order_mark(text));
  File& file = files_.emplace_back(File{path, given, false, source::read_lines(given)});
  if (strict_) {
    file.is_edited = change(file, relaxing_pragmas(file.lines));
    file.is_edited |= change(file, sampler_declarations(file.lines));
  }
  change(file, full_paths(file));
  return indices_[path] = files_.size() - 1;
}

// A file has one index, however it is reached. A pipe or a device has no size, and is never opened.
std::optional<std::size_t> Unit::find(const Path& path) {
  constexpr std::uintmax_t kLargest = 1 << 28;
  const auto header = headers_.find(path.lexically_normal());
  std::error_code error;
  const Path name = header != headers_.end() ? Path(header->first) : canonical(path, error);
  if (error) return std::nullopt;
  if (indices_.contains(name)) return indices_.at(name);
  if (header != headers_.end()) return add(name, header->second);
  if (file_size(name, error) > kLargest || access(name.c_str(), R_OK) != 0) return std::nullopt;
  return add(name, read_file(name));
}

// The first match is the one included, in the order of PoCL and Intel's runtime. Others may differ,
// so all are read.
bool Unit::link(std::size_t file, std::size_t line, source::Tokens name) {
  const std::optional<std::string> named = source::file_named(name);
  if (!named) return false;
  std::vector<Path> places;
  if (name[0] != "<" && files_[file].path.has_parent_path()) {
    places.push_back(files_[file].path.parent_path() / *named);
  }
  places.emplace_back(*named);  // Among the headers, or in the working directory.
  for (const std::string& folder : folders_) places.push_back(Path(folder) / *named);

  const bool skips_itself = files_[file].lines[line].directive() == "include_next";
  std::optional<std::size_t> first;
  for (const Path& place : places) {
    const std::optional<std::size_t> found = find(place);
    if (!first && !(skips_itself && found == file)) first = found;
  }
  has_unread_ |= !first;
  if (!first || !links_.insert({file, line, *first}).second) return false;
  has_varying_ |= !files_[file].included.insert_or_assign(line, *first).second;
  return true;
}

void Unit::read_new_files() {
  for (; read_ < files_.size(); ++read_) {
    const std::vector<source::Line>& lines = files_[read_].lines;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (lines[i].includes()) link(read_, i, lines[i].rest());
    }
  }
}

bool Unit::resolve(std::size_t file, std::size_t line, source::Tokens name) {
  const bool is_news = link(file, line, name);
  read_new_files();
  return is_news;
}

std::string Unit::rewritten(const Rewrite& rewrite, std::optional<TemporaryFolder>& folder) const {
  if (!folder && files_.size() > kOptions + 1) folder.emplace();
  const auto copy_of = [&](std::size_t file) { return folder.value() / fmt::format("{}.h", file); };
  const Include include = [&](std::size_t file) {
    return fmt::format("#include \"{}\"", copy_of(file).string());
  };
  for (std::size_t file = kOptions + 1; file < files_.size(); ++file) {
    write_file(copy_of(file), rewrite(file, include));
  }
  return rewrite(kSource, include);
}

bool Unit::has_edited_headers() const {
  return std::any_of(files_.begin() + 1, files_.end(), std::mem_fn(&File::is_edited));
}

std::string Unit::text(std::optional<TemporaryFolder>& folder) const {
  if (!has_edited_headers()) return files_[kSource].text;
  const auto including_copies = [&](std::size_t index, const Include& include) {
    const File& file = files_[index];
    std::vector<Edit> edits;
    edits.reserve(file.included.size());
    for (const auto& [line, other] : file.included) {
      edits.push_back({file.lines[line].tokens, include(other)});
    }
    return (index == kSource ? "" : fmt::format("#line 1 {:?}\n", file.path.string())) +
           edited(file.text, edits);
  };
  return rewritten(including_copies, folder);
}

}  // namespace lastbit::layer
