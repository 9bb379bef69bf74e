#include "spirv/plan.hpp"

#include <utility>

#include "support/fail.hpp"

namespace lastbit::spirv {
namespace {

bool is_lastbit_symbol(std::string_view symbol) {
  return symbol.starts_with("lb_") || symbol.starts_with("lbi_") ||
         symbol.starts_with("__ocl_svml_hypot") || symbol == "hypotf_ha";
}

class Planner {
 public:
  Planner(const Module& module, const Library& library, const LinkOptions& options, Builder& out)
      : module_(module), library_(library), options_(options), out_(out) {}

  LinkPlan plan() {
    find_own_builtins();
    for (const auto& [symbol, id] : module_.imports()) plan_import(symbol, id);
    Id function = 0;
    for (const Instruction& instruction : module_.instructions()) {
      if (instruction.op == Op::OpFunction) function = instruction.id;
      if (instruction.op == Op::OpTypeFloat) plan_.report.has_floats = true;
      if (const auto builtin = builtin_of(module_, instruction)) {
        plan_instruction(*builtin, instruction, function);
      } else if (instruction.op == Op::OpSpecConstantOp) {
        note_constant(instruction);
      } else if (!options_.strict && !relaxation(instruction).empty()) {
        note_relaxation(instruction);
      }
    }
    return std::move(plan_);
  }

 private:
  using Kind = Builtin::Kind;
  using Key = std::pair<std::string_view, std::vector<Id>>;  // A name and a signature.

  struct Own {
    Id function;
    IdSet uses;
  };

  // llvm-spirv turns a call to _Z3expf into the instruction, even if the module defines it.
  void find_own_builtins() {
    IdSet imported;
    for (const auto& [symbol, id] : module_.imports()) imported.insert(id);
    Graph graph;
    for (const Instruction& instruction : module_.instructions()) {
      const bool is_linkage = instruction.decorates_with(spv::Decoration::LinkageAttributes);
      if (!is_linkage && instruction.op != Op::OpName) continue;
      const Id id = instruction[0];
      const auto builtin = builtin_mangled_as(instruction.text(is_linkage ? 2 : 1));
      if (!builtin || imported.contains(id) || module_.definition(id).op != Op::OpFunction)
        continue;
      if (graph.empty()) graph = module_.graph();
      own_[{builtin->name, module_.signature(id)}] = {id, reachable(graph, {id})};
      plan_.nameless.insert(id);
    }
  }

  void plan_import(const std::string& symbol, Id id) {
    if (symbol.starts_with("__spirv_BuiltIn")) return;
    const bool is_function = module_.definition(id).op == Op::OpFunction;
    const auto builtin = builtin_mangled_as(symbol);
    if (is_function && library_.find(symbol) != 0) {
      plan_.resolved[id] = library_.find(symbol);
    } else if (is_lastbit_symbol(symbol)) {
      fail("it calls {}, which lastbit does not define. `lastbit list` shows what it has.", symbol);
    } else if (!is_function || !builtin || !replace(*builtin, module_.signature(id), id)) {
      plan_.report.still_imported.insert(symbol);
      return;
    }
    plan_.report.resolved.insert(symbol);
    plan_.nameless.insert(id);
  }

  void plan_instruction(const Builtin& builtin, const Instruction& instruction, Id function) {
    if (builtin.kind == Kind::unordered || builtin.kind == Kind::image) {
      const Type type = type_at(module_, data_type(instruction));
      if (type.is_float) leave(builtin, type);
      return;
    }
    std::vector<Id> signature{instruction.type};
    for (const Operand& argument : arguments_of(instruction)) {
      signature.push_back(module_.definition(argument.word).type);
    }
    const auto own = own_.find({builtin.name, signature});
    if (own != own_.end() && !own->second.uses.contains(function)) {
      plan_.redirects[instruction.id] = own->second.function;
      note(plan_.report.own, builtin, main_type(signature));
    } else {
      replace(builtin, signature, instruction.id);
    }
  }

  // A float is exchanged atomically as its bits.
  [[nodiscard]] Id data_type(const Instruction& instruction) const {
    if (instruction.op == Op::OpImageWrite) return module_.definition(instruction[2]).type;
    if (instruction.op != Op::OpAtomicCompareExchange &&
        instruction.op != Op::OpAtomicCompareExchangeWeak) {
      return instruction.type;
    }
    const Instruction& value = module_.definition(instruction[4]);
    return value.op == Op::OpBitcast ? module_.definition(value[0]).type : value.type;
  }

  // The type that the report gives for a call.
  [[nodiscard]] Type main_type(const std::vector<Id>& signature) const {
    const Type result = type_at(module_, signature[0]);
    const Type first = type_at(module_, signature[signature.size() > 1 ? 1 : 0]);
    return first.is_float && first.lanes >= result.lanes ? first : result;
  }

  bool replace(const Builtin& builtin, const std::vector<Id>& signature, Id id) {
    const auto [entry, is_new] = written_.try_emplace({builtin.name, signature});
    if (is_new) {
      const bool is_wanted = builtin.kind != Kind::relaxed || options_.strict;
      if (const auto overload =
              find_overload(library_, module_, builtin, signature, options_.masks_branches);
          overload && is_wanted) {
        entry->second = out_.new_id();
        plan_.overloads.emplace(entry->second, *overload);
        note(plan_.report.replaced, builtin, main_type(signature));
      } else {
        leave(builtin, main_type(signature));
      }
    }
    if (entry->second != 0) plan_.redirects[id] = entry->second;
    return entry->second != 0;
  }

  void leave(const Builtin& builtin, const Type& type) {
    const bool is_exact =
        builtin.kind == Kind::exact || (builtin.name == "sqrt" && type.width == 64);
    if (!is_exact) note(plan_.report.left_to_vendor[cause(builtin)], builtin, type);
  }

  [[nodiscard]] const char* cause(const Builtin& builtin) const {
    if (builtin.kind == Kind::unordered) return kOrderCause;
    if (builtin.kind == Kind::image) return kImageCause;
    if (builtin.kind == Kind::relaxed && !options_.strict) {
      if (builtin.name == "/")
        return "an operator; strict linking or lb_divide rounds it correctly";
      return "without strict linking, the kernel gets the vendor's fast form";
    }
    return "inexact, and not part of lastbit";
  }

  // A constant cannot call a function.
  void note_constant(const Instruction& constant) {
    const auto op = static_cast<Op>(constant[0]);
    const auto builtin = builtin_of(module_, {op, constant.type, constant.id, constant.operands});
    if (!builtin || builtin->kind == Kind::exact) return;
    note(plan_.report.left_to_vendor["in a specialisation constant, which the runtime computes"],
         *builtin, type_at(module_, constant.type));
  }

  void note_relaxation(const Instruction& instruction) {
    if (instruction.op == Op::OpDecorate && instruction.has(2, 0)) return;
    const Instruction& target = module_.definition(instruction[0]);
    const Type type = target.type == 0 ? Type{} : type_at(module_, target.type);
    Calls& calls = plan_.report.left_to_vendor["a permission that strict linking drops"];
    std::set<std::string>& types = calls[std::string(relaxation(instruction))];
    if (type.is_float) types.insert(type.name());
  }

  static void note(Calls& calls, const Builtin& builtin, const Type& type) {
    calls[std::string(builtin.name)].insert(type.name());
  }

  const Module& module_;
  const Library& library_;
  LinkOptions options_;
  Builder& out_;
  std::map<Key, Own> own_;
  std::map<Key, Id> written_;  // 0 for an overload that stays the vendor's.
  LinkPlan plan_;
};

}  // namespace

LinkPlan plan_link(const Module& module, const Library& library, const LinkOptions& options,
                   Builder& out) {
  return Planner(module, library, options, out).plan();
}

std::span<const Operand> arguments_of(const Instruction& instruction) {
  return std::span(instruction.operands).subspan(instruction.op == Op::OpExtInst ? 2 : 0);
}

std::string_view relaxation(const Instruction& instruction) {
  // Debian 12's headers are older than these two.
  constexpr Word kMaxErrorDecoration = 6170;
  constexpr Word kFastMathDefaultMode = 6028;
  if (instruction.op == Op::OpDecorate) {
    if (instruction.has(1, spv::Decoration::FPFastMathMode)) return "fast-math";
    if (instruction.has(1, kMaxErrorDecoration)) return "max-error";
  } else if (instruction.op == Op::OpExecutionMode || instruction.op == Op::OpExecutionModeId) {
    if (instruction.has(1, kFastMathDefaultMode)) return "fast-math";
    if (instruction.has(1, spv::ExecutionMode::DenormFlushToZero)) return "flush-to-zero";
  }
  return {};
}

}  // namespace lastbit::spirv
