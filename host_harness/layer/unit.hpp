// A source with the files that it may include, under any condition.
#pragma once

#include <array>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "source/lines.hpp"
#include "source/options.hpp"
#include "support/files.hpp"

namespace lastbit::layer {

// Those of clCompileProgram, by name.
using Headers = std::map<std::string, std::string>;

class Unit {
 public:
  struct File {
    Path path;
    std::string text;
    bool is_edited;
    std::vector<source::Line> lines;
    std::map<std::size_t, std::size_t> included = {};  // From a line's index to a file's.
  };

  // The first two files. The second has the options' -D and -include as directives.
  static constexpr std::size_t kSource = 0;
  static constexpr std::size_t kOptions = 1;

  // With `strict`, the files lose their relaxing pragmas, and their samplers are marked.
  Unit(const std::string& text, Headers headers, const source::BuildOptions& options, bool strict);

  [[nodiscard]] const std::deque<File>& files() const { return files_; }

  [[nodiscard]] bool has_edited_headers() const;
  // Whether an #include names a file that was not found, and one that names several in turn.
  [[nodiscard]] bool has_unread_include() const { return has_unread_; }
  [[nodiscard]] bool has_varying_include() const { return has_varying_; }

  // Says what `#include MACRO` names on that line. Returns whether this is news.
  bool resolve(std::size_t file, std::size_t line, source::Tokens name);

  // What a file becomes, given the directive that includes the copy of each other one.
  using Include = std::function<std::string(std::size_t file)>;
  using Rewrite = std::function<std::string(std::size_t file, const Include&)>;

  // The source's rewritten text. Copies of the others go to `folder`, which is made if need be.
  [[nodiscard]] std::string rewritten(const Rewrite& rewrite,
                                      std::optional<TemporaryFolder>& folder) const;

  // The source to build. If an included file has been edited, it includes copies in `folder`.
  [[nodiscard]] std::string text(std::optional<TemporaryFolder>& folder) const;

 private:
  std::size_t add(const Path& path, const std::string& text);
  std::optional<std::size_t> find(const Path& path);
  bool link(std::size_t file, std::size_t line, source::Tokens name);
  void read_new_files();

  Headers headers_;
  std::vector<std::string> folders_;
  bool strict_;
  std::deque<File> files_;
  std::map<Path, std::size_t> indices_;
  std::set<std::array<std::size_t, 3>> links_;  // A file, its line, and the file included.
  std::size_t read_ = 0;
  bool has_unread_ = false;
  bool has_varying_ = false;
};

}  // namespace lastbit::layer
