#include "families/case_file.hpp"

#include "lastbit/error.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

Family cases_from(std::string_view text, std::string_view function = "hypot") {
  const TemporaryFolder folder;
  write_file(folder / "cases.txt", text);
  return read_cases(folder / "cases.txt", {&function_named(function), kF32});
}

std::vector<Input> inputs_of(const Family& family) {
  std::vector<Input> inputs(family.size);
  for (std::size_t i = 0; i < inputs.size(); ++i)
    family.fill(i, {&inputs[i].x, 1}, {&inputs[i].y, 1});
  return inputs;
}

std::string refusal_of(std::string_view text, std::string_view function = "hypot") {
  try {
    cases_from(text, function);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(CaseFile, EverySpellingGivesTheSameCases) {
  const std::vector<Input> expected{{0x3fc00000, 0xc0000000}, {0x7f800000, 0x80000000}};
  for (const char* text : {
           "0x1.8p0,-0x1p1\ninf,-0\n",
           "0X1.8P+0;-0X1P+1\r\n+INF;-0.0\r\n",
           "1.5\t-2\rInfinity\t-0x0",
           "  1.5f   -2e0  # trailing\n\n# comment\ninf , -0\n",
           "\ufeff1.5,-2\ninf,-0\n",
           "Hard cases, March 2024\n\nx,y\n\"1.5\",\"-2\",\n,,\ninf,-0,\n",
       }) {
    EXPECT_EQ(inputs_of(cases_from(text)), expected) << text;
  }
}

TEST(CaseFile, KeepsTheSignAndKindOfANan) {
  const std::vector<Input> expected{{0xffc00000, 0x7fa00000}};
  EXPECT_EQ(inputs_of(cases_from("-NaN +snan")), expected);
}

TEST(CaseFile, CountsRoundedValues) {
  const Family family = cases_from("0.1 0.5\n0x1p-1022 1e999\n");
  EXPECT_TRUE(contains(family.coverage, "3 values rounded"));
  EXPECT_EQ(inputs_of(family)[1], (Input{0, 0x7f800000}));
}

TEST(CaseFile, NamesTheLineAndTheCause) {
  EXPECT_TRUE(contains(refusal_of("1 2\n\n1 2.3.4\n"), "line 3: '2.3.4' is not a number"));
  EXPECT_TRUE(contains(refusal_of("1 2\nx y\n"), "line 2"));
  EXPECT_TRUE(contains(refusal_of("0x1.gp0 2\n"), "line 1"));
  EXPECT_TRUE(contains(refusal_of("abc,2\n1,2\n"), "line 1"));
  EXPECT_TRUE(contains(refusal_of("y,x\n1,2\n", "pow"), "takes x first"));
  EXPECT_TRUE(contains(refusal_of("1 2 3\n"), "takes 2"));
  EXPECT_TRUE(contains(refusal_of("0x3f800000 1\n"), "bit pattern"));
  EXPECT_TRUE(contains(refusal_of("1 -0x3f800000\n"), "bit pattern"));
  EXPECT_TRUE(contains(refusal_of("2 0.5\n", "pown"), "not an int"));
  EXPECT_TRUE(contains(refusal_of(std::string("\xff\xfe"
                                              "1\0 \0",
                                              6)),
                       "UTF-16"));
  EXPECT_TRUE(contains(refusal_of(std::string(100000, '1')), "longer than"));
}

TEST(CaseFile, TellsATitleFromAFirstCaseWithASlip) {
  for (const std::string title : {"2024 worst cases", "Inf and NaN cases", "Table 2", "input"}) {
    EXPECT_EQ(cases_from(title + "\n1 2\n").size, 1U) << title;
  }
  for (const std::string slip : {"inff 2", "O.5 2", "nan(0x1) 2", "1 two", "1 2 too slow"}) {
    EXPECT_TRUE(contains(refusal_of(slip + "\n1 2\n"), "line 1")) << slip;
  }
  EXPECT_TRUE(contains(refusal_of("O.5\n1\n", "exp"), "line 1"));
  EXPECT_TRUE(contains(refusal_of("x,y\n1,2\n", "atan2"), "takes y first"));
  EXPECT_EQ(cases_from("y,x\n1,2\n", "atan2").size, 1U);
}

TEST(CaseFile, RefusesADecimalComma) {
  for (const char* text : {"1,5;2,5", "1,5 2", "1,5\t2", "\"1,5\"", "1,5;", "1,5,2,5"}) {
    EXPECT_TRUE(contains(refusal_of(text), "decimal comma")) << text;
  }
  EXPECT_TRUE(contains(refusal_of("1,5", "exp"), "decimal comma"));
}

TEST(CaseFile, AFileWithNoCaseIsAnError) {
  EXPECT_TRUE(contains(refusal_of(""), "no case"));
  EXPECT_TRUE(contains(refusal_of("x,y\n# nothing\n"), "no case"));
}

}  // namespace
}  // namespace lastbit::testing
