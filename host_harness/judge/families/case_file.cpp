#include "families/case_file.hpp"

#include <fmt/ranges.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <ranges>
#include <utility>

#include "families/case_lines.hpp"
#include "source/lines.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

constexpr std::size_t kLongestLine = 1 << 16;

// Lines may end in LF, CRLF or CR.
bool read_line(std::FILE* file, std::string& line) {
  line.clear();
  int c = getc_unlocked(file);
  if (c == EOF) return false;
  for (; c != EOF && c != '\n' && c != '\r'; c = getc_unlocked(file)) {
    if (c == 0) fail("this is not UTF-8 text. If it is UTF-16, save it as UTF-8");
    if (line.size() == kLongestLine) fail("the line is longer than {} bytes", kLongestLine);
    line += static_cast<char>(c);
  }
  if (c == '\r') {
    const int next = getc_unlocked(file);
    if (next != '\n') static_cast<void>(std::ungetc(next, file));
  }
  return true;
}

// An error gains the file's name and the line's number.
void for_each_line(std::FILE* file, const Path& path,
                   const std::function<void(std::string&)>& use) {
  std::uint64_t number = 1;
  try {
    for (std::string line; read_line(file, line); ++number) use(line);
  } catch (const Error& error) {
    fail("{}: line {}: {}", path.string(), number, error.what());
  }
  if (std::ferror(file) != 0) fail("cannot read '{}' to its end", path.string());
}

// As in "0x7fffff": an integer to C, but more often a bit pattern.
bool is_bare_hex(std::string_view text) {
  return lower_case(text).starts_with("0x") && text.find_first_of(".pP") == std::string_view::npos;
}

Bits parse_bits(std::string_view text, int width) {
  const std::size_t prefix = is_bare_hex(text) ? 2 : 0;
  const std::optional<Bits> bits = parse_integer<Bits>(text.substr(prefix), 16);
  if (!bits || std::cmp_greater(std::bit_width(*bits), width) ||
      (prefix == 0 && text.size() != static_cast<std::size_t>(width) / 4)) {
    fail("'{:.60}' is not a pattern of {} bits: 0x and hex digits, or just {} hex digits", text,
         width, width / 4);
  }
  return *bits;
}

ParsedNumber parse_field(std::string_view text, const Target& target, int position, bool has_bits) {
  if (text.empty()) fail("a value is missing. If it stands for a NaN, write nan");
  if (text.starts_with('#')) fail("a value is missing: '{:.60}' is a spreadsheet's error", text);
  if (text.find(".#") != std::string_view::npos)
    fail("'{:.60}' is Microsoft's spelling. Write inf or nan", text);
  const bool is_int = position == 1 && target.takes_int();
  if (has_bits && (!is_int || is_bare_hex(text)))
    return {parse_bits(text, is_int ? 32 : target.format.width), false};
  if (!is_int && is_bare_hex(text) && parse_integer<Bits>(text.substr(2), 16).value_or(0) != 0) {
    fail(
        "'{}' could be a bit pattern or an integer. Give --bits, or write a hex float with an "
        "exponent, as in 0x1.8p+0",
        text);
  }
  return parse_argument(text, target, position);
}

// Where a header, or the numbers of --columns, put the arguments.
struct Layout {
  std::vector<std::size_t> columns;  // In call order, from 0.
  std::size_t width = 0;             // Of the header and of every row; 0 if it is not yet known.
  char separator = ' ';
  bool has_other_columns = false;  // Named ones, or an index in front.
  bool starts_with_arguments = false;
  std::string doubled = {};  // A name that two columns have.
};

// Nothing unless the line has all the names. With `has_units`, "x (radians)" counts as x.
std::optional<Layout> layout_of(const CaseLine& header, const std::vector<std::string>& names,
                                bool has_units) {
  if (header.fields.empty()) return {};
  const bool has_others = header.fields.size() > names.size() || header.fields[0].column != 0;
  Layout layout{{}, header.columns, header.separator, has_others, true};
  for (const std::string& name : names) {
    const auto is_named = [&](const Field& field) {
      const std::string_view label =
          field.text.substr(0, field.text.find_first_of(has_units ? "([" : ""));
      return lower_case(trim(label)) == lower_case(trim(name));
    };
    const auto field = std::ranges::find_if(header.fields, is_named);
    if (field == header.fields.end()) return {};
    if (std::ranges::count_if(header.fields, is_named) > 1) layout.doubled = name;
    layout.starts_with_arguments &= std::cmp_less(field - header.fields.begin(), names.size());
    layout.columns.push_back(field->column);
  }
  return layout;
}

// A header that names only some of the arguments may still show that the columns are not those.
void check_other_header(const CaseLine& line, bool is_comment, const Function& function) {
  const std::vector<std::string> names = function.argument_names();
  if (names.size() != 2 || line.fields.size() != 2) return;
  const auto stem = [&](int i) {
    const std::string lower = lower_case(line.fields[i].text);
    return lower.substr(0, lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
  };
  const bool starts_wrong = stem(0) == "n" || stem(0) == (names[0] == "x" ? "y" : "x");
  const bool ends_wrong =
      stem(1) == names[0] || stem(1) == "expected" || stem(1) == "result" || stem(1) == "output";
  if (is_comment ? starts_wrong && stem(1) == names[0] : starts_wrong || ends_wrong) {
    fail(
        "the header is '{:.60}', but {} takes {}. Rename the columns, or give their numbers in "
        "call order with --columns",
        line.text, function.name, fmt::join(names, " and then "));
  }
}

// Each line is a case, a title or header before the first case, or empty but for a comment.
class RowReader {
 public:
  RowReader(const Target& target, const CaseSyntax& syntax)
      : target_(target),
        syntax_(syntax),
        has_choice_(!syntax.columns.empty()),
        names_(has_choice_ ? syntax.columns : target.function->argument_names()) {
    if (std::cmp_not_equal(names_.size(), target.function->arity())) {
      fail("--columns names {} column(s), and {} takes {}", names_.size(), target.function->name,
           target.function->arity());
    }
    for (const std::string& name : names_) {
      const std::optional<std::size_t> number = parse_integer<std::size_t>(trim(name));
      if (number == 0) fail("--columns counts from 1");
      if (number) table_.columns.push_back(*number - 1);
    }
    if (table_.columns.size() != names_.size()) table_ = {};
  }

  std::optional<Input> read(std::string& text) {
    replace_all(text, "\u2212", "-");
    const CaseLine line(source::without_byte_order_mark(text));
    if ((cases == 0 && comes_before_cases(line)) || line.fields.empty()) return {};
    if (cases++ == 0) choose_columns(line);
    try {
      return read_case(line);
    } catch (const Error& error) {
      if (!line.is_mostly_words()) throw;
      fail("{}. If it is a title, put # before it", error.what());
    }
  }

  std::uint64_t cases = 0;
  std::uint64_t rounded = 0;
  std::uint64_t titles = 0;

 private:
  // NumPy writes its header as a comment.
  bool comes_before_cases(const CaseLine& line) {
    const bool is_comment = line.fields.empty();
    const CaseLine words = is_comment ? CaseLine(line.comment) : line;
    const std::optional<Layout> header = layout_of(words, names_, !has_choice_);
    const bool is_chosen_header = header && has_choice_ && table_for(line).columns.empty();
    if (!is_comment && !is_chosen_header && !is_title(line)) return false;
    if (header) {
      if (!is_comment && !has_choice_) headers_.clear();
      headers_.push_back(*header);
      // A longer comment may be prose.
      if (header->starts_with_arguments && (!is_comment || words.fields.size() == names_.size())) {
        is_swapped_ = !std::ranges::is_sorted(header->columns);
      }
    } else if (!has_choice_) {
      check_other_header(words, is_comment, *target_.function);
      // What looked like a header was prose, if the words here have its shape.
      if (line.separator != ',' && !table_for(line).columns.empty()) headers_.clear();
    }
    if (is_comment) return true;
    has_index_ = line.fields[0].column == 1 && line.separator == ',';
    ++titles;
    return true;
  }

  // Beside columns of text, one value where an argument belongs makes a row.
  [[nodiscard]] bool is_title(const CaseLine& line) const {
    const Layout table = table_for(line);
    const auto makes_a_row = [&](const Field& field) {
      if (std::ranges::count(table.columns, field.column) != 0) return may_be_value(field.text);
      return line.separator == ',' && !table.columns.empty() && parse_number(field.text, kF64);
    };
    return line.is_title(names_.size()) && std::ranges::none_of(line.fields, makes_a_row);
  }

  // What --columns chooses, or else the last header that has the shape of this row.
  [[nodiscard]] Layout table_for(const CaseLine& row) const {
    if (has_choice_) return table_.columns.empty() && !headers_.empty() ? headers_[0] : table_;
    for (const Layout& header : std::views::reverse(headers_)) {
      const bool fits = header.width == row.columns && header.separator == row.separator;
      if (fits && header.has_other_columns) return header;
    }
    return {};
  }

  void choose_columns(const CaseLine& row) {
    table_ = table_for(row);
    if (table_.width == 0) table_.width = row.columns;
    if (!table_.doubled.empty()) fail("two columns are named '{}'", table_.doubled);
    if (has_choice_ && table_.columns.empty()) {
      fail("no header before '{:.60}' names '{}'. Give --columns its names, or numbers from 1",
           row.text, fmt::join(names_, "' and '"));
    }
  }

  Input read_case(const CaseLine& line) {
    const bool is_table = !table_.columns.empty();
    if (!syntax_.has_bits && line.may_have_decimal_comma(is_table ? table_.width : names_.size())) {
      fail("'{:.60}' may hold a decimal comma. Write a decimal point", line.text);
    }
    const std::vector<Field> fields = is_table ? chosen_fields(line) : all_fields(line);
    std::array<Bits, 2> words{};
    for (int i = 0; i < target_.function->arity(); ++i) {
      const ParsedNumber number = parse_field(fields[i].text, target_, i, syntax_.has_bits);
      words.at(i) = number.bits;
      rounded += number.was_rounded ? 1 : 0;
    }
    return {words[0], words[1]};
  }

  // The row holds nothing but the arguments.
  std::vector<Field> all_fields(const CaseLine& line) {
    if (line.fields.size() != names_.size()) {
      const std::string remedy =
          fmt::format(". Give --columns, or a header that names {} among all the columns",
                      fmt::join(names_, " and "));
      fail("'{:.60}' has {} value(s), and {} takes {}{}", line.text, line.fields.size(),
           target_.function->name, names_.size(), line.fields.size() > names_.size() ? remedy : "");
    }
    if (has_index_ && line.fields[0].column == 0) {
      fail("the first column has no name, as an index has. Choose the arguments with --columns");
    }
    const std::pair place(line.fields.front().column, line.fields.back().column);
    if (line.separator == ',' && std::exchange(place_, place).value_or(place) != place) {
      fail("'{:.60}' has a missing value, or its values in other columns than the rows above",
           line.text);
    }
    return is_swapped_ ? std::vector{line.fields[1], line.fields[0]} : line.fields;
  }

  [[nodiscard]] std::vector<Field> chosen_fields(const CaseLine& line) const {
    const bool has_only_arguments = !has_choice_ && line.fields.size() == names_.size();
    if (line.columns != table_.width && !has_only_arguments) {
      fail("'{:.60}' has {} column(s), and the lines above have {}", line.text, line.columns,
           table_.width);
    }
    std::vector<Field> fields;
    for (const std::size_t column : table_.columns) {
      const auto field = std::ranges::find(line.fields, column, &Field::column);
      if (field == line.fields.end())
        fail("'{:.60}' has no value in column {}", line.text, column + 1);
      fields.push_back(*field);
    }
    return fields;
  }

  const Target& target_;
  const CaseSyntax& syntax_;
  bool has_choice_;                 // --columns was given.
  std::vector<std::string> names_;  // Of the arguments' columns.
  std::vector<Layout> headers_;     // Each line before the cases that has all those names.
  Layout table_;                    // It has no columns if the rows hold nothing but arguments.
  // For such rows:
  bool is_swapped_ = false;
  bool has_index_ = false;
  std::optional<std::pair<std::size_t, std::size_t>> place_;  // The arguments' columns so far.
};

std::shared_ptr<std::FILE> new_spool() {
  File spool(std::tmpfile());
  if (!spool) fail("cannot create a temporary file for the cases");
  return spool;
}

void finish_spool(std::FILE* spool) {
  if (std::fflush(spool) != 0 || std::ferror(spool) != 0) {
    fail("there is no room for the cases in the temporary folder");
  }
}

void read_spooled(std::FILE* spool, std::uint64_t first, std::span<Bits> x, std::span<Bits> y) {
  std::vector<Input> inputs(x.size());
  const std::size_t bytes = inputs.size() * sizeof(Input);
  if (pread(fileno(spool), inputs.data(), bytes, static_cast<off_t>(first * sizeof(Input))) !=
      static_cast<ssize_t>(bytes)) {
    fail("cannot read the cases back from their temporary file");
  }
  std::ranges::transform(inputs, x.begin(), &Input::x);
  std::ranges::transform(inputs, y.begin(), &Input::y);
}

}  // namespace

ParsedNumber parse_argument(std::string_view text, const Target& target, int position) {
  const bool is_int = position == 1 && target.takes_int();
  const std::optional<ParsedNumber> number = parse_number(text, is_int ? kF64 : target.format);
  if (!number) fail("'{:.60}' is not a number", text);
  if (is_int) {
    using Limits = std::numeric_limits<std::int32_t>;
    const double n = kF64.decode(number->bits);
    if (number->was_rounded || n != std::trunc(n) || n < Limits::min() || n > Limits::max()) {
      fail("'{:.60}' is not an int, which {} needs second", text, target.function->name);
    }
    return {from_int(static_cast<std::int32_t>(n)), false};
  }
  const std::string_view unsigned_text = trim(text, "+-");
  if (target.format.magnitude(number->bits) != 0 && is_bare_hex(unsigned_text) &&
      std::ssize(unsigned_text) == 2 + target.format.width / 4) {
    fail(
        "'{}' could be a bit pattern or an integer. Write a hex float, with an exponent as in "
        "0x1.8p+0",
        text);
  }
  return *number;
}

CaseFile::CaseFile(Path path, CaseSyntax syntax)
    : path_(std::move(path)), syntax_(std::move(syntax)) {
  File given = path_ == "-" ? nullptr : open_for_reading(path_);
  if (!is_stream(path_)) {
    file_ = std::move(given);
    return;
  }
  file_ = new_spool();
  for_each_line(given ? given.get() : stdin, path_, [&](const std::string& line) {
    static_cast<void>(std::fprintf(file_.get(), "%s\n", line.c_str()));
  });
  finish_spool(file_.get());
}

Family CaseFile::read(const Target& target) const {
  RowReader reader(target, syntax_);
  const std::shared_ptr<std::FILE> spool = new_spool();
  XXH64_hash_t hash = 0;
  if (std::fseek(file_.get(), 0, SEEK_SET) != 0) fail("cannot read the cases from their start");
  for_each_line(file_.get(), path_, [&](std::string& line) {
    const std::optional<Input> input = reader.read(line);
    if (!input) return;
    hash = XXH3_64bits_withSeed(&*input, sizeof(Input), hash);
    static_cast<void>(std::fwrite(&*input, sizeof(Input), 1, spool.get()));
  });
  finish_spool(spool.get());
  if (reader.cases == 0) {
    fail("'{}' holds no case{}", path_.string(), reader.titles == 0 ? "" : ", only words");
  }

  std::string coverage =
      fmt::format("{} (cases {:016x}); {} values rounded to {}", path_.filename().string(), hash,
                  reader.rounded, target.format.name);
  if (reader.titles != 0) coverage += fmt::format("; {} title lines skipped", reader.titles);
  return {"cases", coverage, reader.cases,
          [spool](std::uint64_t first, std::span<Bits> x, std::span<Bits> y) {
            read_spooled(spool.get(), first, x, y);
          }};
}

}  // namespace lastbit
