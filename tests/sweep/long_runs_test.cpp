// Shards and checkpoints give exactly the result of one plain run.
#include <fmt/format.h>

#include "sweep/user_module.hpp"

namespace lastbit::testing {
namespace {

constexpr const char* kOftenWrong =
    "float mine(float x) { return as_float(as_uint(right(x)) + (as_uint(x) % 100003 == 0)); }";

Json results_in(const Path& path) { return Json::parse(read_file(path))["results"]; }

TEST(Shards, UnderGnuParallelMergeToTheWhole) {
  const UserModule module(kOftenWrong);
  const TemporaryFolder folder;
  const Words look{"sqrt", "--range", "1:2"};
  ASSERT_EQ(module.sweep(look).status, 1);
  const ProcessResult jobs =
      run_process(Words{"parallel", "--quote", program_path(), "sweep"} + look + module.options() +
                  Words{"--shard", "{}/3", "--json", folder / "{}.json", ":::", "1", "2", "3"});
  ASSERT_EQ(jobs.status, 3) << "each shard finds faults\n" << jobs.err;

  const auto merge = [&](const Words& names) {
    Words command{"merge", "--json", folder / "all.json"};
    for (const std::string& name : names) command.push_back(folder / (name + ".json"));
    return run_lastbit(command);
  };
  EXPECT_EQ(merge({"3", "1", "2"}).status, 1);
  EXPECT_EQ(results_in(folder / "all.json")[0], module.result());
  EXPECT_TRUE(refused(merge({"1", "3"}), "missing shard 2/3"));
  EXPECT_TRUE(refused(merge({"1", "2", "3", "1"}), "shard 1/3 is doubled"));

  run_lastbit(Words{"sweep", "sqrt", "--range", "1:1.5", "--shard", "2/3", "--json",
                    folder / "other.json"} +
              module.options());
  EXPECT_TRUE(refused(merge({"1", "other", "3"}), "is another sweep; range"));
}

// Starts the command, and signals it once the checkpoint shows more progress than before.
void interrupt(const Words& command, const Path& checkpoint, const std::string& signal) {
  const std::string script = R"sh(
    file=$1 signal=$2; shift 2
    before=$(cat "$file" 2>/dev/null)
    set -m
    "$@" &
    until now=$(cat "$file" 2>/dev/null) && [[ $now != "$before" && $now != *'"blocks_done":0,'* ]]; do
      kill -0 $! || exit 0
      sleep 0.01
    done
    kill -s "$signal" $!
    wait $!)sh";
  const ProcessResult run =
      run_process(Words{"bash", "-c", script, "bash", checkpoint, signal} + command);
  ASSERT_GT(run.status, 128) << run.out << run.err;
}

TEST(Checkpoints, ResumeAfterCtrlCAndAKill) {
  const UserModule module(kOftenWrong);
  const TemporaryFolder folder;
  const Path checkpoint = folder / "sqrt.checkpoint";
  const Words look{"sqrt", "--range", "1:0x1p32"};
  const Words resumable = look + Words{"--checkpoint", checkpoint};
  ASSERT_EQ(module.sweep(look).status, 1);
  const Json whole = module.result();

  for (const char* signal : {"INT", "KILL"}) {
    interrupt(Words{program_path(), "sweep"} + resumable + module.options(), checkpoint, signal);
    const Json saved = results_in(checkpoint)[0];
    EXPECT_GT(saved["tried"], 0);
    EXPECT_LT(saved["tried"], whole["tried"]);
    EXPECT_EQ(saved["exhaustive"], false);
  }

  const std::string kept = read_file(checkpoint);
  EXPECT_TRUE(refused(UserModule(kWrongAtThree).sweep(resumable), "module_fingerprint"));
  EXPECT_TRUE(refused(module.sweep({"cbrt", "--checkpoint", checkpoint}), "function: \"sqrt\""));
  EXPECT_EQ(read_file(checkpoint), kept);

  EXPECT_EQ(module.sweep(resumable).status, 1);
  EXPECT_EQ(module.result(), whole);
}

TEST(Checkpoints, NoticeAChangeToAnIncludedFile) {
  const UserModule module("#include \"body.h\"");
  const Path folder = module.path().parent_path();
  const Words look{"sqrt", "--range", "2:4", "--sample", "100", "--checkpoint", folder / "ck.json"};
  write_file(folder / "body.h", "float mine(float x) { return right(x); }");
  ASSERT_EQ(module.sweep(look).status, 0);
  write_file(folder / "body.h", "float mine(float x) { return x; }");
  EXPECT_TRUE(refused(module.sweep(look), "module_fingerprint"));
}

TEST(StoredFiles, Version1StillOpensWhole) {
  const TemporaryFolder folder;
  const Path stored = source_path("tests/sweep/sweep-v1.json");
  EXPECT_EQ(run_lastbit({"merge", stored, "--json", folder / "again.json"}).status, 1);
  EXPECT_EQ(results_in(folder / "again.json"), results_in(stored));
}

TEST(StoredFiles, NewerOrDamagedOnesAreRefused) {
  const TemporaryFolder folder;
  const std::string text = read_file(source_path("tests/sweep/sweep-v1.json"));
  Json newer = Json::parse(text);
  newer["version"] = 2;
  write_file(folder / "newer.json", newer.dump());
  write_file(folder / "cut.json", text.substr(0, text.size() / 2));
  EXPECT_TRUE(refused(run_lastbit({"merge", folder / "newer.json"}), "version 2"));
  EXPECT_TRUE(refused(run_lastbit({"merge", folder / "cut.json"}), "cut.json"));
}

}  // namespace
}  // namespace lastbit::testing
