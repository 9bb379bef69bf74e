// What lets LLVM vectorise a scalar call, in LLVM assembly since OpenCL C cannot say it.
#include <fmt/ranges.h>

#include <utility>

#include "link/builtin_library.hpp"
#include "support/lines.hpp"

namespace lastbit {
namespace {

// A function of vectors that stands for a scalar one, as clc/port/pocl.cl explains.
struct Variant {
  explicit Variant(std::string_view head)
      : name(defined_by(head)), lanes(between(head, "(<", " x ")) {
    for (const std::string& parameter : split(between(head, "(", ")"), ',')) {
      types.push_back(fmt::format("<{}>", between(parameter, "<", ">")));
    }
  }

  // In the notation of LLVM's attribute: without a mask, and with one.
  [[nodiscard]] std::string mappings(std::string_view scalar) const {
    return fmt::format("_ZGV_LLVM_N{0}{1}_{2}({3}),_ZGV_LLVM_M{0}{1}_{2}({3}_masked)", lanes,
                       std::string(types.size(), 'v'), scalar, name);
  }

  [[nodiscard]] std::string unreached_call() const {
    return fmt::format("  call {} @{}_masked({} undef, <{} x i1> undef)\n", types[0], name,
                       fmt::join(types, " undef, "), lanes);
  }

  // For a call under a condition, with a mask that OpenCL C has no type for. Idle lanes repeat the
  // first busy one, since their own arguments might all need the slow path.
  [[nodiscard]] std::string masked(std::string_view attributes) const {
    std::string filling;
    std::vector<std::string> given;
    std::vector<std::string> filled;
    for (std::size_t i = 0; i < types.size(); ++i) {
      given.push_back(fmt::format("{} %given{}", types[i], i));
      filling += fmt::format(R"(
  %lane{0} = extractelement {1} %given{0}, i{2} %first
  %one{0} = insertelement {1} undef, {3} %lane{0}, i32 0
  %all{0} = shufflevector {1} %one{0}, {1} undef, <{2} x i32> zeroinitializer
  %filled{0} = select <{2} x i1> %mask, {1} %given{0}, {1} %all{0})",
                             i, types[i], lanes, between(types[i], " x ", ">"));
      filled.push_back(fmt::format("{} %filled{}", types[i], i));
    }
    return fmt::format(R"(define weak hidden {0} @{1}_masked({2}, <{3} x i1> %mask) {4}
  %bits = bitcast <{3} x i1> %mask to i{3}
  switch i{3} %bits, label %some [i{3} 0, label %none i{3} -1, label %every]
none:
  ret {0} %given0
every:
  %whole = tail call {0} @{1}({2})
  ret {0} %whole
some:
  %first = call i{3} @llvm.cttz.i{3}(i{3} %bits, i1 true){5}
  %result = tail call {0} @{1}({6})
  ret {0} %result
}}
)",
                       types[0], name, fmt::to_string(fmt::join(given, ", ")), lanes, attributes,
                       filling, fmt::join(filled, ", "));
  }

  std::string name;
  std::string lanes;
  std::vector<std::string> types;  // The first is also the result's.
};

}  // namespace

std::string_view defined_by(std::string_view line) {
  return line.starts_with("define ") ? between(line, "@", "(") : std::string_view();
}

// The variants are defined just before their scalar function. PoCL copies only what is called, so
// that function gets a block with a call to each, which nothing leads to.
std::string with_vector_variants(const std::string& assembly) {
  std::string added = "declare i4 @llvm.cttz.i4(i4, i1)\ndeclare i8 @llvm.cttz.i8(i8, i1)\n";
  std::string whole;
  std::vector<Variant> variants;
  std::string ending;
  for (std::string& line : lines_of(assembly)) {
    const std::string name(defined_by(line));
    if (name.starts_with("__wrap_") && line.find("(<") != std::string::npos) {
      added += variants.emplace_back(line).masked(line.substr(line.rfind('#')));
    } else if (name.starts_with("__wrap_") && !variants.empty()) {
      std::vector<std::string> mappings;
      ending = "unreached:\n";
      for (const Variant& variant : std::exchange(variants, {})) {
        mappings.push_back(variant.mappings(name));
        ending += variant.unreached_call();
      }
      ending += "  br label %unreached\n";
      line.insert(line.rfind('#'),
                  fmt::format(R"("vector-function-abi-variant"="{}" )", fmt::join(mappings, ",")));
    } else if (line == "}") {
      whole += std::exchange(ending, {});
    }
    whole += line + '\n';
  }
  return whole + added;
}

}  // namespace lastbit
