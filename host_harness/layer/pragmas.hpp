// The pragmas that let a compiler fuse or reorder arithmetic.
#pragma once

#include <string>
#include <vector>

#include "source/lines.hpp"

namespace lastbit::layer {

// `pragma` is what follows #pragma.
bool relaxes(source::Tokens pragma);

// Whether it changes only speed or warnings, or enables an extension, which Clang does not need.
bool is_hint(source::Tokens pragma);

// The tokens of the pragma in the string of a _Pragma.
std::vector<source::Token> pragma_in(const source::Token& string);

// The source with `text` in place of the tokens, which must be in order. Lines keep their numbers.
struct Edit {
  source::Tokens tokens;
  std::string text = {};
};
std::string edited(const std::string& source, const std::vector<Edit>& edits);

// The edits that take out each relaxing #pragma and _Pragma("...").
std::vector<Edit> relaxing_pragmas(const std::vector<source::Line>& lines);

}  // namespace lastbit::layer
