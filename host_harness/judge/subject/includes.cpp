#include "subject/includes.hpp"

#include <algorithm>

#include "source/lines.hpp"
#include "source/options.hpp"
#include "support/lines.hpp"

namespace lastbit {

std::vector<Path> included_files(const Path& source, const std::string& build_options) {
  const std::vector<std::string> given = source::parse_options(build_options).folders;
  std::vector<Path> folders(given.begin(), given.end());
  folders.push_back(std::filesystem::absolute(source).parent_path());
  folders.emplace_back();
  std::vector<Path> files{std::filesystem::absolute(source)};
  for (std::size_t next = 0; next < files.size(); ++next) {
    folders.back() = files[next].parent_path();
    std::string text = read_file(files[next]);
    replace_all(text, "/*", "/ *");  // The list has what is commented out too.
    for (const source::Line& line : source::read_lines(text)) {
      const auto name = line.includes() ? source::file_named(line.rest()) : std::nullopt;
      for (const Path& folder : folders) {
        if (!name || !std::filesystem::is_regular_file(folder / *name)) continue;
        Path file = std::filesystem::canonical(folder / *name);
        if (std::ranges::count(files, file) == 0) files.push_back(std::move(file));
      }
    }
  }
  files.erase(files.begin());
  return files;
}

}  // namespace lastbit
