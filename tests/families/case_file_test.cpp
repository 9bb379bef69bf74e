#include "families/case_file.hpp"

#include "lastbit/error.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

Family cases_from(std::string_view text, std::string_view function = "hypot",
                  const CaseSyntax& syntax = {}) {
  const TemporaryFolder folder;
  write_file(folder / "cases.txt", text);
  return CaseFile(folder / "cases.txt", syntax).read({&function_named(function), kF32});
}

std::vector<Input> inputs_of(const Family& family) {
  std::vector<Input> inputs(family.size);
  for (std::size_t i = 0; i < inputs.size(); ++i)
    family.fill(i, {&inputs[i].x, 1}, {&inputs[i].y, 1});
  return inputs;
}

std::string refusal_of(std::string_view text, std::string_view function = "hypot",
                       const CaseSyntax& syntax = {}) {
  try {
    cases_from(text, function, syntax);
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
           "1.5,\t\u22122#note\ninf; \u22120\n",
           "\t\"1.5\" \"-2\"\t# note\ninf\t\t-0\n",
           "Export 2024-03-01,\n-----\n,x,y\n,1.5,-2\n,inf,-0\n",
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
}

TEST(CaseFile, SkipsNoRowThatMayBeACase) {
  for (const std::string row : {"FLT_MAX", "-FLT_MAX",     "M_PI",     "pi",      "NA",
                                "None",    "\"\"",         "#N/A",     "#DIV/0!", "1.#INF",
                                "-1.#IND", "\u2013103.97", "\u221e",   "(1.5)",   "np.float32(1.5)",
                                "x = 1.5", "exp 1.5",      "bf800000", "0x1",     "0x7fffff",
                                "'1.5"}) {
    EXPECT_TRUE(contains(refusal_of(row + "\n1\n", "exp"), "line 1")) << row;
    EXPECT_TRUE(contains(refusal_of("1\n" + row + "\n", "exp"), "line 2")) << row;
  }
  EXPECT_TRUE(contains(refusal_of("1,2\n#N/A,3\n"), "line 2: a value is missing"));
  EXPECT_TRUE(contains(refusal_of("1,2,\n1,,3\n"), "missing value"));
}

TEST(CaseFile, FollowsAHeaderInAnyOrderAndIgnoresOtherColumns) {
  const std::vector<Input> y_then_x{{0x40000000, 0x3f800000}, {0x40800000, 0x40400000}};
  for (const char* text : {
           "y,x\n2,1\n4,3\n",
           "x,y\n1,2\n3,4\n",
           "# X Y\n1 2\n3\t\t4\n",
           "Title\nid,x (m),y [m],expected\ntoo slow,1,2,see the note\n,3,4,\n",
           ",x,y\n0,1,2\n1,3,4\n",
           "\tx\ty\n0\t1\t2\n1\t3\t4\n",
           "# x ulp y\n# where x and y are near\n1 0.5 2\n3 0.25 4\n",
           "x;y;note\nm;m;\n1;2;hard\n3;4\n",
           "Values of x and y\n2 1\n4 3\n",
           "x vs y\n2\t\t1\n4\t\t3\n",
           "# x, y, and so on\n2,1\n4,3\n",
       }) {
    EXPECT_EQ(inputs_of(cases_from(text, "atan2")), y_then_x) << text;
  }
  EXPECT_EQ(inputs_of(cases_from("n,x\n-1,2\n", "pown")),
            (std::vector<Input>{{0x40000000, 0xffffffff}}));
  EXPECT_EQ(inputs_of(cases_from("expected,x\n2.7,1\n", "exp")),
            (std::vector<Input>{{0x3f800000, 0}}));
}

// A checkpoint holds this line, and resumes only if it is the same.
TEST(CaseFile, AHeaderInCallOrderIsOnlyCounted) {
  for (const char* text : {"x,y\n1,2\n", ",x,y\n,1,2\n", "x,y,note\n1,2,\n"})
    EXPECT_TRUE(cases_from(text).coverage.ends_with("; 1 title lines skipped")) << text;
}

TEST(CaseFile, SaysWhyAHeaderIsAmbiguous) {
  for (const auto& [text, cause] : std::vector<std::pair<const char*, const char*>>{
           {"y,z\n1,2\n", "hypot takes x and then y"},
           {"# y_value x_value\n1 2\n", "hypot takes x and then y"},
           {"x,expected\n1,2.7\n", "hypot takes x and then y"},
           {",x\n0,1.5\n", "index"},
           {"a,b,c\n1.0,2.0,3.0\n", "a header that names x and y"},
           {"y against x\na b c\n1 2 3\n", "has 3 value(s)"},
           {"x,x,y\n1,2,3\n", "two columns are named 'x'"},
           {"x,y,\n1.5,2.5,\n1.5,2.5,3.5\n", "has 3 value(s)"},
           {",x,y\n0,,2\n", "no value in column 2"},
           {"id,x,y,e\n0,1,2,3\n1,2,3\n", "line 3: '1,2,3' has 3 column(s)"},
           {"# x y e\n1,5,2\n", "decimal comma"}}) {
    EXPECT_TRUE(contains(refusal_of(text), cause)) << text;
  }
}

TEST(CaseFile, HintsAtATitleOnlyForWords) {
  for (const char* text : {"2024 worst cases\n1\n", "1\nmore cases\n"})
    EXPECT_TRUE(contains(refusal_of(text, "exp"), "title")) << text;
  for (const char* text :
       {"1 2", "1.2.3", "0x3f800000", "1,5", "FLT_MAX", "1.#INF", "1\nabc", "\xff\xfe\x31"}) {
    EXPECT_FALSE(contains(refusal_of(text, "exp"), "title")) << text;
  }
}

TEST(CaseFile, ReadsBitPatterns) {
  const CaseSyntax bits{.has_bits = true};
  EXPECT_EQ(inputs_of(cases_from("x y\nbf800000 0x1\n0X7FC00123 40000000", "hypot", bits)),
            (std::vector<Input>{{0xbf800000, 1}, {0x7fc00123, 0x40000000}}));
  EXPECT_EQ(inputs_of(cases_from("0x1,-3\n0x1,0xffffffff", "pown", bits)),
            (std::vector<Input>{{1, 0xfffffffd}, {1, 0xffffffff}}));
  for (const char* text : {"0x100000000", "1.5", "1065353216", "8388607", "-0x1", "0x"}) {
    EXPECT_TRUE(contains(refusal_of(text, "exp", bits), "not a pattern of 32 bits")) << text;
  }
}

TEST(CaseFile, ChoosesColumnsByNameOrNumber) {
  const std::vector<Input> expected{{0x40000000, 0x3f800000}, {0x40800000, 0x40400000}};
  for (const char* text :
       {"Title\nid,X,y,expected\ntoo slow,1,2,1.1\n,3,4,\n",
        "# id x y expected\n7 1 2 1.1\n8 3 4 0.9\n", "id\tx\ty\tnote\n\t1\t2\ta b\nb\t3\t4\t\n",
        "\"\";\"x\";\"y\";z\n\"a;#\";1;2;#N/A\n2;3;4;5\n"}) {
    EXPECT_EQ(inputs_of(cases_from(text, "atan2", {.columns = {"y", "x"}})), expected) << text;
    EXPECT_EQ(inputs_of(cases_from(text, "atan2", {.columns = {"3", "2"}})), expected) << text;
  }
  const CaseSyntax x{.columns = {"x"}};
  EXPECT_TRUE(contains(refusal_of("a,b\n1,2\n", "exp", x), "line 2: no header"));
  EXPECT_TRUE(contains(refusal_of("x,x\n1,2\n", "exp", x), "two columns"));
  EXPECT_TRUE(contains(refusal_of("x,b\n,2\n", "exp", x), "no value in column 1"));
  EXPECT_TRUE(contains(refusal_of("x,b\n1.5,2.5,3.5\n", "exp", x), "has 3 column(s)"));
  EXPECT_TRUE(contains(refusal_of("x;b\n1,5;2\n", "exp", x), "decimal comma"));
  EXPECT_TRUE(contains(refusal_of("abc,2\n1,2\n", "exp", {.columns = {"1"}}), "line 1"));
  EXPECT_TRUE(contains(refusal_of("x\n1\n", "hypot", x), "hypot takes 2"));
}

TEST(CaseFile, RefusesADecimalComma) {
  for (const char* text :
       {"1,5;2,5", "1,5 2", "1,5\t2", "\"1,5\"", "1,5;", "1,5,2,5", "1,000", "1,000.5"}) {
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
