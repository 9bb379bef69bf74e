// OpenCL C as lines of tokens, before any preprocessing.
//
// The lexer is Clang's. Every OpenCL compiler in use is built on it, so comments, literals,
// digraphs, trigraphs and continued lines mean here what they mean there, and no input makes it
// fail. Clang's preprocessor would not serve, since only a runtime knows the macros that it
// predefines: where that matters, the layer asks the runtime (layer/expansion.hpp).
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lastbit::source {

struct Token {
  enum class Kind : std::uint8_t { word, number, string, other };

  Kind kind;
  std::string text;  // On one line, and with # for %: and the like.
  bool follows_space;
  std::size_t begin;  // Its place in the source.
  std::size_t end;

  bool operator==(std::string_view spelling) const { return text == spelling; }
};

using Tokens = std::span<const Token>;

// It is never empty, and spans what continued lines and comments join.
struct Line {
  std::vector<Token> tokens;

  [[nodiscard]] bool is_directive() const { return tokens.front() == "#"; }
  // Such as "define"; empty if it is no directive.
  [[nodiscard]] std::string_view directive() const;
  // What follows a directive's name, or the whole of any other line.
  [[nodiscard]] Tokens rest() const;
  [[nodiscard]] bool includes() const;
};

std::vector<Line> read_lines(const std::string& source);

std::string spelled(Tokens tokens);

// What a string literal holds, with \" and \\ undone, as _Pragma reads it.
std::string unquoted(const Token& string);

// The file of "file" or <file>.
std::optional<std::string> file_named(Tokens tokens);

std::string_view without_byte_order_mark(std::string_view source);

}  // namespace lastbit::source
