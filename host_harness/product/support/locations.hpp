// Where the device files and the LLVM tools are, in a build tree or an installation.
#pragma once

#include <string>
#include <string_view>

#include "support/files.hpp"

namespace lastbit {

// An environment variable; empty if it is not set.
std::string variable(const char* name);

// The program or shared library that holds this code.
Path own_file();
// The same for any code.
Path file_holding(const void* address);

// The OpenCL layer.
Path layer_file();

// A built file such as "lastbit.spv". The variable LASTBIT_MODULE_DIR names another folder.
Path module_file(std::string_view name);

// The major version of LLVM that built the modules.
int built_llvm_version();

// The command for "clang", "opt", "llvm-link", "llvm-spirv" and so on: the build's own copy while
// that exists, else NAME-VERSION on PATH.
std::string llvm_tool(std::string_view name, int version = built_llvm_version());
bool has_llvm_tool(std::string_view name, int version);

}  // namespace lastbit
