// One line of a case file, as text: its fields, and whether it can be anything but a case.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace lastbit {

struct Field {
  std::string_view text;  // With no quotes or blanks around it.
  std::size_t column;     // From 0, counting the empty ones.
};

struct CaseLine {
  std::string_view text;      // With no comment.
  std::string_view comment;   // After the #.
  std::vector<Field> fields;  // Those that are not empty, or are quoted.
  std::size_t columns = 0;
  // ',' for commas or semicolons: unlike tabs and spaces, nobody repeats them to align values.
  char separator = ' ';

  explicit CaseLine(std::string_view line);

  // Holds for words, and not for what may be a case with a slip, a label or a note in it.
  [[nodiscard]] bool is_title(std::size_t arity) const;
  // It is more like a title than like a case, whether or not it could be one.
  [[nodiscard]] bool is_mostly_words() const;
  [[nodiscard]] bool may_have_decimal_comma(std::size_t columns_expected) const;
};

// A number, or what someone may have meant as one.
bool may_be_value(std::string_view word);

}  // namespace lastbit
