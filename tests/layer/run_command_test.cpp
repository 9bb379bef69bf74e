#include "layer/attached.hpp"

namespace lastbit::testing {
namespace {

// The watcher speaks just after the program ends. A pipe, unlike a file, waits for that.
ProcessResult run_shell(const std::string& script) {
  return run_process(
      {"bash", "-c", fmt::format("set -o pipefail; {{ {}; }} 2>&1 | cat", script), program_path()});
}

TEST(RunCommand, BecomesTheProgram) {
  const ProcessResult result = run_lastbit({"run", "--", "sh", "-c", "printf '%s|' \"$@\"; exit 7",
                                            "sh", "--help", "[a,b]", "", "--", "list"});
  EXPECT_EQ(result.status, 7);
  EXPECT_EQ(result.out, "--help|[a,b]||--|list|");
  EXPECT_EQ(run_lastbit({"run", "sh", "-c", "kill -TERM $$"}).status, 128 + SIGTERM);
  EXPECT_EQ(run_lastbit({"run", "grep", "^Sig[BI]", "/proc/self/status"}).out,
            run_process({"grep", "^Sig[BI]", "/proc/self/status"}).out);
  EXPECT_EQ(run_shell("echo in | \"$0\" run cat 2>/dev/null").out, "in\n");
  EXPECT_EQ(run_shell("exec \"$0\" run sh -c \"test \\$\\$ = $BASHPID\"").status, 0);
}

TEST(RunCommand, ChangesOnlyItsOwnVariables) {
  const std::string given =
      run_shell(
          "env -i OPENCL_LAYERS=/a.so:/old/liblastbit_layer.so \"$0\" run /usr/bin/env "
          "2>/dev/null | grep -v ^LASTBIT_RUN_TOLD=")
          .out;
  EXPECT_EQ(given,
            fmt::format("OPENCL_LAYERS={0}:/a.so\nOCL_ICD_FILENAMES={0}\n", layer_file().string()));
}

TEST(RunCommand, CoversChildrenAndTellsOnce) {
  const TemporaryFolder folder;
  const ProcessResult result = run_shell(
      fmt::format("cd '{}'; \"$0\" run --no-strict --report r.json sh -c 'cd /; for i in 1 2; do "
                  "\"$0\" sweep tan --impl builtin --sample 2000 || exit; done' \"$0\"",
                  folder.path().string()));
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_TRUE(contains(result.out, " 0 misrounded"));
  EXPECT_TRUE(contains(result.out, "contraction"));
  EXPECT_EQ(result.out.find("contraction"), result.out.rfind("contraction"));
  EXPECT_FALSE(contains(result.out, "did not load"));
  const Json report = Json::parse(read_file(folder / "r.json"));
  EXPECT_EQ(report.at("format"), "lastbit-run");
  EXPECT_EQ(report.at("version"), 1);
  EXPECT_NE(report.at("programs").front().at("pid"), report.at("programs").back().at("pid"));
}

TEST(RunCommand, SaysIfTheLayerDidNotLoad) {
  const TemporaryFolder folder;
  const std::string run = fmt::format("TMPDIR='{}' \"$0\" run ", folder.path().string());
  for (const auto& [setting, cause] :
       Variables{{"-u OPENCL_LAYERS", "OPENCL_LAYERS was cleared"},
                 {"LASTBIT_MODULE_DIR=/none", "is missing"},
                 {"LASTBIT_STRICT=maybe", "LASTBIT_STRICT is 'maybe'"}}) {
    const std::string out = run_shell(fmt::format("{}env {} \"$0\" devices", run, setting)).out;
    EXPECT_TRUE(contains(out, cause));
    EXPECT_EQ(out.find("did not load"), out.rfind("did not load"));
  }
  EXPECT_FALSE(contains(run_shell(run + "\"$0\" run \"$0\" devices").out, "did not load"));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(RunCommand, RefusesBadUsage) {
  EXPECT_TRUE(refused(run_lastbit({"run", "--"}), "no program to run"));
  EXPECT_TRUE(refused(run_lastbit({"run", "--real-devce", "true"}), "--real-devce"));
  EXPECT_TRUE(refused(run_lastbit({"run", "--hide-vendor", "--real-device", "true"}), "excludes"));
  EXPECT_TRUE(refused(run_lastbit({"run", "--report", "/none/r.json", "true"}), "/none/r.json"));
  EXPECT_TRUE(refused(run_lastbit({"run", "--report", "/dev/null", "true"}), "regular file"));
  const ProcessResult missing = run_shell("\"$0\" run no-such-program");
  EXPECT_EQ(missing.status, 2);
  EXPECT_EQ(missing.out, "lastbit: cannot run 'no-such-program': No such file or directory\n");
}

TEST(LayerFile, NeedsOnlyTheCLibraryAndShowsOnlyItsEntries) {
  const std::string file = fmt::format("'{}'", layer_file().string());
  EXPECT_EQ(run_shell("nm -Dj --defined-only " + file).out,
            "clDeinitLayer\nclGetExtensionFunctionAddress\nclGetLayerInfo\nclInitLayer\nclInitLayer"
            "WithProperties\n");
  EXPECT_EQ(
      run_shell("readelf -d " + file +
                R"( | grep NEEDED | grep -vE '\[(libm\.|ld-|libdl|libpthread)' | grep -o '\[.*')")
          .out,
      "[libc.so.6]\n");
}

}  // namespace
}  // namespace lastbit::testing
