#include "source/options.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace lastbit::source {
namespace {

constexpr std::string_view kBlanks = " \t\r\n\v\f";

// The specification's, then those of Clang that some runtimes pass on.
constexpr auto kRelaxingOptions =
    std::to_array<std::string_view>({"-cl-fast-relaxed-math",
                                     "-cl-unsafe-math-optimizations",
                                     "-cl-finite-math-only",
                                     "-cl-mad-enable",
                                     "-cl-no-signed-zeros",
                                     "-cl-no-signed-zeroes",
                                     "-cl-denorms-are-zero",
                                     "-ffast-math",
                                     "-ffinite-math-only",
                                     "-funsafe-math-optimizations",
                                     "-fassociative-math",
                                     "-freciprocal-math",
                                     "-fno-signed-zeros",
                                     "-fapprox-func",
                                     "-ffp-contract=fast",
                                     "-ffp-contract=on",
                                     "-ffp-contract=fast-honor-pragmas",
                                     "-ffp-model=fast",
                                     "-ffp-model=aggressive",
                                     "-ffp-model=precise",
                                     "-fno-honor-nans",
                                     "-fno-honor-infinities",
                                     "-Ofast"});

// Takes the next word off `rest`. Blanks between double quotes belong to it.
std::string_view take_word(std::string_view& rest) {
  rest.remove_prefix(std::min(rest.find_first_not_of(kBlanks), rest.size()));
  std::size_t end = 0;
  for (bool quoted = false; end < rest.size(); ++end) {
    if (rest[end] == '"') quoted = !quoted;
    if (!quoted && kBlanks.find(rest[end]) != std::string_view::npos) break;
  }
  const std::string_view word = rest.substr(0, end);
  rest.remove_prefix(end);
  return word;
}

// The value, if `word` is this option. It is joined on, or else the next word.
std::optional<std::string> value_of(std::string_view option, std::string_view word,
                                    std::string_view& rest) {
  if (!word.starts_with(option)) return std::nullopt;
  return std::string(word == option ? take_word(rest) : word.substr(option.size()));
}

std::string without_quotes(std::string text) {
  std::erase(text, '"');
  return text;
}

// Runtimes differ on whether quotes group words or make a string, so this gives both readings.
std::string as_directives(std::string definition) {
  if (const std::size_t equals = definition.find('='); equals != std::string::npos) {
    definition[equals] = ' ';
  }
  return "#define " + definition + "\n#define " + without_quotes(definition) + "\n";
}

}  // namespace

BuildOptions parse_options(std::string_view text) {
  BuildOptions options;
  options.without_relaxing = text;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word = take_word(rest);
    if (std::ranges::find(kRelaxingOptions, without_quotes(std::string(word))) !=
        kRelaxingOptions.end()) {
      options.relaxing.emplace_back(word);
      options.without_relaxing.replace(word.data() - text.data(), word.size(), word.size(), ' ');
    } else if (const auto definition = value_of("-D", word, rest)) {
      options.preamble += as_directives(*definition);
    } else if (const auto folder = value_of("-I", word, rest)) {
      options.folders.push_back(without_quotes(*folder));
    } else if (const auto file = value_of("-include", word, rest)) {
      options.preamble += "#include \"" + without_quotes(*file) + "\"\n";
    }
  }
  return options;
}

}  // namespace lastbit::source
