#include "spirv/overload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace lastbit::spirv {
namespace {

std::vector<Type> types_at(const Module& module, const std::vector<Id>& ids) {
  std::vector<Type> types;
  types.reserve(ids.size());
  for (const Id id : ids) types.push_back(type_at(module, id));
  return types;
}

bool is_reciprocal(const Builtin& builtin) { return builtin.name.ends_with("_recip"); }

// The library passes a half as its bits. What its pointers point to is the translator's guess.
bool fits(const Type& wanted, const Type& exported) {
  if (wanted.space) return exported.space == spv::StorageClass::Function;
  return wanted.width == exported.width && wanted.lanes == exported.lanes &&
         (wanted.is_float == exported.is_float || wanted.width == 16) && !exported.space;
}

// Whether the library's function is just the device's instruction, which is faster on a whole
// vector.
bool is_the_instruction(const Module& library, Id function, const Builtin& builtin) {
  const Instruction* body = &library.definition(function);
  while (body->op != Op::OpLabel) ++body;
  const auto first = builtin_of(library, body[1]);
  return first && first->name == builtin.name && body[2].op == Op::OpReturnValue;
}

class OverloadWriter {
 public:
  OverloadWriter(const Library& library, const Module& module, const Overload& overload,
                 const std::unordered_map<Id, Id>& ids, bool inlined, Builder& out)
      : overload_(overload),
        types_(types_at(module, overload.signature)),
        inlined_(inlined),
        out_(out) {
    if (overload.symbol == 0) return;
    callee_ = ids.at(overload.symbol);
    for (const Id type : library.module().signature(overload.symbol)) {
      exported_.push_back(type_at(library.module(), type));
      exported_ids_.push_back(ids.at(type));
    }
  }

  void write(Id id) {
    const std::vector<Id>& signature = overload_.signature;
    const Id type = out_.share(Op::OpTypeFunction, 0, {signature.begin(), signature.end()});
    out_.add({Op::OpFunction, signature[0], id, {literal(spv::FunctionControlMask::Inline), type}});
    std::vector<Id> values{0};
    for (const Id each : std::span(signature).subspan(1)) {
      values.push_back(out_.emit(Op::OpFunctionParameter, each));
    }
    out_.emit(Op::OpLabel, 0);
    out_.add({Op::OpReturnValue, 0, 0, {body(values)}});
    out_.add({Op::OpFunctionEnd});
  }

 private:
  using Lanes = std::vector<Id>;

  // Everything here is indexed as a signature is: the result comes first.
  Id body(std::vector<Id> values) {
    const Id result = overload_.signature[0];
    if (overload_.symbol == 0) {
      const Id product = out_.emit(Op::OpFMul, result, {values[1], values[2]});
      return out_.emit(Op::OpFAdd, result, {product, values[3]});
    }
    if (is_reciprocal(overload_.builtin)) {
      types_.insert(types_.begin() + 1, types_[0].with_lanes(1));
      values.insert(values.begin() + 1, one(types_[1]));
    }
    declare_variables();
    if (overload_.builtin.is_geometric()) return call(values, types_)[0];

    std::vector<Lanes> lanes(types_.size(), Lanes(types_[0].lanes));
    for (std::size_t i = 1; i < types_.size(); ++i) {
      if (!types_[i].space) lanes[i] = split(values[i], types_[i]);
    }
    for (Word first = 0; first < types_[0].lanes; first += std::max(overload_.group, Word{1})) {
      overload_.group == 0 ? run_lane(lanes, first) : run_group(lanes, first);
    }
    for (std::size_t i = 1; i < types_.size(); ++i) {
      if (types_[i].space) store(values[i], join(lanes[i], types_[i]));
    }
    return join(lanes[0], types_[0]);
  }

  Id one(const Type& type) {
    if (type.width == 64) return out_.constant(type, 0x3ff0000000000000);
    return out_.constant(type, type.width == 32 ? 0x3f800000 : 0x3c00);
  }

  void declare_variables() {
    variables_.resize(exported_.size());
    for (std::size_t i = 1; i < types_.size(); ++i) {
      if (!exported_[i].space) continue;
      const Type type = types_[i].with_lanes(std::max(overload_.group, Word{1}));
      variables_[i] = out_.emit(Op::OpVariable, out_.type(type.private_pointer()),
                                {literal(spv::StorageClass::Function)});
    }
  }

  Id pass_variable(std::size_t parameter, std::size_t variable) {
    return out_.emit(Op::OpBitcast, exported_ids_[parameter], {variables_[variable]});
  }

  // Returns the result, and what the symbol stored in the place of each pointer.
  std::vector<Id> call(std::vector<Id> values, const std::vector<Type>& types) {
    Operands operands{callee_};
    for (std::size_t i = 1; i < types.size(); ++i) {
      operands.emplace_back(types[i].space ? pass_variable(i, i)
                                           : cast(values[i], types[i], exported_[i]));
    }
    const Id result = out_.emit(Op::OpFunctionCall, exported_ids_[0], operands);
    values[0] = cast(result, exported_[0], types[0]);
    for (std::size_t i = 1; i < types.size(); ++i) {
      if (types[i].space) values[i] = load(variables_[i], types[i].pointee());
    }
    return values;
  }

  void run_lane(std::vector<Lanes>& lanes, Word lane) {
    std::vector<Id> values;
    std::vector<Type> scalars = types_;
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      values.push_back(lanes[i][lane]);
      scalars[i].lanes = 1;
    }
    values = call(values, scalars);
    for (std::size_t i = 0; i < lanes.size(); ++i) lanes[i][lane] = values[i];
  }

  // See <lastbit/groups.h>. The spare lane of a 3-vector repeats the first.
  void run_group(std::vector<Lanes>& lanes, Word first) {
    const Word count = std::min(overload_.group, types_[0].lanes);
    Operands operands{callee_};
    for (std::size_t i = 1; i < types_.size(); ++i) {
      operands.emplace_back(pass_variable(i, i));
      if (types_[i].space) continue;
      Lanes group(overload_.group, lanes[i][first]);
      std::copy_n(lanes[i].begin() + first, count, group.begin());
      store(variables_[i], join(group, types_[i]));
    }
    if (types_.size() == 2) operands.emplace_back(pass_variable(2, 1));
    out_.emit(Op::OpFunctionCall, exported_ids_[0], operands);
    for (std::size_t i = 0; i < types_.size(); ++i) {
      if (i != 0 && !types_[i].space) continue;
      const Type type = types_[i].with_lanes(overload_.group);
      const Lanes group = split(load(variables_[i == 0 ? 1 : i], type), type);
      std::copy_n(group.begin(), count, lanes[i].begin() + first);
    }
  }

  // A scalar beside vectors stands for all its lanes.
  Lanes split(Id value, const Type& type) {
    if (type.lanes == 1) {
      Lanes same(types_[0].lanes, value);
      return same;
    }
    const Id element = out_.type(type.with_lanes(1));
    Lanes lanes;
    for (Word lane = 0; lane < type.lanes; ++lane) {
      lanes.push_back(out_.emit(Op::OpCompositeExtract, element, {value, literal(lane)}));
    }
    return lanes;
  }

  // Older translators read OpCompositeConstruct of constants only.
  Id join(const Lanes& lanes, const Type& element) {
    if (lanes.size() == 1) return lanes[0];
    const Id type = out_.type(element.with_lanes(lanes.size()));
    Id vector = out_.share(Op::OpConstantNull, type);
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
      vector = out_.emit(Op::OpCompositeInsert, type, {lanes[lane], vector, literal(lane)});
    }
    return vector;
  }

  Id cast(Id value, const Type& from, const Type& to) {
    return from == to ? value : out_.emit(Op::OpBitcast, out_.type(to), {value});
  }
  // PoCL 7 would read a call's result again after a barrier (docs/evidence/runtimes.md), unless it
  // is volatile.
  Id load(Id pointer, const Type& type) {
    Operands operands{pointer};
    if (!inlined_) operands.push_back(literal(spv::MemoryAccessMask::Volatile));
    return out_.emit(Op::OpLoad, out_.type(type), operands);
  }
  void store(Id pointer, Id value) { out_.add({Op::OpStore, 0, 0, {pointer, value}}); }

  const Overload& overload_;
  std::vector<Type> types_;
  std::vector<Type> exported_;
  std::vector<Id> exported_ids_;
  Id callee_ = 0;
  bool inlined_;
  Builder& out_;
  std::vector<Id> variables_;  // For the pointers that the symbol takes.
};

}  // namespace

std::optional<Overload> find_overload(const Library& library, const Module& module,
                                      const Builtin& builtin, const std::vector<Id>& signature,
                                      bool masks_branches) {
  std::vector<Type> types = types_at(module, signature);
  if (types.size() < 2) return {};
  if (builtin.name == "mad") {
    if (types != std::vector(4, types[0])) return {};
    return Overload{builtin, signature};
  }
  if (is_reciprocal(builtin)) types.push_back(types[1]);

  const Word lanes = builtin.is_geometric() ? types[1].lanes : types[0].lanes;
  const std::string symbol =
      fmt::format("lb_{}{}_f{}", builtin.accurate_name(),
                  builtin.is_geometric() && lanes > 1 ? std::to_string(lanes) : "", types[1].width);
  const Id id = library.find(symbol);
  if (id == 0) return {};
  for (Type& type : types) {
    if (builtin.is_geometric()) break;
    const bool is_lanewise = type.lanes == lanes || (type.lanes == 1 && !type.space);
    if (!is_lanewise) return {};
    type.lanes = 1;
  }
  const Module& code = library.module();
  if (builtin.kind == Builtin::Kind::exact && is_the_instruction(code, id, builtin)) return {};
  if (!std::ranges::equal(types, types_at(code, code.signature(id)), fits)) return {};

  // Two lanes stay scalar, so that a runtime can still vectorise them across work-items.
  const Word group = lanes > 4 ? 8 : 4;
  const Id grouped = library.find(fmt::format("lbi_x{}_{}", group, symbol));
  const bool can_group = types.size() <= 3 && types[0] == types[1] && types[0].width != 16;
  if (lanes > 2 && grouped != 0 && can_group) return Overload{builtin, signature, grouped, group};
  const Id single = masks_branches ? library.find("lbi_x1_" + symbol) : 0;
  return Overload{builtin, signature, single != 0 ? single : id};
}

void define_overload(const Library& library, const Module& module, const Overload& overload, Id id,
                     const std::unordered_map<Id, Id>& ids, bool inlined, Builder& out) {
  OverloadWriter(library, module, overload, ids, inlined, out).write(id);
}

}  // namespace lastbit::spirv
