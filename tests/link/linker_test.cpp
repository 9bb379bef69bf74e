// The linker in memory: what it chooses, how it grows, and the parts of the library that it takes.
#include "spirv/linker.hpp"

#include <fmt/format.h>

#include <future>
#include <nlohmann/json.hpp>
#include <random>

#include "catalog/catalog.hpp"
#include "lastbit/error.hpp"
#include "link/offline.hpp"
#include "spirv/builtins.hpp"
#include "spirv/validate.hpp"
#include "support/locations.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

using spirv::Calls;
using spv::Op;

const spirv::Library& shipped_library() {
  static const spirv::Library library(read_file(module_file("lastbit.spv")));
  return library;
}

std::string spirv_of(const std::string& source) {
  const TemporaryFolder folder;
  compile_to_bitcode(source, {"-O1", "-cl-std=CL2.0"}, folder / "kernel.bc");
  translate_to_spirv(folder / "kernel.bc", folder / "kernel.spv");
  return read_file(folder / "kernel.spv");
}

// Each kernel has a constant and a variable of its own, and one instruction of OpenCL.std.
std::string kernels_calling(const std::vector<spirv::Word>& instructions, spirv::Word version) {
  using spirv::literal;
  spirv::Builder out({version});
  out.add({Op::OpCapability, 0, 0, {literal(spv::Capability::Addresses)}});
  out.add({Op::OpCapability, 0, 0, {literal(spv::Capability::Kernel)}});
  out.add({Op::OpMemoryModel,
           0,
           0,
           {literal(spv::AddressingModel::Physical64), literal(spv::MemoryModel::OpenCL)}});
  const spirv::Id set = out.share(Op::OpExtInstImport, 0, spirv::text_operands("OpenCL.std"));
  const spirv::Id none = out.share(Op::OpTypeVoid, 0);
  const spirv::Type number{true, 32};
  const spirv::Operand space = literal(spv::StorageClass::Workgroup);
  for (std::size_t i = 0; i < instructions.size(); ++i) {
    const spirv::Id own =
        out.emit(Op::OpVariable, out.type({true, 32, 1, spv::StorageClass::Workgroup}), {space});
    const spirv::Id kernel =
        out.emit(Op::OpFunction, none, {literal(0), out.share(Op::OpTypeFunction, 0, {none})});
    spirv::Operands entry = spirv::text_operands(fmt::format("k{}", i));
    entry.insert(entry.begin(), {literal(spv::ExecutionModel::Kernel), kernel});
    if (version >= 0x10400) entry.emplace_back(own);
    out.add({Op::OpEntryPoint, 0, 0, entry});
    out.emit(Op::OpLabel, 0);
    const spirv::Id result = out.emit(Op::OpExtInst, out.type(number),
                                      {set, literal(instructions[i]), out.constant(number, i)});
    out.add({Op::OpStore, 0, 0, {own, result}});
    out.add({Op::OpReturn});
    out.add({Op::OpFunctionEnd});
  }
  return out.bytes();
}

constexpr spirv::Word kExp = 19;
constexpr spirv::Word kSin = 57;

TEST(Linker, TheOutputGrowsWithTheNumberOfKernels) {
  for (const spirv::Word version : {0x10000, 0x10400}) {
    const auto added = [&](std::size_t count, spirv::Word instruction) {
      const std::string module = kernels_calling(std::vector(count, instruction), version);
      const std::string linked = spirv::link(module, shipped_library()).module;
      EXPECT_EQ(spirv::complaint_about(linked), "");
      if (count == 1000) {
        EXPECT_LT(linked.size(), 2 * module.size());
      }
      return linked.size() - module.size();
    };
    EXPECT_LT(added(1000, kExp), added(1, kExp) + 1000 * 32);
    EXPECT_LT(added(300, kSin), added(1, kSin) + 300 * 32);  // It has a table.
  }
}

TEST(Linker, ReplacesEveryOverloadThatTheCatalogueHas) {
  constexpr std::array kSecond{"", ", *p", ", *n", ", p", ", n"};
  std::string source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
  Calls replaced;
  for (const std::string element : {"half", "float", "double"}) {
    for (const std::string width : {"", "2", "3", "4", "8", "16"}) {
      const std::string type = element + width;
      source += fmt::format("kernel void k_{0}(global {0}* p, global int{1}* n) {{\n", type, width);
      for (const Function& function : all_functions()) {
        if (!function.is_standard) continue;
        source += fmt::format("*p = {}(*p{});\n", function.name,
                              kSecond.at(static_cast<std::size_t>(function.shape)));
        replaced[std::string(function.name)].insert(type);
      }
      source += "}\n";
    }
  }
  const spirv::LinkReport report = spirv::link(spirv_of(source), shipped_library()).report;
  EXPECT_EQ(report.replaced, replaced);
  EXPECT_TRUE(report.left_to_vendor.empty());
}

TEST(Linker, GoesByWhatTheLibraryExports) {
  const spirv::Library& whole = shipped_library();
  const spirv::Library small(
      whole.part({whole.find("lb_hypot_f64"), whole.find("lb_sqrt_f32")}, true));
  const std::string module = spirv_of(R"(kernel void k(global float8* f, global double* d) {
    *f = floor(sin(sqrt(*f)));
    *d = exp(hypot(sqrt(d[0]), d[1]));
  })");
  const spirv::LinkReport report = spirv::link(module, small).report;
  EXPECT_EQ(report.replaced, (Calls{{"hypot", {"double"}}, {"sqrt", {"float8"}}}));
  const std::map<std::string, Calls> left{
      {"inexact, and not part of lastbit", {{"exp", {"double"}}, {"sin", {"float8"}}}}};
  EXPECT_EQ(report.left_to_vendor, left);
}

TEST(Linker, InlinesOnlyAFewCallsWithoutBarriers) {
  const auto calls_kept = [](const std::string& body, const spirv::LinkOptions& options = {}) {
    const std::string module = spirv_of("kernel void k(global float* f) {" + body + "}");
    const std::string text = disassemble(spirv::link(module, shipped_library(), options).module);
    return static_cast<bool>(contains(text, " DontInline"));
  };
  const std::string call = "*f = sqrt(*f);";
  const std::string with_barrier = call + "barrier(CLK_GLOBAL_MEM_FENCE);";
  std::string many;
  for (std::size_t i = 0; i <= spirv::kMostInlinedCalls; ++i) many += call;
  EXPECT_FALSE(calls_kept(call));
  EXPECT_TRUE(calls_kept(with_barrier));
  EXPECT_TRUE(calls_kept(many));
  EXPECT_FALSE(calls_kept(with_barrier, {.survives_barriers = true}));
}

TEST(Linker, TakesTheScalarFormThatSuitsTheDevice) {
  const std::string module = spirv_of("kernel void k(global float* f) { *f = pow(*f, f[1]); }");
  const auto has_rare_call = [&](const spirv::LinkOptions& options) {
    const std::string text = disassemble(spirv::link(module, shipped_library(), options).module);
    return static_cast<bool>(contains(text, "lbi_pow_float_rare"));
  };
  EXPECT_FALSE(has_rare_call({}));
  EXPECT_TRUE(has_rare_call({.masks_branches = true}));
}

TEST(Linker, APartOfTheLibraryIsValidAndHoldsNoMore) {
  const std::string bytes = shipped_library().part({shipped_library().find("lb_sinpi_f32")}, true);
  EXPECT_EQ(spirv::complaint_about(bytes), "");
  const spirv::Module part(bytes);
  EXPECT_TRUE(part.exports().contains("lb_sinpi_f32"));
  EXPECT_EQ(part.exports().size(), 1);
  EXPECT_LT(bytes.size(), read_file(module_file("lastbit.spv")).size() / 20);
}

// So its layout is the same for pointers of 32 bits.
TEST(Linker, TheLibraryKeepsNoPointerInMemory) {
  for (const char* file : {"lastbit.spv", "lastbit-nofp64.spv"}) {
    const spirv::Module module(read_file(module_file(file)));
    for (const spirv::Instruction& instruction : module.instructions()) {
      const Op op = instruction.op;
      EXPECT_TRUE(op != Op::OpConvertPtrToU && op != Op::OpConvertUToPtr) << file;
      if (op != Op::OpTypePointer && op != Op::OpTypeStruct && op != Op::OpTypeArray) continue;
      for (const spirv::Operand& part : instruction.operands) {
        EXPECT_FALSE(part.is_id && module.definition(part.word).op == Op::OpTypePointer) << file;
      }
    }
  }
}

TEST(Linker, NumbersTheInstructionsAsKhronosDoes) {
  const auto grammar = nlohmann::json::parse(read_file(LASTBIT_OPENCL_STD_GRAMMAR));
  std::map<std::string, std::string> in_opencl_c{
      {"fclamp", "clamp"}, {"fmax_common", "max"}, {"fmin_common", "min"}};
  const spirv::Module module(kernels_calling({}, 0x10000));
  for (const auto& entry : grammar.at("instructions")) {
    const std::string name = entry.at("opname");
    const spirv::Word number = entry.at("opcode");
    const auto builtin =
        spirv::builtin_of(module, {Op::OpExtInst, 0, 0, {1, spirv::literal(number)}});
    in_opencl_c.try_emplace(name, name);
    EXPECT_EQ(builtin ? builtin->name : "", number <= 110 ? in_opencl_c[name] : "");
  }
}

TEST(Linker, ThreadsShareOneLibrary) {
  const std::string module = kernels_calling({kExp, kSin}, 0x10400);
  const auto link = [&] { return spirv::link(module, shipped_library()).module; };
  std::array results{std::async(std::launch::async, link), std::async(std::launch::async, link)};
  for (auto& result : results) EXPECT_EQ(result.get(), link());
}

TEST(Linker, ADamagedModuleIsLinkedOrRefused) {
  const spirv::Library& whole = shipped_library();
  const spirv::Library small(
      whole.part({whole.find("lb_sqrt_f32"), whole.find("lb_divide_f32")}, true));
  const std::string module =
      spirv_of("kernel void k(global float2* f) { *f = sqrt(f[0]) / f[1]; }");
  std::mt19937 random(1);
  int refused = 0;
  for (int i = 0; i < 1000; ++i) {
    std::string damaged = module;
    damaged[random() % (damaged.size() / 4) * 4] = static_cast<char>(random() % 40);
    try {
      spirv::link(damaged, small, {.strict = true});
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace lastbit::testing
