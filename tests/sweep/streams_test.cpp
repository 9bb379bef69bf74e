// Pipes, devices, modes and signals.
#include "sweep/user_module.hpp"

namespace lastbit::testing {
namespace {

class Streams : public ::testing::Test {
 protected:
  // The script runs in the folder, with the program as $0 and a stored, failing sweep as $1.
  [[nodiscard]] ProcessResult shell(const std::string& script) const {
    return run_process({"env", "-C", folder.path(), "bash", "-c", script, program_path(),
                        source_path("tests/sweep/release-0.1/sweep.json")});
  }

  TemporaryFolder folder;
};

TEST_F(Streams, StandardOutputIsAppendedToAndHoldsNothingElse) {
  for (const std::string target :
       {"- >>log", "/dev/stdout >>log", "/dev/fd/3 3>>log", "/dev/stderr 2>>log", "log >>log"}) {
    EXPECT_EQ(shell(R"(echo before >log; "$0" merge "$1" --json )" + target).status, 1);
    const std::string log = read_file(folder / "log");
    ASSERT_TRUE(log.starts_with("before\n")) << target;
    EXPECT_TRUE(Json::accept(log.substr(7))) << target;
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "-"));
  EXPECT_TRUE(refused(shell(R"("$0" merge "$1" --json - --html /dev/stdout)"), "named twice"));
}

TEST_F(Streams, AFailedWriteExits2AndCostsNoOtherFile) {
  EXPECT_TRUE(refused(shell(R"("$0" merge "$1" --json /dev/full --html page.html)"), "No space"));
  EXPECT_TRUE(refused(shell(R"("$0" merge "$1" --json kept.json >/dev/full)"), "cannot write"));
  EXPECT_TRUE(refused(shell(R"("$0" merge "$1" --junit - >/dev/full)"), "No space"));
  EXPECT_TRUE(refused(shell(R"("$0" --help >/dev/full)"), "cannot write"));
  EXPECT_TRUE(
      refused(shell(R"(ulimit -f 1; "$0" merge "$1" --html page.html >/dev/null)"), "too large"));
  EXPECT_TRUE(read_file(folder / "page.html").ends_with("</html>\n"));
  EXPECT_EQ(results_in(folder / "kept.json").size(), 2U);
}

TEST_F(Streams, AReplacedFileKeepsItsMode) {
  EXPECT_EQ(
      shell(
          R"(touch a.json; chmod 604 a.json; "$0" merge "$1" --json a.json >&2; test -s a.json && stat -c %a a.json)")
          .out,
      "604\n");
}

TEST_F(Streams, APipeOfCasesServesEveryResult) {
  for (const std::string path : {"-", "/dev/stdin"}) {
    const ProcessResult run = shell(
        R"(printf 'x,sin\n1,0.84\n2,0.9' | "$0" sweep sincos --impl builtin --max-ulp spec --family cases --columns x --json a.json --cases )" +
        path);
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(results_in(folder / "a.json").size(), 2);
    for (const Json& result : results_in(folder / "a.json")) EXPECT_EQ(result["tried"], 2);
  }
}

// A module that is a pipe with no writer holds the program where its temporary folder exists.
TEST_F(Streams, CtrlCLeavesNoTemporaryFolder) {
  for (const auto& [signal, status] : {std::pair{"INT", "130\n"}, {"TERM", "143\n"}}) {
    const ProcessResult run = shell(std::string("signal=") + signal + R"sh(
      mkdir -p tmp; test -p slow.bc || mkfifo slow.bc
      set -m
      TMPDIR=$PWD/tmp "$0" eval sqrt 4 --module slow.bc --symbol f &
      until compgen -G 'tmp/lastbit-*/out' >/dev/null; do kill -0 $! || exit; sleep 0.01; done
      kill -s $signal -- -$!
      wait $!
      echo $?
      ls -A tmp)sh");
    EXPECT_EQ(run.out, status) << run.err;
  }
}

}  // namespace
}  // namespace lastbit::testing
