#include "sweep/user_module.hpp"

namespace lastbit::testing {
namespace {

TEST(Reports, ShowImplementationsSideBySideAndKeepNamesAsText) {
  const UserModule module(kWrongAtThree, "<script>\"&\x01\xff.cl");
  const TemporaryFolder folder;
  const ProcessResult run =
      module.sweep({"sqrt", "--range", "3:3.001", "--impl", "builtin", "--html",
                    folder / "page.html", "--junit", folder / "ci.xml"});
  EXPECT_EQ(run.status, 1) << run.err;
  const std::string page = read_file(folder / "page.html");
  const std::string junit = read_file(folder / "ci.xml");
  for (const std::string& text : {page, junit}) {
    EXPECT_TRUE(contains(text, "&#60;script&#62;&#34;&#38;?\xef\xbf\xbd.cl"));
    EXPECT_TRUE(contains(text, "0x1.8p+1"));
    EXPECT_TRUE(contains(text, "builtin"));
    EXPECT_FALSE(contains(text, "<script"));
  }
  EXPECT_TRUE(contains(page, "<svg"));
  EXPECT_FALSE(contains(page, "http"));
  EXPECT_TRUE(contains(junit, R"(tests="2" failures="1")"));
}

TEST(Reports, ABuiltinBesideOursDoesNotSetTheExitCode) {
  const Words look{"sweep", "exp", "--range=-10:10", "--sample", "50000", "--impl"};
  const ProcessResult both = run_lastbit(look + Words{"lastbit,builtin"});
  EXPECT_EQ(both.status, 0);
  EXPECT_TRUE(contains(both.out, "lastbit.spv: SPIR-V"));
  EXPECT_TRUE(contains(both.out, "50000 inputs tried (partial), 0 misrounded"));
  EXPECT_EQ(run_lastbit(look + Words{"builtin"}).status, 1);
  EXPECT_EQ(run_lastbit(look + Words{"builtin", "--max-ulp", "spec"}).status, 0);
}

}  // namespace
}  // namespace lastbit::testing
