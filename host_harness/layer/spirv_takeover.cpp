#include "layer/spirv_takeover.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "layer/grey_images.hpp"
#include "spirv/builtins.hpp"
#include "spirv/validate.hpp"

namespace lastbit::layer {
namespace {

using spirv::Id;
using spirv::Instruction;
using spirv::Module;
using spirv::Op;
using spirv::Operand;

constexpr spirv::Type kFlags{.width = 32};

// A call of the library's that stands for an instruction.
struct Call {
  std::string name;  // Or its start.
  std::vector<Id> arguments;
  Id function = 0;
};

// Equal for the same type in two modules.
std::string spelling(const Module& module, Id type) {
  const Instruction& made = module.definition(type);
  if (made.op == Op::OpTypeSampler) return kFlags.name();
  if (made.op != Op::OpTypeImage) return spirv::type_at(module, type).name();
  std::string text = "image";
  for (const Operand& operand : std::span(made.operands).subspan(1))
    text += fmt::format(" {}", operand.word);
  return text;
}

std::optional<Call> group_call(const Module& module, const Instruction& instruction) {
  static const std::map<Op, std::string_view> operations{{Op::OpGroupFAdd, "add"},
                                                         {Op::OpGroupFMulKHR, "mul"},
                                                         {Op::OpGroupFMin, "min"},
                                                         {Op::OpGroupFMax, "max"}};
  constexpr std::array<std::string_view, 3> kSpans{"reduce", "scan_inclusive", "scan_exclusive"};
  if (!operations.contains(instruction.op) || instruction[1] >= kSpans.size()) return {};
  const Instruction& scope = module.definition(instruction[0]);
  if (scope.op != Op::OpConstant || !scope.has(0, spv::Scope::Workgroup)) return {};
  return Call{
      fmt::format("lbi_work_group_{}_{}", kSpans.at(instruction[1]), operations.at(instruction.op)),
      {instruction[2]}};
}

// Where it has a level of detail, no function fits.
std::optional<Call> image_call(const Module& module, const Instruction& instruction) {
  const auto type_of = [&](Id value) {
    return spirv::type_at(module, module.definition(value).type);
  };
  const auto has_no_level = [&](std::size_t mask) {
    return instruction.operands.size() <= mask + 1;
  };
  if (instruction.op == Op::OpImageWrite && type_of(instruction[2]).is_float) {
    return Call{has_no_level(3) ? "lbi_write_image" : "none",
                {instruction[0], instruction[1], instruction[2]}};
  }
  if (instruction.op == Op::OpImageRead && type_of(instruction.id).is_float) {
    return Call{has_no_level(2) ? "lbi_read_image" : "none", {instruction[0], instruction[1]}};
  }
  if (instruction.op != Op::OpImageSampleExplicitLod) return {};
  const Instruction& pair = module.definition(instruction[0]);
  const Instruction& level = module.definition(instruction[3]);
  const bool is_base =
      instruction.operands.size() == 4 &&
      (level.op == Op::OpConstantNull || (level.op == Op::OpConstant && level[0] == 0));
  if (pair.op != Op::OpSampledImage || !is_base) return Call{"none", {}};
  return Call{"lbi_read_image", {pair[0], pair[1], instruction[1]}};
}

Id function_for(const Module& module, const Instruction& instruction, const Call& call,
                const Module& library) {
  std::vector<std::string> wanted{instruction.type == 0 ? "void"
                                                        : spelling(module, instruction.type)};
  for (const Id value : call.arguments)
    wanted.push_back(spelling(module, module.definition(value).type));
  const auto spelled = [&](Id type) { return spelling(library, type); };
  for (const auto& [symbol, id] : library.exports()) {
    if (holds_any(symbol, {call.name}) &&
        std::ranges::equal(library.signature(id), wanted, {}, spelled)) {
      return id;
    }
  }
  return 0;
}

class Rewriter {
 public:
  Rewriter(const Module& module, const spirv::Library& library, bool with_images)
      : module_(module), library_(library), with_images_(with_images), out_(module.header()) {
    for (const Instruction& instruction : module.instructions()) {
      std::optional<Call> call = group_call(module, instruction);
      if (!call && with_images) call = image_call(module, instruction);
      if (!call) continue;
      call->function = function_for(module, instruction, *call, library.module());
      calls_.emplace(&instruction, *call);
    }
  }

  [[nodiscard]] Names replaced() const {
    Names names;
    for (const auto& [instruction, call] : calls_) {
      if (const auto builtin = spirv::builtin_of(module_, *instruction))
        names.emplace(builtin->name);
    }
    if (with_images_) names.emplace(kSampler);
    return names;
  }

  // None if it does not come out valid.
  std::optional<std::string> rewritten() {
    std::vector<Id> used;
    used.reserve(calls_.size());
    for (const auto& [instruction, call] : calls_) used.push_back(call.function);
    if (std::ranges::count(used, 0) != 0) return {};
    // Names and decorations come before the types that they are of, so they wait.
    const std::vector<Instruction>& all = module_.instructions();
    const auto types = std::ranges::find_if(all, [](const Instruction& one) {
      return one.op >= Op::OpTypeVoid && one.op <= Op::OpTypeForwardPointer;
    });
    const auto code = std::ranges::find(all, Op::OpFunction, &Instruction::op);
    for (const Instruction& instruction : std::span(types, code)) add_global(instruction);
    for (const Instruction& instruction : std::span(all.begin(), types))
      out_.add(renumbered(instruction));
    ids_ = library_.copy_to(out_, used, true);
    for (const Instruction& instruction : std::span(code, all.end())) add_code(instruction);
    const Module output(out_.bytes());
    if (!spirv::complaint_about_code(output).empty()) return {};
    return spirv::with_whole_interfaces(output);
  }

 private:
  [[nodiscard]] Instruction renumbered(Instruction instruction) const {
    if (merged_.contains(instruction.type)) instruction.type = merged_.at(instruction.type);
    for (Operand& operand : instruction.operands) {
      if (operand.is_id && merged_.contains(operand.word)) operand.word = merged_.at(operand.word);
    }
    return instruction;
  }

  // A sampler becomes an int, so two types may become one, which must have one id.
  void add_global(const Instruction& given) {
    const Instruction instruction = renumbered(given);
    if (with_images_ && given.op == Op::OpTypeSampler) {
      merged_[given.id] = out_.type(kFlags);
    } else if (given.op == Op::OpTypeInt || given.op == Op::OpTypeFunction) {
      merged_[given.id] = out_.share(given.op, 0, instruction.operands);
    } else if (with_images_ && given.op == Op::OpConstantSampler) {
      const Operand flags = spirv::literal(2 * given[0] | given[1] | 0x10 << given[2]);
      out_.add({Op::OpConstant, instruction.type, given.id, {flags}});
    } else {
      out_.add(instruction);
    }
  }

  [[nodiscard]] bool takes_image(Id function) const {
    return std::ranges::any_of(module_.signature(function), [&](Id type) {
      return module_.definition(type).op == Op::OpTypeImage;
    });
  }

  void add_code(const Instruction& given) {
    if (const auto found = calls_.find(&given); found != calls_.end()) {
      spirv::Operands operands{ids_.at(found->second.function)};
      operands.insert(operands.end(), found->second.arguments.begin(),
                      found->second.arguments.end());
      const Id type = given.type != 0 ? given.type : out_.share(Op::OpTypeVoid, 0);
      out_.add({Op::OpFunctionCall, type, given.id != 0 ? given.id : out_.new_id(), operands});
    } else if (with_images_ && given.op == Op::OpFunction && takes_image(given.id)) {
      Instruction function = renumbered(given);  // Takeover::framed says why.
      function.operands[0] = spirv::literal(spv::FunctionControlMask::Inline);
      out_.add(function);
    } else if (with_images_ && given.op == Op::OpSampledImage) {
      out_.add({Op::OpUndef, given.type, given.id});  // It may have a name.
    } else {
      out_.add(renumbered(given));
    }
  }

  const Module& module_;
  const spirv::Library& library_;
  bool with_images_;
  spirv::Builder out_;
  std::map<const Instruction*, Call> calls_;
  std::unordered_map<Id, Id> merged_;
  std::unordered_map<Id, Id> ids_;  // From the library's to the output's.
};

}  // namespace

Names take_over(spirv::Linked& linked, const Library& library) {
  auto& left = linked.report.left_to_vendor;
  const Module module(linked.module);
  const auto has = [&](Op op) {
    return std::ranges::count(module.instructions(), op, &Instruction::op) != 0;
  };
  const bool has_images = left.contains(spirv::kImageCause) || has(Op::OpSampledImage);
  for (const bool with_images : {true, false}) {
    if (with_images ? !has_images : !left.contains(spirv::kOrderCause)) continue;
    Rewriter rewriter(module, library.layers_module(), with_images);
    Names replaced = rewriter.replaced();
    std::optional<std::string> rewritten = replaced.empty() ? std::nullopt : rewriter.rewritten();
    if (!rewritten) continue;
    linked.module = std::move(*rewritten);
    for (auto& [cause, calls] : left) {
      std::erase_if(calls, [&](const auto& call) { return replaced.contains(call.first); });
    }
    if (with_images && !has(Op::OpImageQueryFormat) && !has(Op::OpImageQueryOrder)) {
      replaced.emplace(kGreyImages);
    }
    return replaced;
  }
  return {};
}

}  // namespace lastbit::layer
