#include <spirv/unified1/OpenCL.std.h>

#include <algorithm>
#include <array>

#include "link/repairs.hpp"
#include "spirv/builder.hpp"
#include "support/fail.hpp"

namespace lastbit {
namespace spirv {
namespace {

bool is_boolean(const Module& module, Id type) {
  const Instruction& defined = module.definition(type);
  return (defined.op == Op::OpTypeVector ? module.definition(defined[0]) : defined).op ==
         Op::OpTypeBool;
}

bool casts_booleans(const Module& module, const Instruction& instruction) {
  return instruction.op == Op::OpBitcast &&
         (is_boolean(module, instruction.type) ||
          is_boolean(module, module.definition(instruction[0]).type));
}

// An odd integer is held with zeros above its bits.
class Widener {
 public:
  explicit Widener(const Module& module) : module_(module), out_(module.header()) {}

  std::string widen() {
    // The standard types may be needed before the module declares them.
    for (const Instruction& instruction : module_.instructions()) {
      if (instruction.op == Op::OpExtInstImport) out_.add(instruction);
      if (instruction.op != Op::OpTypeInt) continue;
      if (is_odd_width(instruction[0])) {
        widths_[instruction.id] = instruction[0];
      } else {
        out_.add(instruction);
      }
    }
    for (const Instruction& instruction : module_.instructions()) {
      if (!is_left_out(instruction)) rewrite(instruction);
    }
    return out_.bytes();
  }

 private:
  struct Pair {
    Id low;
    Id high;
  };
  static constexpr Type kLong{false, 64};

  static Type holder(Word width) { return {false, width <= 32 ? 32U : 64U}; }

  [[noreturn]] static void refuse(Word width) {
    fail(
        "LLVM's optimiser made a {}-bit integer that SPIR-V cannot hold. Compile it with -O0: "
        "the runtime optimises.",
        width);
  }

  // Of a value or a type; 0 unless it is odd.
  [[nodiscard]] Word odd_width(Id id) const {
    const Id type = module_.definition(id).type;
    const auto found = widths_.find(type != 0 ? type : id);
    return found == widths_.end() ? 0 : found->second;
  }

  [[nodiscard]] bool is_left_out(const Instruction& instruction) const {
    switch (instruction.op) {
      case Op::OpTypeInt:
      case Op::OpExtInstImport:
        return true;
      case Op::OpCapability:
        return instruction.has(0, spv::Capability::ArbitraryPrecisionIntegersINTEL);
      case Op::OpExtension:
        return instruction.text(0) == "SPV_INTEL_arbitrary_precision_integers";
      case Op::OpName:
      case Op::OpDecorate:
        return odd_width(instruction[0]) != 0;
      default:
        return false;
    }
  }

  void rewrite(const Instruction& instruction) {
    const Word result = instruction.type == 0 ? 0 : odd_width(instruction.type);
    Word widest = result;
    for (const Operand& operand : instruction.operands) {
      if (operand.is_id) widest = std::max(widest, odd_width(operand.word));
    }
    if (casts_booleans(module_, instruction) || (instruction.op == Op::OpBitcast && widest != 0)) {
      cast_by_lanes(instruction);
    } else if (widest == 0) {
      out_.add(instruction);
    } else if (widest < 64) {
      rewrite_narrow(instruction, result, widest);
    } else if (result > 64 && widest <= 128) {
      Pair pair = compute_wide(instruction, result);
      if (result < 128 && instruction.op != Op::OpConstant)
        pair.high = masked(pair.high, kLong, result - 64);
      pairs_[instruction.id] = pair;
    } else if (instruction.op == Op::OpUConvert && widest <= 128) {
      finish({Op::OpUConvert, instruction.type, instruction.id, {pair_of(instruction[0]).low}}, 64,
             result);
    } else if (widest <= 128 && result == 0 && takes_longs(instruction)) {
      Instruction on_lows = instruction;
      for (Operand& operand : on_lows.operands) operand = pair_of(operand.word).low;
      out_.add(on_lows);
    } else {
      refuse(widest);
    }
  }

  void rewrite_narrow(Instruction instruction, Word result, Word widest) {
    const bool converts = instruction.op == Op::OpUConvert || instruction.op == Op::OpSConvert;
    const Word from = converts ? held_type(instruction[0]).width : 0;
    bool may_overflow = false;
    switch (instruction.op) {
      case Op::OpSConvert:
      case Op::OpConvertSToF:
      case Op::OpSDiv:
      case Op::OpSRem:
      case Op::OpShiftRightArithmetic:
      case Op::OpSLessThan:
      case Op::OpSLessThanEqual:
      case Op::OpSGreaterThan:
      case Op::OpSGreaterThanEqual:
        for (Operand& operand : instruction.operands) operand = sign_extended(operand.word);
        [[fallthrough]];
      case Op::OpUConvert:
      case Op::OpConvertFToS:
      case Op::OpIAdd:
      case Op::OpISub:
      case Op::OpIMul:
      case Op::OpShiftLeftLogical:
        may_overflow = true;
        break;
      case Op::OpConstant:
      case Op::OpConstantNull:
      case Op::OpUndef:
      case Op::OpPhi:
      case Op::OpSelect:
      case Op::OpSwitch:
      case Op::OpConvertUToF:
      case Op::OpConvertFToU:
      case Op::OpBitCount:
      case Op::OpUDiv:
      case Op::OpUMod:
      case Op::OpShiftRightLogical:
      case Op::OpBitwiseAnd:
      case Op::OpBitwiseOr:
      case Op::OpBitwiseXor:
      case Op::OpIEqual:
      case Op::OpINotEqual:
      case Op::OpULessThan:
      case Op::OpULessThanEqual:
      case Op::OpUGreaterThan:
      case Op::OpUGreaterThanEqual:
        break;
      default:
        refuse(widest);
    }
    if (may_overflow) {
      finish(instruction, from, result);
    } else {
      if (result != 0) instruction.type = out_.type(holder(result));
      out_.add(instruction);
    }
  }

  // A number, a boolean or a vector of those. A boolean counts as one bit.
  struct Lanes {
    Word count;
    Word width;
    Id type;  // Of one lane, as it is held.
    bool is_float;
  };

  Lanes lanes_in(Id type) {
    const Instruction& defined = module_.definition(type);
    const bool is_vector = defined.op == Op::OpTypeVector;
    const Id lane = is_vector ? defined[0] : type;
    const Type number = type_at(module_, lane);
    return {is_vector ? defined[1] : 1, is_boolean(module_, lane) ? 1 : number.width,
            odd_width(lane) != 0 ? out_.type(holder(number.width)) : lane, number.is_float};
  }

  // Both sides' bits pass through one integer, with the first lane lowest.
  void cast_by_lanes(const Instruction& cast) {
    const Lanes from = lanes_in(module_.definition(cast[0]).type);
    const Lanes to = lanes_in(cast.type);
    if (const Word width = from.count * from.width; width > 64) refuse(width);
    const Type whole = holder(from.count * from.width);
    const Id type = out_.type(whole);
    const auto number = [&](Word value) { return out_.constant(whole, value); };
    const auto converted = [&](Id value, Id old_type, Id new_type) {
      return old_type == new_type ? value : out_.emit(Op::OpUConvert, new_type, {value});
    };

    Id bits = number(0);
    for (Word i = 0; i < from.count; ++i) {
      Id lane = from.count == 1
                    ? cast[0]
                    : out_.emit(Op::OpCompositeExtract, from.type, {cast[0], literal(i)});
      const Id integer = from.is_float ? out_.type({false, from.width}) : from.type;
      if (from.is_float) lane = out_.emit(Op::OpBitcast, integer, {lane});
      lane = from.width == 1 ? out_.emit(Op::OpSelect, type, {lane, number(1), number(0)})
                             : converted(lane, integer, type);
      lane = out_.emit(Op::OpShiftLeftLogical, type, {lane, number(i * from.width)});
      bits = out_.emit(Op::OpBitwiseOr, type, {bits, lane});
    }

    Id result = to.count == 1 ? 0 : out_.share(Op::OpConstantNull, cast.type);
    for (Word i = 0; i < to.count; ++i) {
      Id lane = out_.emit(Op::OpShiftRightLogical, type, {bits, number(i * to.width)});
      lane = to.width == 1
                 ? out_.emit(Op::OpINotEqual, to.type, {masked(lane, whole, 1), number(0)})
                 : converted(lane, type, to.is_float ? out_.type({false, to.width}) : to.type);
      if (to.is_float) lane = out_.emit(Op::OpBitcast, to.type, {lane});
      result = to.count == 1
                   ? lane
                   : out_.emit(Op::OpCompositeInsert, cast.type, {lane, result, literal(i)});
    }
    out_.add({Op::OpCopyObject, to.count == 1 ? to.type : cast.type, cast.id, {result}});
  }

  // Adds an instruction and clears what it leaves above an odd result. `from` is the width of its
  // operand, if it is a conversion.
  void finish(Instruction instruction, Word from, Word result) {
    if (result != 0) instruction.type = out_.type(holder(result));
    const Type type = result != 0 ? holder(result) : type_at(module_, instruction.type);
    if (from != 0 && from == type.width) instruction.op = Op::OpCopyObject;
    if (result != 0) {
      const Id whole = out_.emit(instruction.op, instruction.type, instruction.operands);
      instruction.op = Op::OpBitwiseAnd;
      instruction.operands = {whole, ones(type, result)};
    }
    out_.add(instruction);
  }

  [[nodiscard]] Type held_type(Id value) const {
    const Word width = odd_width(value);
    return width != 0 ? holder(width) : type_at(module_, module_.definition(value).type);
  }

  Id ones(const Type& type, Word count) {
    return out_.constant(type, (std::uint64_t{1} << count) - 1);
  }
  Id masked(Id value, const Type& type, Word width) {
    return out_.emit(Op::OpBitwiseAnd, out_.type(type), {value, ones(type, width)});
  }

  Id sign_extended(Id value) {
    const Word width = odd_width(value);
    if (width == 0) return value;
    const Type type = holder(width);
    const Id spare = out_.constant(type, type.width - width);
    const Id raised = out_.emit(Op::OpShiftLeftLogical, out_.type(type), {value, spare});
    return out_.emit(Op::OpShiftRightArithmetic, out_.type(type), {raised, spare});
  }

  Id on_longs(Op op, Id a, Id b) { return out_.emit(op, out_.type(kLong), {a, b}); }
  Id builtin(OpenCLLIB::Entrypoints which, Id a, Id b) {
    const Id set = out_.share(Op::OpExtInstImport, 0, text_operands("OpenCL.std"));
    return out_.emit(Op::OpExtInst, out_.type(kLong), {set, literal(which), a, b});
  }
  Id long_constant(std::uint64_t value) { return out_.constant(kLong, value); }

  Pair pair_of(Id value) {
    if (const auto found = pairs_.find(value); found != pairs_.end()) return found->second;
    if (held_type(value).width != 64) value = out_.emit(Op::OpUConvert, out_.type(kLong), {value});
    return {value, long_constant(0)};
  }

  // Whether it is signed, and its operands are longs in all but their type, as llround's result is.
  [[nodiscard]] bool takes_longs(const Instruction& instruction) const {
    constexpr std::array kSigned{Op::OpConvertSToF,  Op::OpSDiv,           Op::OpSRem,
                                 Op::OpIEqual,       Op::OpINotEqual,      Op::OpSLessThan,
                                 Op::OpSGreaterThan, Op::OpSLessThanEqual, Op::OpSGreaterThanEqual};
    return std::ranges::count(kSigned, instruction.op) != 0 &&
           std::ranges::all_of(instruction.operands, [&](const Operand& operand) {
             const Instruction& value = module_.definition(operand.word);
             if (value.op != Op::OpConstant) return value.op == Op::OpSConvert;
             const Word sign = 0 - (value[1] >> 31);
             return value.has(2, sign) && value.has(3, sign);
           });
  }

  // What the closed form of a sum needs, and arithmetic on llround's result.
  Pair compute_wide(const Instruction& instruction, Word width) {
    if (instruction.op == Op::OpConstant) {
      const auto half = [&](std::size_t first) {
        const bool has_both = first + 1 < instruction.operands.size();
        return long_constant(instruction[first] |
                             std::uint64_t{has_both ? instruction[first + 1] : 0} << 32);
      };
      return {half(0), half(2)};
    }
    if (instruction.op == Op::OpUConvert) return pair_of(instruction[0]);
    if (instruction.op == Op::OpSConvert && odd_width(instruction[0]) == 0) {
      Id low = instruction[0];
      if (held_type(low).width != 64) low = out_.emit(Op::OpSConvert, out_.type(kLong), {low});
      return extended(low);
    }
    if (takes_longs(instruction)) {
      return extended(
          on_longs(instruction.op, pair_of(instruction[0]).low, pair_of(instruction[1]).low));
    }
    if (instruction.op == Op::OpISub) {
      const Pair minus_one = extended(long_constant(~std::uint64_t{0}));
      return sum(pair_of(instruction[0]), product(pair_of(instruction[1]), minus_one));
    }
    if (instruction.op == Op::OpIAdd) return sum(pair_of(instruction[0]), pair_of(instruction[1]));
    if (instruction.op == Op::OpIMul)
      return product(pair_of(instruction[0]), pair_of(instruction[1]));
    if (instruction.op != Op::OpShiftRightLogical) refuse(width);
    const Instruction& count = module_.definition(instruction[1]);
    if (count.op != Op::OpConstant || count[0] == 0 || count[0] > 64) refuse(width);
    const Pair a = pair_of(instruction[0]);
    if (count[0] == 64) return {a.high, long_constant(0)};
    const Id low = on_longs(Op::OpShiftRightLogical, a.low, long_constant(count[0]));
    const Id carried = on_longs(Op::OpShiftLeftLogical, a.high, long_constant(64 - count[0]));
    const Id whole_low = on_longs(Op::OpBitwiseOr, low, carried);
    return {whole_low, on_longs(Op::OpShiftRightLogical, a.high, long_constant(count[0]))};
  }

  Pair extended(Id low) {
    return {low, on_longs(Op::OpShiftRightArithmetic, low, long_constant(63))};
  }

  // The carry is the top bit of the halved sum.
  Pair sum(const Pair& a, const Pair& b) {
    const Id carry = on_longs(Op::OpShiftRightLogical, builtin(OpenCLLIB::UHadd, a.low, b.low),
                              long_constant(63));
    const Id high = on_longs(Op::OpIAdd, on_longs(Op::OpIAdd, a.high, b.high), carry);
    return {on_longs(Op::OpIAdd, a.low, b.low), high};
  }

  Pair product(const Pair& a, const Pair& b) {
    Id high = builtin(OpenCLLIB::UMul_hi, a.low, b.low);
    high = on_longs(Op::OpIAdd, high, on_longs(Op::OpIMul, a.low, b.high));
    high = on_longs(Op::OpIAdd, high, on_longs(Op::OpIMul, a.high, b.low));
    return {on_longs(Op::OpIMul, a.low, b.low), high};
  }

  const Module& module_;
  Builder out_;
  std::unordered_map<Id, Word> widths_;  // Of the odd types.
  std::unordered_map<Id, Pair> pairs_;
};

}  // namespace
}  // namespace spirv

bool has_vectors_of_odd_integers(const std::string& module) {
  const spirv::Module parsed(module);
  return std::ranges::any_of(parsed.instructions(), [&](const spirv::Instruction& instruction) {
    return instruction.op == spv::Op::OpTypeVector &&
           is_odd_width(spirv::type_at(parsed, instruction.id).width);
  });
}

bool has_casts_of_booleans(const std::string& module) {
  const spirv::Module parsed(module);
  return std::ranges::any_of(parsed.instructions(), [&](const spirv::Instruction& instruction) {
    return spirv::casts_booleans(parsed, instruction);
  });
}

std::string without_odd_integers(const std::string& module) {
  const spirv::Module parsed(module);
  return spirv::Widener(parsed).widen();
}

}  // namespace lastbit
