#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lastbit {

struct ProcessResult {
  int status;  // The exit code, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

// Runs a program, found on PATH, with no shell and no input. Fails only if it cannot start.
ProcessResult run_process(const std::vector<std::string>& command);

// As run_process, but fails with "`what`: the program's messages" unless it exits 0.
// Returns the standard output.
std::string run_tool(const std::vector<std::string>& command, const std::string& what);

// Any text as one word of a shell command.
std::string shell_word(std::string_view text);

// From now on Ctrl-C, a hangup and SIGTERM remove the temporary files before they end the process.
// For a program's main(), before it has other threads.
void clean_up_on_interrupt();

}  // namespace lastbit
