#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "link/repairs.hpp"
#include "spirv/builtins.hpp"
#include "support/lines.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

// A `declare` line of LLVM assembly.
struct Declaration {
  explicit Declaration(std::string_view line);

  std::string_view name;
  std::string_view result;  // "}" for any structure.
  std::vector<std::string_view> parameters;
};

std::string_view leading_type(std::string_view text) {
  std::size_t end = text.find(' ', text.starts_with('<') ? text.find('>') : 0);
  if (end < text.size() && text.substr(end).starts_with(" addrspace(")) {
    end = text.find(' ', end + 1);
  }
  return text.substr(0, end);
}

Declaration::Declaration(std::string_view line) : name(between(line, " @", "(")) {
  const std::string_view head = line.substr(0, line.find(" @"));
  result = head.substr(head.ends_with('>') ? head.rfind('<') : head.rfind(' ') + 1);

  // Attributes and types may hold brackets, and commas within those.
  std::size_t start = line.find('(', head.size()) + 1;
  for (std::size_t at = start, depth = 1; at < line.size() && depth > 0; ++at) {
    if (line[at] == '(' || line[at] == '{') ++depth;
    if (line[at] == ')' || line[at] == '}') --depth;
    if (at > start && (depth == 0 || (depth == 1 && line[at] == ','))) {
      parameters.push_back(leading_type(trim(line.substr(start, at - start))));
      start = at + 1;
    }
  }
}

// The parameters of a body are %p0, %p1 and so on.
struct StandIn {
  std::string body = {};
  std::string callee = {};  // The declaration of the builtin that it calls, if any.
};

bool is_pointer(std::string_view type) { return type.starts_with("ptr") || type.ends_with('*'); }

// "ldexp" for llvm.ldexp.f32.i32, and for C's ldexpf and ldexp. Empty if it is no such function.
std::string plain_name(const Declaration& function) {
  if (function.parameters.empty() || function.result == "}") return {};
  if (function.name.starts_with("llvm.")) return std::string(between(function.name, "llvm.", "."));
  if (function.parameters[0] == "double") return std::string(function.name);
  if (function.parameters[0] != "float") return {};
  if (function.name == "lgammaf_r") return "lgamma_r";
  return std::string(
      function.name.ends_with('f') ? function.name.substr(0, function.name.size() - 1) : "");
}

// A letter for the result and each parameter: the floating type, an integer, a pointer or void.
std::string shape_of(const Declaration& function) {
  const auto letter = [&](std::string_view type) {
    if (type == function.parameters[0]) return 'f';
    if (is_pointer(type)) return 'p';
    if (type == "void") return 'v';
    return type.starts_with('i') || type.find(" x i") != std::string_view::npos ? 'i' : '?';
  };
  std::string shape(1, letter(function.result));
  for (const std::string_view type : function.parameters) shape += letter(type);
  return shape;
}

// C's functions that are more than a builtin of the same name. `stores` is the mangled type behind
// the builtin's pointer, if that is not the floating one.
struct CFunction {
  std::string_view name, shape, builtin;
  char stores = 0;
};

constexpr auto kCFunctions = std::to_array<CFunction>({
    {"frexp", "ffp", "frexp", 'i'},
    {"lgamma_r", "ffp", "lgamma_r", 'i'},
    {"llrint", "if", "rint"},
    {"llround", "if", "round"},
    {"lrint", "if", "rint"},
    {"lround", "if", "round"},
    {"modf", "ffp", "modf"},
    {"nearbyint", "ff", "rint"},
    {"remquo", "fffp", "remquo", 'i'},
    {"roundeven", "ff", "rint"},
    {"scalbln", "ffi", "ldexp"},
    {"scalbn", "ffi", "ldexp"},
    {"sincos", "vfpp", "sincos"},
});

// Whether it is a builtin in all but its symbol, as cbrtf and llvm.ldexp.f32.i32 are.
bool is_builtin(const Declaration& function) {
  const std::string name = plain_name(function);
  return spirv::builtin_named(name) &&
         std::ranges::count(kCFunctions, name, &CFunction::name) == 0 &&
         std::ranges::none_of(function.parameters, is_pointer) &&
         shape_of(function)[0] == (name == "ilogb" ? 'i' : 'f');
}

// The translator knows a builtin by the start of its mangled name.
std::string symbol_for(std::string_view builtin, const Declaration& function) {
  return fmt::format("_Z{}{}f.{}", builtin.size(), builtin, function.name);
}

// It takes the type behind a pointer from the rest of the name, which must then be the true one.
std::string symbol_with_pointer(const CFunction& row, const Declaration& function) {
  const char real = function.parameters[0].front();
  const std::string_view space = between(function.parameters.back(), "addrspace(", ")");
  return fmt::format("_Z{}{}{}P{}{}{}", row.builtin.size(), row.builtin,
                     std::string(std::ranges::count(row.shape.substr(1), 'f'), real),
                     space.empty() ? "" : "U3AS", space, row.stores != 0 ? row.stores : real);
}

StandIn through_builtin(const CFunction& row, const Declaration& function) {
  const std::string_view real = function.parameters[0];
  std::string body;
  std::vector<std::string_view> types;
  std::vector<std::string> arguments;
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    if (row.shape[0] == 'v' && i == 1) continue;  // It takes the builtin's result.
    const bool is_long = function.parameters[i] == "i64";
    if (is_long) {
      body = R"(
  %is_low = icmp slt i64 %p1, -65536
  %raised = select i1 %is_low, i64 -65536, i64 %p1
  %is_high = icmp sgt i64 %raised, 65536
  %limited = select i1 %is_high, i64 65536, i64 %raised
  %n = trunc i64 %limited to i32)";
    }
    types.push_back(is_long ? "i32" : function.parameters[i]);
    arguments.push_back(is_long ? "i32 %n" : fmt::format("{} %p{}", types.back(), i));
  }
  const std::string symbol = row.shape.ends_with('p') ? symbol_with_pointer(row, function)
                                                      : symbol_for(row.builtin, function);
  body +=
      fmt::format("\n  %r = call spir_func {} @{}({})\n", real, symbol, fmt::join(arguments, ", "));
  if (row.shape[0] == 'v') {
    body += fmt::format("  store {} %r, {} %p1\n  ret void", real, function.parameters[1]);
  } else if (function.result == "i128") {
    // OpenCL C's long long has 128 bits, and no device converts to that. C promises 64.
    body += fmt::format(
        "  %n = fptosi {} %r to i64\n  %wide = sext i64 %n to i128\n  ret i128 %wide", real);
  } else if (row.shape[0] == 'i') {
    body += fmt::format("  %n = fptosi {0} %r to {1}\n  ret {1} %n", real, function.result);
  } else {
    body += fmt::format("  ret {} %r", real);
  }
  return {body, fmt::format("declare spir_func {} @{}({})", real, symbol, fmt::join(types, ", "))};
}

// Joins the parts %part0 to %part{count - 1}, and returns that.
std::string joining(std::string_view operation, std::string_view type, int count) {
  std::string body;
  std::string joined = "%part0";
  for (int i = 1; i < count; ++i) {
    body += fmt::format("  %joined{} = {} {} {}, %part{}\n", i, operation, type, joined, i);
    joined = fmt::format("%joined{}", i);
  }
  return body + fmt::format("  ret {} {}", type, joined);
}

// The translator would keep the vector, whose lanes may have an odd width.
std::string reduction(std::string_view operation, const Declaration& function) {
  const std::string_view vector = function.parameters[0];
  const int lanes = parse_integer<int>(between(vector, "<", " ")).value_or(0);
  std::string body;
  for (int i = 0; i < lanes; ++i) {
    body += fmt::format("  %part{0} = extractelement {1} %p0, i32 {0}\n", i, vector);
  }
  return body + joining(operation, function.result, lanes);
}

// Reverses the order of an integer's groups of `size` bits.
std::string reversal(int width, int size) {
  std::string body;
  for (int i = 0; i < width / size; ++i) {
    body += fmt::format(
        "  %lowered{0} = lshr i{1} %p0, {2}\n  %group{0} = and i{1} %lowered{0}, {3}\n"
        "  %part{0} = shl i{1} %group{0}, {4}\n",
        i, width, i * size, (1 << size) - 1, width - (i + 1) * size);
  }
  return body + joining("or", fmt::format("i{}", width), width / size);
}

StandIn stand_in_for(const Declaration& function) {
  const std::string_view name = function.name;
  if (name.starts_with("llvm.is.fpclass.")) return {class_test(name.substr(name.rfind('.') + 1))};
  const std::string_view operation = between(name, "llvm.vector.reduce.", ".");
  if (std::ranges::count(std::array{"add", "mul", "and", "or", "xor"}, operation) != 0) {
    return {reduction(operation, function)};
  }
  if (name.starts_with("llvm.bswap.i") || name.starts_with("llvm.bitreverse.i")) {
    const unsigned width = parse_integer<unsigned>(function.result.substr(1)).value_or(0);
    if (is_odd_width(width)) {
      return {reversal(static_cast<int>(width), name.starts_with("llvm.bswap") ? 8 : 1)};
    }
  }
  const auto* const row = std::ranges::find(kCFunctions, plain_name(function), &CFunction::name);
  if (row == kCFunctions.end() || row->shape != shape_of(function)) return {};
  return through_builtin(*row, function);
}

std::string definition(const Declaration& function, std::string_view name, std::string_view body) {
  std::vector<std::string> parameters;
  parameters.reserve(function.parameters.size());
  for (const std::string_view type : function.parameters) {
    parameters.push_back(fmt::format("{} %p{}", type, parameters.size()));
  }
  return fmt::format("define internal {} @{}({}) alwaysinline {{\n{}\n}}", function.result, name,
                     fmt::join(parameters, ", "), body);
}

using Names = std::map<std::string_view, std::string>;

std::string renamed(std::string_view assembly, const Names& names) {
  std::string text;
  bool is_quoted = false;
  for (std::size_t at = 0; at < assembly.size();) {
    const char letter = assembly[at++];
    text += letter;
    if (letter == '"' || letter == '\n') is_quoted = letter == '"' && !is_quoted;
    if (letter != '@' || is_quoted) continue;
    const std::string_view rest = assembly.substr(at);
    if (const auto found = names.find(rest.substr(0, rest.find_first_of(" \n(),]}>")));
        found != names.end()) {
      text += found->second;
      at += found->first.size();
    }
  }
  return text;
}

}  // namespace

std::string with_stand_ins(const std::string& assembly) {
  Names names;
  std::string kept;
  std::string added;
  std::map<std::string, std::string> declarations;
  const std::vector<std::string> lines = lines_of(assembly);
  for (const std::string_view line : lines) {
    if (!line.starts_with("declare ")) {
      // The translator would take the module's own overload for the builtin.
      const std::string_view name = line.starts_with("define ") ? between(line, " @", "(") : "";
      if (spirv::builtin_mangled_as(name)) names[name] = fmt::format("own.{}", name);
      kept.append(line) += '\n';
      continue;
    }
    const Declaration function(line);
    if (const StandIn stand_in = stand_in_for(function); !stand_in.body.empty()) {
      names[function.name] = fmt::format("lastbit.{}", function.name);
      added += definition(function, names[function.name], stand_in.body) + '\n';
      declarations.try_emplace(std::string(between(stand_in.callee, " @", "(")), stand_in.callee);
      continue;
    }
    if (is_builtin(function)) names[function.name] = symbol_for(plain_name(function), function);
    declarations[std::string(function.name)] = "";  // The module has it already.
    kept.append(line) += '\n';
  }
  for (const auto& [name, line] : declarations) added += line + '\n';
  return renamed(kept, names) + added;
}

}  // namespace lastbit
