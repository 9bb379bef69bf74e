// The library's part is merged in here and not by SPIRV-Tools' linker, which compares each of a
// module's decorations with every other.
#include "spirv/linker.hpp"

#include <algorithm>
#include <utility>

#include "spirv/plan.hpp"
#include "spirv/validate.hpp"
#include "support/fail.hpp"

namespace lastbit::spirv {
namespace {

constexpr Word kVersion14 = 0x10400;

void check_declarations(const Module& module) {
  IdSet kernels;
  for (const Instruction& instruction : module.instructions()) {
    const Op op = instruction.op;
    if (op == Op::OpMemoryModel && !instruction.has(1, spv::MemoryModel::OpenCL)) {
      fail("it is a Vulkan or OpenGL module. lastbit links OpenCL modules only.");
    }
    if (op == Op::OpEntryPoint && module.definition(instruction[1]).op == Op::OpFunction) {
      kernels.insert(instruction[1]);
    } else if (op == Op::OpEntryPoint ||
               ((op == Op::OpExecutionMode || op == Op::OpExecutionModeId) &&
                !kernels.contains(instruction[0]))) {
      fail("it is not valid SPIR-V (an entry point or a mode names what is no kernel)");
    }
  }
}

Module valid_input(std::string_view bytes) {
  Module given(bytes);
  check_declarations(given);
  if (complaint_about_code(given).empty()) return given;
  // llvm-spirv can break the rules for OpLoopMerge, which in a kernel only carries hints.
  std::vector<Word> words = given.header().words();
  for (const Instruction& instruction : given.instructions()) {
    if (instruction.op != Op::OpLoopMerge) instruction.append_to(words);
  }
  Module plain(bytes_of(words));
  const std::string complaint = complaint_about_code(plain);
  if (!complaint.empty()) fail("it is not valid SPIR-V ({}). {}", complaint, advice_for(bytes));
  return plain;
}

// A runtime makes a barrier of each of these: the barrier itself, and the runs of opcodes for
// groups.
bool synchronises(const Instruction& instruction) {
  constexpr std::array<std::pair<Word, Word>, 6> kRuns{
      {{224, 224}, {259, 271}, {333, 366}, {5571, 5578}, {6142, 6143}, {6401, 6408}}};
  const auto op = static_cast<Word>(instruction.op);
  return std::ranges::any_of(kRuns, [&](auto run) { return op >= run.first && op <= run.second; });
}

class Linker {
 public:
  Linker(const Module& module, const Library& library, const LinkOptions& options)
      : module_(module),
        library_(library),
        options_(options),
        out_(module.header()),
        plan_(plan_link(module, library, options, out_)) {}

  Linked link() {
    std::vector<std::vector<Instruction>> imports;
    bool is_import = false;
    for (const Instruction& instruction : module_.instructions()) {
      if (instruction.op == Op::OpFunction && is_taken_over(instruction.id)) {
        is_import = true;
        imports.emplace_back();
      }
      is_import ? imports.back().push_back(instruction) : copy(instruction);
      if (instruction.op == Op::OpFunctionEnd) is_import = false;
    }

    std::vector<Id> used;
    used.reserve(plan_.resolved.size() + plan_.overloads.size());
    for (const auto& [id, function] : plan_.resolved) used.push_back(function);
    for (const auto& [id, overload] : plan_.overloads) used.push_back(overload.symbol);
    const bool inlined = may_inline();
    ids_ = library_.copy_to(out_, used, inlined);
    for (const auto& [id, overload] : plan_.overloads) {
      define_overload(library_, module_, overload, id, ids_, inlined, out_);
    }
    for (const std::vector<Instruction>& declaration : imports) define_import(declaration);
    return {out_.bytes(), std::move(plan_.report)};
  }

 private:
  // <lastbit/config.h> says why not. A module that is linked again may meet another's barriers.
  [[nodiscard]] bool may_inline() const {
    const std::vector<Instruction>& code = module_.instructions();
    const auto is_call = [&](const Instruction& instruction) {
      return instruction.op == Op::OpFunctionCall || plan_.redirects.contains(instruction.id);
    };
    return options_.survives_barriers ||
           (!kernels_.empty() && plan_.report.still_imported.empty() &&
            std::ranges::none_of(code, synchronises) &&
            std::cmp_less_equal(std::ranges::count_if(code, is_call), kMostInlinedCalls));
  }

  [[nodiscard]] bool is_taken_over(Id id) const {
    return plan_.redirects.contains(id) || plan_.resolved.contains(id);
  }

  [[nodiscard]] bool is_dropped(const Instruction& instruction) const {
    if (options_.strict && !relaxation(instruction).empty()) return true;
    if (instruction.decorates_with(spv::Decoration::SaturatedConversion)) {
      const Op op = module_.definition(instruction[0]).op;
      return op == Op::OpConvertFToS || op == Op::OpConvertFToU;
    }
    if (instruction.op == Op::OpExecutionMode) {
      return instruction.has(1, spv::ExecutionMode::ContractionOff);
    }
    // A default for fast-math may not stand beside ContractionOff.
    if (instruction.op == Op::OpExecutionModeId) return !relaxation(instruction).empty();
    if (instruction.decorates_with(spv::Decoration::LinkageAttributes)) {
      return plan_.nameless.contains(instruction[0]);
    }
    return instruction.op == Op::OpDecorate && plan_.redirects.contains(instruction[0]);
  }

  void copy(const Instruction& instruction) {
    if (const auto found = plan_.redirects.find(instruction.id); found != plan_.redirects.end()) {
      Operands operands{found->second};
      std::ranges::copy(arguments_of(instruction), std::back_inserter(operands));
      out_.add({Op::OpFunctionCall, instruction.type, instruction.id, operands});
    } else if (instruction.op == Op::OpConvertFToS || instruction.op == Op::OpConvertFToU) {
      saturate(instruction);
    } else if (instruction.op == Op::OpName && plan_.nameless.contains(instruction[0])) {
      out_.add(renamed("lbi_own_", instruction));
    } else if (!is_dropped(instruction)) {
      out_.add(instruction);
    }
    if (instruction.op == Op::OpEntryPoint && kernels_.insert(instruction[1]).second) {
      const Operand mode = literal(spv::ExecutionMode::ContractionOff);
      out_.add({Op::OpExecutionMode, 0, 0, {instruction[1], mode}});
    }
  }

  // A value out of range would be the device's choice. NaN is taken out first, since Intel's CPU
  // runtime gets that wrong even when it saturates.
  void saturate(Instruction conversion) {
    const Id value = conversion[0];
    const Id type = module_.definition(value).type;
    const Word lanes = type_at(module_, type).lanes;
    Id truth = out_.share(Op::OpTypeBool, 0);
    if (lanes > 1) truth = out_.share(Op::OpTypeVector, 0, {truth, literal(lanes)});
    const Id is_number = out_.emit(Op::OpFOrdEqual, truth, {value, value});
    conversion.operands[0] =
        out_.emit(Op::OpSelect, type, {is_number, value, out_.share(Op::OpConstantNull, type)});
    out_.add(conversion);
    out_.add(
        {Op::OpDecorate, 0, 0, {conversion.id, literal(spv::Decoration::SaturatedConversion)}});
  }

  // A front end with untyped pointers guesses their types, so its declaration of a lastbit function
  // may differ from the library's. It becomes a function that casts and forwards.
  void define_import(const std::vector<Instruction>& declaration) {
    Instruction function = declaration.front();
    function.operands[0] = literal(spv::FunctionControlMask::Inline);
    out_.add(function);
    Operands call{0};
    for (const Instruction& parameter : declaration) {
      if (parameter.op != Op::OpFunctionParameter) continue;
      out_.add(parameter);
      call.emplace_back(parameter.id);
    }
    out_.emit(Op::OpLabel, 0);
    if (const auto callee = plan_.resolved.find(function.id); callee != plan_.resolved.end()) {
      call[0] = ids_.at(callee->second);
      const std::vector<Id> types = library_.module().signature(callee->second);
      for (std::size_t i = 1; i < std::min(types.size(), call.size()); ++i) {
        if (!type_at(library_.module(), types[i]).space) continue;
        if (module_.definition(module_.definition(call[i].word).type).op != Op::OpTypePointer)
          continue;
        call[i] = out_.emit(Op::OpBitcast, ids_.at(types[i]), {call[i]});
      }
    } else {
      call[0] = plan_.redirects.at(function.id);
    }
    const Id result = out_.emit(Op::OpFunctionCall, function.type, call);
    const bool is_void = module_.definition(function.type).op == Op::OpTypeVoid;
    out_.add(is_void ? Instruction{Op::OpReturn} : Instruction{Op::OpReturnValue, 0, 0, {result}});
    out_.add({Op::OpFunctionEnd});
  }

  const Module& module_;
  const Library& library_;
  LinkOptions options_;
  Builder out_;
  LinkPlan plan_;
  IdSet kernels_;
  std::unordered_map<Id, Id> ids_;  // From the library's to the output's.
};

}  // namespace

std::string with_whole_interfaces(const Module& module) {
  std::vector<Word> words = module.header().words();
  if (module.header().version < kVersion14) {
    for (const Instruction& instruction : module.instructions()) instruction.append_to(words);
    return bytes_of(words);
  }
  // Only what can lead to a variable stays, so that no kernel walks through a table's constants.
  Graph graph = module.graph();
  for (const Instruction& instruction : module.instructions()) {
    if (instruction.op == Op::OpFunction) break;
    const auto node = graph.find(instruction.id);
    if (node == graph.end()) continue;
    std::erase_if(node->second, [&](Id id) { return !graph.contains(id); });
    if (node->second.empty() && instruction.op != Op::OpVariable) graph.erase(node);
  }
  for (auto& [id, named] : graph) std::erase_if(named, [&](Id to) { return !graph.contains(to); });

  for (Instruction instruction : module.instructions()) {
    if (instruction.op == Op::OpEntryPoint) {
      std::set<Id> variables;
      for (const Id id : reachable(graph, {instruction[1]})) {
        if (module.definition(id).op == Op::OpVariable) variables.insert(id);
      }
      Operands& operands = instruction.operands;
      while (operands.back().is_id) operands.pop_back();
      operands.insert(operands.end(), variables.begin(), variables.end());
    }
    instruction.append_to(words);
  }
  return bytes_of(words);
}

Profile profile_to_link(Profile wanted, std::string_view module) {
  if (wanted != Profile::nofp64) return wanted;
  const Module input = valid_input(module);
  const bool has_double = std::ranges::any_of(input.instructions(), [](const Instruction& one) {
    return one.op == Op::OpTypeFloat && one.has(0, 64);
  });
  return has_double ? Profile::mixed : wanted;
}

Linked link(std::string_view module, const Library& library, const LinkOptions& options) {
  const Module input = valid_input(module);
  Linked linked = Linker(input, library, options).link();

  const Module output(linked.module);
  if (const std::string complaint = complaint_about_code(output); !complaint.empty()) {
    fail("{}{}", complaint,
         linked.report.resolved.empty()
             ? ""
             : "\nCheck the types in its declarations of lb_ functions.");
  }
  linked.module = with_whole_interfaces(output);
  return linked;
}

}  // namespace lastbit::spirv
