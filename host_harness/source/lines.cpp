#include "source/lines.hpp"

#include <clang/Basic/CharInfo.h>
#include <clang/Basic/LangOptions.h>
#include <clang/Lex/Lexer.h>

#include <algorithm>

namespace lastbit::source {
namespace {

clang::LangOptions opencl_c() {
  clang::LangOptions language;
  language.C99 = language.OpenCL = language.HexFloats = 1;
  language.LineComment = language.Digraphs = language.Trigraphs = language.DollarIdents = 1;
  language.CPlusPlus14 = 1;  // For 1'000 in C++ for OpenCL. No valid C has that.
  return language;
}

// Clang 18 changed this function's result.
template <typename Lexer = clang::Lexer>
char take_character(const char*& at, const clang::LangOptions& language) {
  unsigned size = 0;
  char character = 0;
  if constexpr (requires { Lexer::getCharAndSizeNoWarn(at, language); }) {
    const auto sized = Lexer::getCharAndSizeNoWarn(at, language);
    character = sized.Char;
    size = sized.Size;
  } else {
    character = Lexer::getCharAndSizeNoWarn(at, size, language);
  }
  at += size;
  return character;
}

std::string text_of(const clang::Token& token, const char* end,
                    const clang::LangOptions& language) {
  if (const char* punctuator = clang::tok::getPunctuatorSpelling(token.getKind()))
    return punctuator;
  std::string text;
  for (const char* at = end - token.getLength(); at < end;) text += take_character(at, language);
  return text;
}

// The lexer calls itself for each exponent's sign in a number, so 1e+1e+1e+... could overflow the
// stack. This cuts such a run, which is no valid number, and moves nothing.
std::string with_short_numbers(std::string source) {
  constexpr int kMostSigns = 256;
  int signs = 0;
  for (std::size_t i = 1; i < source.size(); ++i) {
    const bool is_sign = source[i] == '+' || source[i] == '-';
    if (is_sign && std::string_view("eEpP").find(source[i - 1]) != std::string_view::npos) {
      if (++signs > kMostSigns) source[i] = ' ';
    } else if (!clang::isPreprocessingNumberBody(source[i])) {
      signs = 0;
    }
  }
  return source;
}

Token::Kind kind_of(const clang::Token& token) {
  if (token.is(clang::tok::raw_identifier)) return Token::Kind::word;
  if (token.is(clang::tok::numeric_constant)) return Token::Kind::number;
  return clang::tok::isStringLiteral(token.getKind()) ? Token::Kind::string : Token::Kind::other;
}

}  // namespace

std::string_view Line::directive() const {
  return is_directive() && tokens.size() > 1 ? tokens[1].text : std::string_view();
}

Tokens Line::rest() const {
  return Tokens(tokens).subspan(is_directive() ? std::min<std::size_t>(2, tokens.size()) : 0);
}

bool Line::includes() const {
  return directive() == "include" || directive() == "include_next" || directive() == "import";
}

std::vector<Line> read_lines(const std::string& source) {
  const clang::LangOptions language = opencl_c();
  const std::string lexed = with_short_numbers(source);
  const char* start = lexed.c_str();
  clang::Lexer lexer({}, language, start, start, start + source.size());
  std::vector<Line> lines;
  for (clang::Token token{};;) {
    lexer.LexFromRawLexer(token);
    if (token.is(clang::tok::eof)) return lines;
    if (lines.empty() || token.isAtStartOfLine()) lines.emplace_back();
    const std::size_t end = lexer.getBufferLocation() - start;
    lines.back().tokens.push_back({kind_of(token), text_of(token, start + end, language),
                                   token.hasLeadingSpace(), end - token.getLength(), end});
  }
}

std::string spelled(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens) {
    if (token.follows_space && !text.empty()) text += ' ';
    text += token.text;
  }
  return text;
}

std::string unquoted(const Token& string) {
  std::string text;
  for (std::size_t i = string.text.find('"') + 1; i + 1 < string.text.size(); ++i) {
    if (string.text[i] == '\\' && (string.text[i + 1] == '"' || string.text[i + 1] == '\\')) ++i;
    text += string.text[i];
  }
  return text;
}

std::optional<std::string> file_named(Tokens tokens) {
  const std::string text = spelled(tokens);
  if (!text.starts_with('"') && !text.starts_with('<')) return std::nullopt;
  return text.substr(1, text.find(text[0] == '<' ? '>' : '"', 1) - 1);
}

std::string_view without_byte_order_mark(std::string_view source) {
  return source.substr(source.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

}  // namespace lastbit::source

// Debian's LLVM asks libtinfo about colours in messages, of which the lexer prints none. These say
// that there is no terminal, so that the layer needs no such library.
#pragma GCC visibility push(hidden)
extern "C" {
int setupterm(const char* /*name*/, int /*file*/, int* /*error*/) { return -1; }
void* set_curterm(void* /*terminal*/) { return nullptr; }
int del_curterm(void* /*terminal*/) { return -1; }
int tigetnum(const char* /*name*/) { return -1; }
}
#pragma GCC visibility pop
