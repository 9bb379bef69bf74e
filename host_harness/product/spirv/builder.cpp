#include "spirv/builder.hpp"

#include <algorithm>
#include <utility>

namespace lastbit::spirv {
namespace {

struct Need {
  Op op;
  Word size;  // A number's bits, or a vector's lanes.
  spv::Capability capability;
};

constexpr std::array kNeeds{Need{Op::OpTypeInt, 8, spv::Capability::Int8},
                            Need{Op::OpTypeInt, 16, spv::Capability::Int16},
                            Need{Op::OpTypeInt, 64, spv::Capability::Int64},
                            Need{Op::OpTypeFloat, 16, spv::Capability::Float16},
                            Need{Op::OpTypeFloat, 64, spv::Capability::Float64},
                            Need{Op::OpTypeVector, 8, spv::Capability::Vector16},
                            Need{Op::OpTypeVector, 16, spv::Capability::Vector16}};

std::vector<Word> without_id(Instruction instruction) {
  instruction.id = 0;
  std::vector<Word> words;
  instruction.append_to(words);
  return words;
}

}  // namespace

bool Builder::is_shared(Op op) {
  constexpr std::array kShared{Op::OpCapability,   Op::OpExtension,  Op::OpExtInstImport,
                               Op::OpTypeVoid,     Op::OpTypeBool,   Op::OpTypeInt,
                               Op::OpTypeFloat,    Op::OpTypeVector, Op::OpTypePointer,
                               Op::OpTypeFunction, Op::OpConstant,   Op::OpConstantNull,
                               Op::OpTypeImage};
  return std::ranges::find(kShared, op) != kShared.end();
}

bool Builder::follows_from_types(spv::Capability capability) {
  return std::ranges::find(kNeeds, capability, &Need::capability) != kNeeds.end();
}

Builder::Section Builder::section_of(Op op) const {
  switch (op) {
    case Op::OpCapability:
      return kCapabilities;
    case Op::OpExtension:
      return kExtensions;
    case Op::OpExtInstImport:
      return kInstructionSets;
    case Op::OpMemoryModel:
      return kMemoryModel;
    case Op::OpEntryPoint:
      return kEntryPoints;
    case Op::OpExecutionMode:
    case Op::OpExecutionModeId:
      return kModes;
    case Op::OpString:
    case Op::OpSource:
    case Op::OpSourceContinued:
    case Op::OpSourceExtension:
      return kSources;
    case Op::OpName:
    case Op::OpMemberName:
      return kNames;
    case Op::OpModuleProcessed:
      return kProcesses;
    case Op::OpDecorate:
    case Op::OpDecorateId:
    case Op::OpDecorateString:
    case Op::OpMemberDecorate:
    case Op::OpMemberDecorateString:
    case Op::OpDecorationGroup:
    case Op::OpGroupDecorate:
    case Op::OpGroupMemberDecorate:
      return kDecorations;
    // Debug information may stand between functions.
    case Op::OpExtInst:
    case Op::OpLine:
    case Op::OpNoLine:
      return sections_[kDefinitions].empty() ? kGlobals : kDefinitions;
    default:
      return kGlobals;
  }
}

void Builder::add(const Instruction& instruction) {
  const Op op = instruction.op;
  if (is_shared(op)) {
    const bool is_new = shared_.try_emplace(without_id(instruction), instruction.id).second;
    if (!is_new && instruction.id == 0) return;
  }
  if (is_shared(op) || section_of(op) < kGlobals || (function_.empty() && op != Op::OpFunction)) {
    instruction.append_to(sections_[section_of(op)]);
    return;
  }
  instruction.append_to(function_);
  has_body_ = has_body_ || op == Op::OpLabel;
  if (op != Op::OpFunctionEnd) return;
  std::vector<Word>& section =
      sections_[std::exchange(has_body_, false) ? kDefinitions : kDeclarations];
  section.insert(section.end(), function_.begin(), function_.end());
  function_.clear();
}

Id Builder::emit(Op op, Id type, Operands operands) {
  const Id id = new_id();
  add({op, type, id, std::move(operands)});
  return id;
}

Id Builder::share(Op op, Id type, Operands operands) {
  const Instruction wanted{op, type, 0, operands};
  if (const auto found = shared_.find(without_id(wanted)); found != shared_.end()) {
    return found->second;
  }
  for (const Need& need : kNeeds) {
    if (op == need.op && wanted.has(op == Op::OpTypeVector ? 1 : 0, need.size)) {
      add({Op::OpCapability, 0, 0, {literal(need.capability)}});
    }
  }
  return emit(op, type, std::move(operands));
}

Id Builder::type(const Type& type) {
  Id id = type.is_float ? share(Op::OpTypeFloat, 0, {literal(type.width)})
                        : share(Op::OpTypeInt, 0, {literal(type.width), literal(0)});
  if (type.lanes > 1) id = share(Op::OpTypeVector, 0, {id, literal(type.lanes)});
  return type.space ? share(Op::OpTypePointer, 0, {literal(*type.space), id}) : id;
}

Id Builder::constant(const Type& scalar, std::uint64_t bits) {
  Operands words{literal(bits)};
  if (scalar.width > 32) words.push_back(literal(bits >> 32));
  return share(Op::OpConstant, type(scalar), std::move(words));
}

std::string Builder::bytes() const {
  std::string module = bytes_of(header_.words());
  for (const std::vector<Word>& section : sections_) module += bytes_of(section);
  return module;
}

}  // namespace lastbit::spirv
