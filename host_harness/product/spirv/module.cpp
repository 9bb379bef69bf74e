#include "spirv/module.hpp"

#include <algorithm>
#include <utility>

#include "spirv/tools.hpp"
#include "support/fail.hpp"

namespace lastbit::spirv {
namespace {

Instruction from_parser(const spv_parsed_instruction_t& parsed) {
  Instruction instruction{static_cast<Op>(parsed.opcode), parsed.type_id, parsed.result_id};
  instruction.operands.reserve(parsed.num_words);
  const std::size_t first = (parsed.type_id != 0 ? 1 : 0) + (parsed.result_id != 0 ? 1 : 0);
  for (const auto& operand : std::span(parsed.operands, parsed.num_operands).subspan(first)) {
    const bool is_id = operand.type == SPV_OPERAND_TYPE_ID ||
                       operand.type == SPV_OPERAND_TYPE_TYPE_ID ||
                       operand.type == SPV_OPERAND_TYPE_MEMORY_SEMANTICS_ID ||
                       operand.type == SPV_OPERAND_TYPE_SCOPE_ID;
    for (const Word word : std::span(parsed.words + operand.offset, operand.num_words)) {
      instruction.operands.emplace_back(word, is_id);
    }
  }
  return instruction;
}

}  // namespace

Operands text_operands(std::string_view text) {
  Operands operands(text.size() / 4 + 1, literal(0));
  for (std::size_t i = 0; i < text.size(); ++i) {
    operands[i / 4].word |= Word{static_cast<unsigned char>(text[i])} << (i % 4 * 8);
  }
  return operands;
}

std::string Instruction::text(std::size_t index) const {
  std::string found;
  for (std::size_t i = index * 4;; ++i) {
    const auto letter = static_cast<char>((*this)[i / 4] >> (i % 4 * 8));
    if (letter == '\0') return found;
    found += letter;
  }
}

void Instruction::append_to(std::vector<Word>& words) const {
  const std::size_t count = 1 + (type != 0 ? 1 : 0) + (id != 0 ? 1 : 0) + operands.size();
  if (count > spv::OpCodeMask) fail("an instruction would have more words than SPIR-V allows");
  words.push_back(static_cast<Word>(count) << spv::WordCountShift | static_cast<Word>(op));
  if (type != 0) words.push_back(type);
  if (id != 0) words.push_back(id);
  for (const Operand& operand : operands) words.push_back(operand.word);
}

std::string bytes_of(std::span<const Word> words) {
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

IdSet reachable(const Graph& graph, std::vector<Id> roots) {
  IdSet found;
  while (!roots.empty()) {
    const Id id = roots.back();
    roots.pop_back();
    const auto node = graph.find(id);
    if (!found.insert(id).second || node == graph.end()) continue;
    roots.insert(roots.end(), node->second.begin(), node->second.end());
  }
  return found;
}

Module::Module(std::string_view bytes) {
  const auto on_header = [](void* self, spv_endianness_t, Word, Word version, Word generator,
                            Word bound, Word) {
    static_cast<Module*>(self)->header_ = {version, generator, bound};
    return SPV_SUCCESS;
  };
  const auto on_instruction = [](void* self, const spv_parsed_instruction_t* parsed) {
    static_cast<Module*>(self)->instructions_.push_back(from_parser(*parsed));
    return SPV_SUCCESS;
  };
  const std::string complaint = with_tools(
      bytes, [&](spv_context context, const Word* words, std::size_t count, spv_diagnostic* why) {
        return spvBinaryParse(context, this, words, count, on_header, on_instruction, why);
      });
  if (!complaint.empty()) fail("it is not valid SPIR-V ({})", complaint);
  index();
}

void Module::index() {
  positions_.reserve(instructions_.size());
  for (std::size_t i = 0; i < instructions_.size(); ++i) {
    const Instruction& instruction = instructions_[i];
    if (instruction.id != 0) positions_[instruction.id] = i;
    if (instruction.decorates_with(spv::Decoration::LinkageAttributes)) {
      const bool is_import =
          instruction.has(instruction.operands.size() - 1, spv::LinkageType::Import);
      (is_import ? imports_ : exports_)[instruction.text(2)] = instruction[0];
    }
  }
}

const Instruction& Module::definition(Id id) const {
  const auto found = positions_.find(id);
  if (found == positions_.end()) fail("it is not valid SPIR-V (%{} is not defined)", id);
  return instructions_[found->second];
}

std::vector<Id> Module::signature(Id function) const {
  std::vector<Id> types;
  for (const Operand& type : definition(definition(function)[1]).operands) {
    types.push_back(type.word);
  }
  return types;
}

Graph Module::graph() const {
  Graph graph;
  Id function = 0;
  for (const Instruction& instruction : instructions_) {
    if (instruction.op == Op::OpFunction) function = instruction.id;
    if (const Id owner = function != 0 ? function : instruction.id; owner != 0) {
      std::vector<Id>& named = graph[owner];
      named.push_back(instruction.type);
      for (const Operand& operand : instruction.operands) {
        if (operand.is_id) named.push_back(operand.word);
      }
    }
    if (instruction.op == Op::OpFunctionEnd) function = 0;
  }
  for (auto& [owner, named] : graph) {
    std::ranges::sort(named);
    named.erase(std::ranges::unique(named).begin(), named.end());
    std::erase_if(named, [&](Id id) { return !graph.contains(id); });
  }
  return graph;
}

}  // namespace lastbit::spirv
