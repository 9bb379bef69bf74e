// libclc's spirv64-mesa3d-.spv, in which Mesa looks up builtins by their mangled names.
#include <algorithm>
#include <array>

#include "link/builtin_library.hpp"
#include "spirv/overload.hpp"
#include "spirv/validate.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"
#include "support/locations.hpp"

namespace lastbit {
namespace {

using spirv::Id;
using spirv::IdSet;
using spirv::Instruction;
using spirv::Module;
using spirv::Op;
using spirv::Type;

// By src/compiler/spirv/vtn_opencl.c in Mesa 25.0, beside the fast forms.
constexpr std::string_view kMesasOwn =
    "sqrt, rsqrt, clamp, copysign, cross, dot, fdim, fmax, fmin, max, maxmag, min, minmag, mix, "
    "nan, nextafter, normalize, round, sign, mad, native_*, half_divide, half_recip, ";
constexpr const char* kSoftwareFma = "_Z3fmafff";

bool is_asked_for(const spirv::Builtin& builtin) {
  return fmt::format(" {}", kMesasOwn).find(fmt::format(" {},", builtin.name)) == std::string::npos;
}

Instruction naming(Id id, std::string_view name) {
  Instruction instruction{Op::OpName, 0, 0, spirv::text_operands(name)};
  instruction.operands.insert(instruction.operands.begin(), id);
  return instruction;
}

Instruction exporting(Id id, std::string_view name) {
  Instruction instruction = naming(id, name);
  instruction.op = Op::OpDecorate;
  instruction.operands.insert(instruction.operands.begin() + 1,
                              spirv::literal(spv::Decoration::LinkageAttributes));
  instruction.operands.push_back(spirv::literal(spv::LinkageType::Export));
  return instruction;
}

Id keep_exact(Id operation, spirv::Builder& out) {
  const spirv::Operand decoration = spirv::literal(spv::Decoration::FPFastMathMode);
  out.add({Op::OpDecorate, 0, 0, {operation, decoration, spirv::literal(0)}});
  return operation;
}

// A function of libclc's that becomes lastbit's.
struct Wanted {
  spirv::Builtin builtin;
  std::vector<Type> types;  // Of the result, and then of the parameters.
};

// What a pointer of libclc's points to is its translator's guess.
std::vector<Type> types_of(const Module& libclc, Id function, const spirv::Builtin& builtin) {
  std::vector<Type> types;
  for (const Id type : libclc.signature(function)) types.push_back(spirv::type_at(libclc, type));
  if (const auto space = types.back().space) {
    const bool is_int =
        builtin.name == "frexp" || builtin.name == "lgamma_r" || builtin.name == "remquo";
    types.back() = is_int ? Type{false, 32, types[0].lanes} : types[0];
    types.back().space = space;
  }
  return types;
}

class LibclcLinker {
 public:
  LibclcLinker(const Module& libclc, bool strict) : libclc_(libclc), out_(libclc.header()) {
    for (const auto& [symbol, id] : libclc.exports()) {
      const auto builtin = spirv::builtin_mangled_as(symbol);
      if (!builtin || !is_asked_for(*builtin) || builtin->name == "fma") continue;
      const bool is_relaxed = builtin->kind == spirv::Builtin::Kind::relaxed;
      if (is_relaxed && !strict) continue;
      wanted_.emplace(id, Wanted{*builtin, types_of(libclc, id, *builtin)});
      if (!is_relaxed) want_for_half(symbol, wanted_.at(id));
    }
  }

  std::string link(const spirv::Library& library, spirv::Calls& replaced) {
    copy_the_rest();
    std::map<Id, std::vector<Id>> signatures;
    for (const auto& [id, wanted] : wanted_) {
      for (const Type& type : wanted.types) signatures[id].push_back(out_.type(type));
    }
    const Module rest(out_.bytes());
    std::map<Id, spirv::Overload> overloads;
    std::vector<Id> used;
    for (const auto& [id, wanted] : wanted_) {
      const std::string type = wanted.types.at(1).name();
      const auto overload =
          spirv::find_overload(library, rest, wanted.builtin, signatures[id], false);
      if (!overload)
        fail("its {} of {} has types that lastbit does not know", wanted.builtin.name, type);
      overloads.emplace(id, *overload);
      used.push_back(overload->symbol);
      replaced[std::string(wanted.builtin.name)].insert(wanted.types[1].with_lanes(1).name());
    }
    const auto ids = library.copy_to(out_, used, false);
    for (const auto& [id, overload] : overloads) {
      spirv::define_overload(library, rest, overload, id, ids, true, out_);
    }
    return as_mesa_needs(Module(out_.bytes()));
  }

 private:
  // libclc lacks some overloads for half. Mesa then fails, or rounds the result for float again.
  void want_for_half(const std::string& symbol, Wanted wanted) {
    const std::size_t end = symbol.find(wanted.builtin.name) + wanted.builtin.name.size();
    std::string parameters = symbol.substr(end);
    if (parameters.find('d') != std::string::npos) return;
    replace_all(parameters, "f", "Dh");
    const std::string name = symbol.substr(0, end) + parameters;
    if (libclc_.exports().contains(name)) return;
    for (Type& type : wanted.types) type.width = type.is_float ? 16 : type.width;
    const Id id = out_.new_id();
    out_.add(naming(id, name));
    out_.add(exporting(id, name));
    wanted_.emplace(id, wanted);
  }

  // The functions that are replaced keep their ids, and so their names.
  void copy_the_rest() {
    std::vector<const Instruction*> kept;
    IdSet gone;
    bool is_replaced = false;
    for (const Instruction& instruction : libclc_.instructions()) {
      if (instruction.op == Op::OpFunction) is_replaced = wanted_.contains(instruction.id);
      if (!is_replaced) kept.push_back(&instruction);
      if (is_replaced && instruction.op != Op::OpFunction) gone.insert(instruction.id);
    }
    for (const Instruction* instruction : kept) {
      const bool is_about_id = instruction->op == Op::OpName || instruction->op == Op::OpDecorate;
      if (!is_about_id || !gone.contains((*instruction)[0])) out_.add(*instruction);
    }
  }

  // Mesa gives a library no execution modes, and so would reorder and fuse any operation that does
  // not forbid it. It also needs a name on each function.
  [[nodiscard]] std::string as_mesa_needs(const Module& linked) const {
    constexpr std::array kArithmetic{Op::OpFAdd, Op::OpFSub, Op::OpFMul, Op::OpFDiv};
    const auto is_inner = [&](Id id) {
      return id >= libclc_.header().bound && !wanted_.contains(id);
    };
    spirv::Builder out(linked.header());
    for (const Instruction& one : linked.instructions()) {
      const auto builtin = is_inner(one.id) ? spirv::builtin_of(linked, one) : std::nullopt;
      if (builtin && builtin->name == "fma") {
        add_software_fma(one, spirv::type_at(linked, one.type).lanes, out);
      } else if (one.op != Op::OpName || !is_inner(one[0])) {
        out.add(one);
      }
      if (!is_inner(one.id)) continue;
      if (one.op == Op::OpFunction)
        out.add(naming(one.id, fmt::format("{}{}", kOwnPrefix, one.id)));
      if (std::ranges::count(kArithmetic, one.op) != 0) keep_exact(one.id, out);
    }
    return out.bytes();
  }

  // Mesa 25.0 lets drivers split the instruction whatever it says, but libclc has an fma in
  // integers. That gives -0 for -0 * 1 + 0, so a zero factor takes a plain product and sum.
  void add_software_fma(const Instruction& fma, spirv::Word lanes, spirv::Builder& out) const {
    const Id a = fma[2];
    const Id b = fma[3];
    const Id c = fma[4];
    const Id function =
        libclc_.exports().at(lanes == 1 ? kSoftwareFma : fmt::format("_Z3fmaDv{}_fS_S_", lanes));
    Id truth = out.share(Op::OpTypeBool, 0);
    if (lanes > 1) truth = out.share(Op::OpTypeVector, 0, {truth, spirv::literal(lanes)});
    const Id zero = out.share(Op::OpConstantNull, fma.type);
    const Id has_zero = out.emit(
        Op::OpLogicalOr, truth,
        {out.emit(Op::OpFOrdEqual, truth, {a, zero}), out.emit(Op::OpFOrdEqual, truth, {b, zero})});
    const Id product = keep_exact(out.emit(Op::OpFMul, fma.type, {a, b}), out);
    const Id sum = keep_exact(out.emit(Op::OpFAdd, fma.type, {product, c}), out);
    const Id fused = out.emit(Op::OpFunctionCall, fma.type, {function, a, b, c});
    out.add({Op::OpSelect, fma.type, fma.id, {has_zero, sum, fused}});
  }

  const Module& libclc_;
  spirv::Builder out_;
  std::map<Id, Wanted> wanted_;
};

}  // namespace

ReplacedLibrary replace_in_libclc(const std::string& module, bool strict) {
  const Module libclc(module);
  if (!libclc.exports().contains(kSoftwareFma) || !libclc.exports().contains("_Z3expf")) {
    fail("it is SPIR-V, but not libclc's spirv64-mesa3d-.spv. Link a kernel without --builtins.");
  }
  if (const std::string complaint = spirv::complaint_about(module); !complaint.empty()) {
    fail("it is not valid SPIR-V ({})", complaint);
  }
  const spirv::Library library(read_file(module_file("lastbit-nofma.spv")));
  ReplacedLibrary linked{
      .bytes = {},
      .title = "libclc, as Mesa loads it",
      .replaced = {},
      .runtime = "Mesa",
      .never_asked = fmt::format("{}the operators and the conversions", kMesasOwn)};
  linked.bytes = LibclcLinker(libclc, strict).link(library, linked.replaced);
  if (const std::string complaint = spirv::complaint_about(linked.bytes); !complaint.empty()) {
    fail("the result would not be valid SPIR-V ({})", complaint);
  }
  return linked;
}

}  // namespace lastbit
