// `lastbit link --builtins`: a runtime's builtin library, with lastbit's functions in place of its
// own.
#pragma once

#include <string>
#include <string_view>

#include "spirv/linker.hpp"
#include "support/files.hpp"

namespace lastbit {

// The start of the names of lastbit's inner functions. A program that has lastbit in its own source
// must not meet them, since both runtimes link by name alone.
constexpr std::string_view kOwnPrefix = "__lastbit_";

struct ReplacedLibrary {
  std::string bytes;
  std::string title;      // What the input was.
  spirv::Calls replaced;  // With the types of their lanes.
  std::string_view runtime;
  std::string never_asked;  // What that runtime computes without its library.
};

// Their errors call the library "it".
ReplacedLibrary replace_in_pocl(const std::string& bitcode, bool strict);
ReplacedLibrary replace_in_libclc(const std::string& module, bool strict);

// For PoCL's, in LLVM assembly: the function that a line defines, if any.
std::string_view defined_by(std::string_view line);
// Lists the vector variants of each scalar function, and adds their masked forms.
std::string with_vector_variants(const std::string& assembly);

// Returns the report. On failure `output` is as it was.
std::string link_builtin_library(const Path& input, const Path& output, bool strict);

}  // namespace lastbit
