// Lists of inputs as people write them. docs/integrating/case-files.md gives the syntax.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/catalog.hpp"
#include "families/family.hpp"
#include "oracle/real.hpp"
#include "support/files.hpp"

namespace lastbit {

// Argument number `position` of the target, from text. Fails with the cause.
ParsedNumber parse_argument(std::string_view text, const Target& target, int position);

struct CaseSyntax {
  bool has_bits = false;  // The values are bit patterns.
  // The arguments' columns in call order, as names or numbers from 1. Empty: as a header says,
  // or else there are no others.
  std::vector<std::string> columns{};
};

class CaseFile {
 public:
  // `-` is standard input.
  explicit CaseFile(Path path, CaseSyntax syntax = {});

  // Reads and checks the whole file, as often as asked even if it is a pipe. The cases wait in a
  // temporary file, not in memory. The coverage line counts the values that were rounded, and holds
  // a fingerprint of the cases.
  [[nodiscard]] Family read(const Target& target) const;

 private:
  Path path_;
  CaseSyntax syntax_;
  std::shared_ptr<std::FILE> file_;  // For a pipe, a copy of all that it held.
};

}  // namespace lastbit
