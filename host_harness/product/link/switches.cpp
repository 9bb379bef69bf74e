#include <map>

#include "link/repairs.hpp"
#include "spirv/module.hpp"

namespace lastbit {
namespace {

using spirv::Id, spirv::Instruction, spirv::Op;

// The new blocks, by the block that they leave and then the one that they enter.
using Detours = std::map<Id, std::map<Id, Id>>;

// Names a new block once, for each that an OpPhi of `block` names more often.
void merge_parents(Instruction& phi, Id block, Detours& detours, Id& next_id) {
  std::map<Id, std::vector<Id>> values;
  for (std::size_t i = 1; i < phi.operands.size(); i += 2) values[phi[i]].push_back(phi[i - 1]);
  if (2 * values.size() == phi.operands.size()) return;
  phi.operands.clear();
  for (const auto& [parent, repeated] : values) {
    if (repeated.size() > 1 && detours[parent].try_emplace(block, next_id).second) ++next_id;
    phi.operands.emplace_back(repeated[0]);
    phi.operands.emplace_back(repeated.size() > 1 ? detours[parent][block] : parent);
  }
}

}  // namespace

std::string with_single_edges(const std::string& module) {
  const spirv::Module parsed(module);
  spirv::Header header = parsed.header();
  std::vector<Instruction> instructions = parsed.instructions();
  Detours detours;
  Id block = 0;
  for (Instruction& instruction : instructions) {
    if (instruction.op == Op::OpLabel) block = instruction.id;
    if (instruction.op == Op::OpPhi) merge_parents(instruction, block, detours, header.bound);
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
