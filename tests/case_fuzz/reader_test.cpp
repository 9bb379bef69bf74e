// The case reader on damaged files, under the sanitizers. LASTBIT_FUZZ_RUNS sets how many are
// tried, and --gtest_random_seed which.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/mman.h>

#include <array>
#include <cstdlib>
#include <random>

#include "families/case_file.hpp"
#include "lastbit/error.hpp"
#include "support/text.hpp"

namespace lastbit::testing {
namespace {

class Fuzz : public ::testing::Test {
 protected:
  static int runs() {
    const char* text = std::getenv("LASTBIT_FUZZ_RUNS");
    return parse_integer<int>(text == nullptr ? "" : text).value_or(1500);
  }

  std::size_t below(std::size_t end) { return random_() % end; }

  template <typename List>
  auto one_of(const List& list) {
    return list.at(below(list.size()));
  }

  // Nothing if the file is refused, which must be with its line.
  static std::optional<Family> read(const std::string& text, const Target& target,
                                    const CaseSyntax& syntax) {
    const File file(fdopen(memfd_create("cases", 0), "w"));
    EXPECT_EQ(std::fwrite(text.data(), 1, text.size(), file.get()), text.size());
    EXPECT_EQ(std::fflush(file.get()), 0);
    try {
      return CaseFile(fmt::format("/proc/self/fd/{}", fileno(file.get())), syntax).read(target);
    } catch (const Error& error) {
      const std::string_view message = error.what();
      EXPECT_TRUE(message.find(": line ") != message.npos ||
                  message.find("no case") != message.npos)
          << message;
      return {};
    }
  }

 private:
  std::mt19937_64 random_{static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))};
};

TEST_F(Fuzz, AnyBytesAreReadOrRefused) {
  const std::array<std::string, 4> seeds{"Title\r\nx,y\r\n1.5,-2 # note\r\n\"inf\",0x1.8p+1,\r\n",
                                         "# x y\n1 2\n-snan 3e0f\n", "x;y\n0x3f80;7f80\n\n",
                                         "\ufeffx\n1\n-0\n"};
  const std::array<std::string, 20> pieces{"#",
                                           "\"",
                                           ",",
                                           ";",
                                           "\t",
                                           " ",
                                           "\n",
                                           "\r",
                                           "0x",
                                           "1.",
                                           "#N/A",
                                           "####",
                                           "=",
                                           "\u2212",
                                           "e99999999999",
                                           "p-",
                                           "nan(",
                                           "x",
                                           std::string(1, '\0'),
                                           std::string(5000, '7')};
  int read_whole = 0;
  for (int run = 0; run < runs(); ++run) {
    std::string text = one_of(seeds);
    for (std::size_t edits = below(4); edits > 0; --edits) {
      const std::string piece =
          below(4) == 0 ? std::string(below(2), static_cast<char>(below(256))) : one_of(pieces);
      const std::size_t at = below(text.size() + 1);
      text.replace(at, below(3), piece);
    }
    const Target target{&function_named(one_of(std::array{"exp", "hypot", "pown"})),
                        one_of(kFormats)};
    CaseSyntax syntax{.has_bits = below(8) == 0};
    if (below(3) == 0) {
      syntax.columns =
          below(2) == 0 ? std::vector<std::string>{"2", "1"} : std::vector<std::string>{"x", "y"};
      syntax.columns.resize(target.function->arity());
    }
    SCOPED_TRACE(text.substr(0, 200));
    const std::optional<Family> family = read(text, target, syntax);
    if (!family) continue;
    ++read_whole;
    std::vector<Bits> x(family->size);
    std::vector<Bits> y(family->size);
    family->fill(0, x, y);
    for (const Bits bits : x) EXPECT_EQ(bits >> (target.format.width - 1) >> 1, 0U);
  }
  EXPECT_GT(read_whole, runs() / 20);
  EXPECT_LT(read_whole, runs());
}

// The first row is the one that could pass for a title.
TEST_F(Fuzz, AFirstRowWithOneSlipIsNeverSkipped) {
  const std::array<std::string, 5> values{"-103.97", "1.25e-3", "0x1.8p+1", "12.75", "4096"};
  int read_whole = 0;
  for (int run = 0; run < runs(); ++run) {
    const bool has_two = below(2) == 0;
    const std::string separator = one_of(std::array{",", ";", " ", "\t", ", "});
    std::string row = one_of(values);
    if (has_two) row += separator + one_of(values);
    const auto slip = static_cast<char>(below(224) + ' ');
    // A comment is skipped on purpose, and a letter before digits makes a name such as x86.
    const std::size_t at = below(row.size());
    if (at == 0 &&
        (slip == '#' || (row == "4096" && std::isalpha(static_cast<unsigned char>(slip)) != 0)))
      continue;
    row.replace(at, below(2), 1, slip);
    const std::string text = fmt::format("{}\n1.5{}\n", row, has_two ? separator + "2.5" : "");
    const auto family = read(text, {&function_named(has_two ? "hypot" : "exp"), kF32}, {});
    EXPECT_TRUE(!family || family->size == 2) << row;
    read_whole += family ? 1 : 0;
  }
  EXPECT_GT(read_whole, 0) << "a reader that refused every file would pass";
}

}  // namespace
}  // namespace lastbit::testing
