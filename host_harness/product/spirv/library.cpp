#include "spirv/library.hpp"

#include <algorithm>

namespace lastbit::spirv {
namespace {

// Copies instructions into a module that has other ids.
class Copier {
 public:
  explicit Copier(Builder& out) : out_(out) {}

  void copy(Instruction instruction) {
    instruction.type = renumber(instruction.type);
    for (Operand& operand : instruction.operands) {
      if (operand.is_id) operand.word = renumber(operand.word);
    }
    if (instruction.id != 0 && Builder::is_shared(instruction.op)) {
      ids[instruction.id] = out_.share(instruction.op, instruction.type, instruction.operands);
    } else {
      instruction.id = renumber(instruction.id);
      out_.add(instruction);
    }
  }

  std::unordered_map<Id, Id> ids;

 private:
  Id renumber(Id id) {
    if (id == 0) return 0;
    const auto [entry, is_new] = ids.try_emplace(id);
    if (is_new) entry->second = out_.new_id();
    return entry->second;
  }

  Builder& out_;
};

// Whether an instruction that is about the whole library goes with a part of it.
bool goes_with_part(const Instruction& instruction, bool stands_alone) {
  if (instruction.op == Op::OpMemoryModel || instruction.op == Op::OpSource) return stands_alone;
  if (instruction.op != Op::OpCapability) return instruction.op == Op::OpExtension;
  const auto capability = static_cast<spv::Capability>(instruction[0]);
  // A module that calls a function on images or groups has declared what that needs.
  using enum spv::Capability;
  constexpr std::array kCallers{Groups,  ImageBasic,    ImageReadWrite, Sampled1D,
                                Image1D, SampledBuffer, ImageBuffer};
  return !Builder::follows_from_types(capability) && std::ranges::count(kCallers, capability) == 0;
}

Instruction with_inlining(Instruction instruction, const IdSet& functions) {
  if (instruction.op == Op::OpFunction && functions.contains(instruction.id)) {
    instruction.operands[0] = literal(spv::FunctionControlMask::Inline);
  }
  return instruction;
}

IdSet exports_of(const Module& module) {
  IdSet exported;
  for (const auto& [symbol, id] : module.exports()) exported.insert(id);
  return exported;
}

// The names and decorations of all that is copied. The `hidden` functions are not exported.
void copy_annotations(const Module& module, const IdSet& hidden, Copier& copier) {
  for (const Instruction& instruction : module.instructions()) {
    const Op op = instruction.op;
    if (op == Op::OpFunction) break;
    if (op != Op::OpName && op != Op::OpDecorate && op != Op::OpMemberDecorate) continue;
    if (!copier.ids.contains(instruction[0])) continue;
    const bool is_hidden = hidden.contains(instruction[0]);
    if (is_hidden && instruction.decorates_with(spv::Decoration::LinkageAttributes)) continue;
    copier.copy(is_hidden && op == Op::OpName ? renamed("lbi_linked_", instruction) : instruction);
  }
}

}  // namespace

Instruction renamed(const std::string& prefix, const Instruction& name) {
  Operands operands = text_operands(prefix + name.text(1));
  operands.insert(operands.begin(), name.operands[0]);
  return {Op::OpName, 0, 0, operands};
}

Id Library::find(std::string_view symbol) const {
  const auto found = module_.exports().find(symbol);
  return found == module_.exports().end() ? 0 : found->second;
}

std::string Library::part(const std::vector<Id>& functions, bool inlined) const {
  Builder out({module_.header().version, module_.header().generator});
  copy_to(out, functions, inlined, true);
  return out.bytes();
}

std::unordered_map<Id, Id> Library::copy_to(Builder& out, const std::vector<Id>& functions,
                                            bool inlined, bool stands_alone) const {
  const IdSet to_inline = inlined ? exports_of(module_) : IdSet();
  const IdSet used = reachable(graph_, functions);
  Copier copier(out);
  Id function = 0;
  for (const Instruction& instruction : module_.instructions()) {
    if (instruction.op == Op::OpFunction) function = instruction.id;
    const Id owner = function != 0 ? function : instruction.id;
    if (owner == 0 ? goes_with_part(instruction, stands_alone) : used.contains(owner)) {
      copier.copy(with_inlining(instruction, to_inline));
    }
    if (instruction.op == Op::OpFunctionEnd) function = 0;
  }

  copy_annotations(module_, stands_alone ? IdSet() : exports_of(module_), copier);
  return std::move(copier.ids);
}

}  // namespace lastbit::spirv
