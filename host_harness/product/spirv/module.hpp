// A SPIR-V module as SPIRV-Tools' parser reads it, indexed by id.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <spirv/unified1/spirv.hpp11>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace lastbit::spirv {

using Word = std::uint32_t;
using Id = Word;
using spv::Op;

// One word of an instruction.
struct Operand {
  Operand(Word value, bool names_id = true) : word(value), is_id(names_id) {}

  Word word;
  bool is_id;
};
using Operands = std::vector<Operand>;

template <typename T>
Operand literal(T value) {
  return {static_cast<Word>(value), false};
}

Operands text_operands(std::string_view text);

struct Instruction {
  Op op;
  Id type = 0;  // 0 if it has none, and likewise `id`.
  Id id = 0;
  Operands operands = {};

  [[nodiscard]] Word operator[](std::size_t index) const { return operands.at(index).word; }
  template <typename T>
  [[nodiscard]] bool has(std::size_t index, T value) const {
    return index < operands.size() && operands[index].word == static_cast<Word>(value);
  }
  [[nodiscard]] bool decorates_with(spv::Decoration decoration) const {
    return op == Op::OpDecorate && has(1, decoration);
  }
  // The string that starts at this operand.
  [[nodiscard]] std::string text(std::size_t index) const;
  void append_to(std::vector<Word>& words) const;
};

struct Header {
  Word version = 0;
  Word generator = 0;
  Id bound = 1;

  [[nodiscard]] std::vector<Word> words() const {
    return {spv::MagicNumber, version, generator, bound, 0};
  }
};

std::string bytes_of(std::span<const Word> words);

using Symbols = std::map<std::string, Id, std::less<>>;
using IdSet = std::unordered_set<Id>;
// For each function, variable, constant and type, those that it names.
using Graph = std::unordered_map<Id, std::vector<Id>>;

// The roots and all that they lead to.
IdSet reachable(const Graph& graph, std::vector<Id> roots);

class Module {
 public:
  // Fails with the parser's reason unless `bytes` is well formed. It need not be valid.
  explicit Module(std::string_view bytes);

  [[nodiscard]] const Header& header() const { return header_; }
  [[nodiscard]] const std::vector<Instruction>& instructions() const { return instructions_; }
  [[nodiscard]] const Symbols& exports() const { return exports_; }
  [[nodiscard]] const Symbols& imports() const { return imports_; }

  [[nodiscard]] const Instruction& definition(Id id) const;
  // The types of a function's result and then of its parameters.
  [[nodiscard]] std::vector<Id> signature(Id function) const;
  [[nodiscard]] Graph graph() const;

 private:
  void index();

  Header header_;
  std::vector<Instruction> instructions_;
  std::unordered_map<Id, std::size_t> positions_;
  Symbols exports_;
  Symbols imports_;
};

}  // namespace lastbit::spirv
