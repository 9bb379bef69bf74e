#include "link/builtin_library.hpp"

#include <fmt/ranges.h>

#include "support/fail.hpp"
#include "support/lines.hpp"

namespace lastbit {
namespace {

ReplacedLibrary with_lastbit(const std::string& given, bool strict) {
  const bool is_bitcode = given.starts_with("BC\xc0\xde");
  if (!is_bitcode && !given.starts_with("\x03\x02\x23\x07")) {
    fail("it is neither PoCL's kernel-TRIPLE-CPU.bc nor Mesa's spirv64-mesa3d-.spv");
  }
  if (given.find(kOwnPrefix) != std::string::npos) {
    fail("it has lastbit's functions already. Give the runtime's original file.");
  }
  return is_bitcode ? replace_in_pocl(given, strict) : replace_in_libclc(given, strict);
}

// An indented paragraph that fits a terminal.
std::string paragraph(std::string_view words) {
  std::string text;
  std::string line = " ";
  for (const std::string& word : split(words, ' ')) {
    if (line.size() + word.size() >= 80) text += std::exchange(line, " ") + '\n';
    line += ' ' + word;
  }
  return text + line + '\n';
}

std::string describe(const ReplacedLibrary& library) {
  std::map<std::set<std::string>, std::vector<std::string>> by_elements;
  for (const auto& [name, elements] : library.replaced) by_elements[elements].push_back(name);
  std::string text = fmt::format("Read {}.\n", library.title);
  for (const auto& [elements, names] : by_elements) {
    text +=
        fmt::format("Replaced with lastbit's, for {} and vectors:\n{}", fmt::join(elements, ", "),
                    paragraph(fmt::to_string(fmt::join(names, ", "))));
  }
  return text + fmt::format("{} never asks its library for these, so they stay its own:\n{}",
                            library.runtime, paragraph(library.never_asked));
}

}  // namespace

std::string link_builtin_library(const Path& input, const Path& output, bool strict) {
  const std::string given = read_file(input);
  if (std::error_code missing; std::filesystem::equivalent(input, output, missing)) {
    fail("'{}' is the input. Write to another file, so that the original stays.", output.string());
  }
  check_writable(output);
  ReplacedLibrary library;
  try {
    library = with_lastbit(given, strict);
  } catch (const Error& error) {
    fail("cannot link '{}': {}", input.string(), error.what());
  }
  write_file(output, library.bytes);
  return describe(library);
}

}  // namespace lastbit
