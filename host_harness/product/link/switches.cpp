#include "link/switches.hpp"

#include <map>

#include "spirv/module.hpp"

namespace lastbit {

std::string with_single_edges(const std::string& module) {
  using spirv::Id, spirv::Instruction, spirv::Op;
  const spirv::Module parsed(module);
  spirv::Header header = parsed.header();
  std::map<Id, std::map<Id, Id>> detours;  // By the block that they leave, and the one they enter.
  std::vector<Instruction> instructions = parsed.instructions();

  Id block = 0;
  for (Instruction& instruction : instructions) {
    if (instruction.op == Op::OpLabel) block = instruction.id;
    if (instruction.op != Op::OpPhi) continue;
    std::map<Id, std::vector<Id>> values;
    for (std::size_t i = 1; i < instruction.operands.size(); i += 2) {
      values[instruction[i]].push_back(instruction[i - 1]);
    }
    if (2 * values.size() == instruction.operands.size()) continue;
    instruction.operands.clear();
    for (const auto& [parent, repeated] : values) {
      if (repeated.size() > 1 && detours[parent].try_emplace(block, header.bound).second) {
        ++header.bound;
      }
      instruction.operands.emplace_back(repeated[0]);
      instruction.operands.emplace_back(repeated.size() > 1 ? detours[parent][block] : parent);
    }
  }
  if (detours.empty()) return module;

  std::vector<spirv::Word> words = header.words();
  for (Instruction& instruction : instructions) {
    if (instruction.op == Op::OpLabel) block = instruction.id;
    const bool branches =
        instruction.op == Op::OpSwitch || instruction.op == Op::OpBranchConditional;
    const auto& leaving = detours[branches ? block : 0];
    for (spirv::Operand& operand : instruction.operands) {
      if (operand.is_id && leaving.contains(operand.word)) operand.word = leaving.at(operand.word);
    }
    instruction.append_to(words);
    for (const auto& [target, detour] : leaving) {
      Instruction{Op::OpLabel, 0, detour}.append_to(words);
      Instruction{Op::OpBranch, 0, 0, {target}}.append_to(words);
    }
  }
  return spirv::bytes_of(words);
}

}  // namespace lastbit
