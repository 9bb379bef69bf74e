#include "calls.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>

#include "families/draws.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

// A work-item has 16 lanes of x, y, z and n. A call gives it 16 lanes of two results. Each lane
// takes a 64-bit word.
constexpr std::size_t kLanes = 16;
constexpr std::size_t kItems = 96;
constexpr std::size_t kCases = kItems * kLanes;

struct Case {
  double x, y, z;
  int n;
};

std::vector<double> special_values(const Format& f) {
  std::vector<double> values;
  const Bits one = f.encode(1);
  const Bits half = f.encode(0.5);
  const Bits integers = f.encode(std::ldexp(1, f.fraction_bits()));
  for (const Bits bits :
       {Bits{0}, Bits{1}, Bits{3}, f.min_normal() - 1, f.min_normal(), half - 1, half, one,
        f.encode(2.5), integers - 1, integers + 1, f.infinity() - 1, f.infinity()}) {
    values.insert(values.end(), {f.decode(bits), -f.decode(bits)});
  }
  values.push_back(f.decode(f.quiet_nan()));
  return values;
}

// The lanes of a work-item are of one kind, so that vectors meet sums that cancel or overflow.
double drawn_value(const Format& f, std::size_t item, Draws& draws) {
  const double everyday = draws.uniform(-2, 2);
  switch (item % 6) {
    case 0:
      return f.decode(draws.below(f.infinity())) * std::copysign(1, everyday);
    case 1:
      return std::round(everyday * 40) / 4;
    case 2:
      return std::ldexp(everyday, (f.max_exponent() + 1) / 2);
    case 3:
      return std::ldexp(everyday, f.min_exponent() - draws.between(-2, 8));
    case 4:
      return std::ldexp(everyday, draws.between(-12, 12));
    default:
      return everyday;
  }
}

std::vector<Case> cases_of(const Format& f) {
  const std::vector<double> specials = special_values(f);
  const std::size_t count = specials.size();
  std::vector<Case> cases;
  for (std::size_t i = 0; i < kCases; ++i) {
    Draws draws(i);
    const auto next = [&] { return f.decode(f.encode(drawn_value(f, i / kLanes, draws))); };
    const int reach = i % 2 == 0 ? 2 * f.max_exponent() + 2 * f.precision : f.precision;
    Case one{next(), next(), next(), draws.between(-reach, reach)};
    if (i < count * count)
      one = {specials[i / count], specials[i % count], specials[draws.below(count)], one.n};
    if (i % 29 == 0) one.n = draws.flip() ? INT_MIN : INT_MAX;
    cases.push_back(one);
  }
  // Shuffled, so that narrow vectors see specials of every kind.
  for (std::size_t i = 0; i < count * count; ++i) std::swap(cases[i], cases[Draws(i).below(i + 1)]);
  return cases;
}

bool has(const std::string& letters, char letter) {
  return letters.find(letter) != std::string::npos;
}

Arguments arguments_of(const Call& call, const Case* lanes, int lane) {
  const auto of = [&](char name, int i) -> const Case& {
    return lanes[call.is_mixed && has(call.definition.scalars, name) ? 0 : i];
  };
  Arguments arguments{.x = {}, .y = {}, .z = {}, .n = of('n', lane).n};
  for (int i = lane; i < (call.definition.is_geometric ? call.width : lane + 1); ++i) {
    arguments.x.push_back(of('x', i).x);
    arguments.y.push_back(of('y', i).y);
    arguments.z.push_back(of('z', i).z);
  }
  return arguments;
}

// What is wrong with one lane of a call, or with a whole geometric one.
std::string fault_of(const Format& f, const Call& call, const Arguments& arguments,
                     const Bits* first) {
  const Definition& definition = call.definition;
  const Lanes right = definition.value(f, arguments);
  Lanes got;
  for (std::size_t i = 0; i < right.size(); ++i) {
    const Bits bits = first[definition.is_geometric ? i : i * kLanes];
    const bool is_int = definition.gives_int || (i == 1 && has(definition.takes, 'i'));
    got.push_back(is_int ? to_int(bits) : f.decode(bits));
  }
  const auto is_same = [](double a, double b) { return kF64.encode(a) == kF64.encode(b); };
  if (std::ranges::equal(got, right, is_same)) return "";
  // A device that flushes may do so to any input, result or product on the way.
  if (f == kF32 && !has_subnormals(test_device().handle)) {
    const auto is_tiny = [](double value) { return value != 0 && std::abs(value) < 0x1p-50; };
    for (const Lanes& values : {arguments.x, arguments.y, arguments.z, right}) {
      if (std::ranges::any_of(values, is_tiny)) return "";
    }
  }
  return fmt::format("{} width {} in {}, x {:a}, y {:a}, z {:a}, n {}: {:a}, not {:a}", f.name,
                     call.width, call.space, fmt::join(arguments.x, " "),
                     fmt::join(arguments.y, " "), fmt::join(arguments.z, " "), arguments.n,
                     fmt::join(got, " "), fmt::join(right, " "));
}

std::vector<Bits> run_calls(const cl::Program& program, const Format& f,
                            const std::vector<Case>& cases, std::size_t calls) {
  std::vector<Bits> in;
  for (const Case& one : cases) {
    in.insert(in.end(), {f.encode(one.x), f.encode(one.y), f.encode(one.z), from_int(one.n)});
  }
  std::vector<Bits> out(calls * kCases * 2);
  const cl::Context& context = test_device().context;
  const cl::Buffer inputs(context, CL_MEM_COPY_HOST_PTR, in.size() * sizeof(Bits), in.data());
  const cl::Buffer outputs(context, CL_MEM_READ_WRITE, out.size() * sizeof(Bits));
  const cl::Buffer scratch(context, CL_MEM_READ_WRITE, kCases * sizeof(Bits));
  cl::CommandQueue queue = test_device().new_queue();
  cl::KernelFunctor<cl::Buffer, cl::Buffer, cl::Buffer>(program, fmt::format("calls_{}", f.name))(
      cl::EnqueueArgs(queue, cl::NDRange(kItems), cl::NDRange(1)), inputs, outputs, scratch);
  queue.enqueueReadBuffer(outputs, CL_TRUE, 0, out.size() * sizeof(Bits), out.data());
  return out;
}

std::string scalar_type(const Format& f, bool as_bits) {
  if (f == kF16) return as_bits ? "ushort" : "half";
  return f == kF32 ? "float" : "double";
}

std::string word_type(const Format& f) {
  if (f == kF16) return "ushort";
  return f == kF32 ? "uint" : "ulong";
}

std::string vector_of(const std::string& scalar, int width) {
  return width == 1 ? scalar : scalar + std::to_string(width);
}

std::string first_lanes(int width) { return ".s" + std::string("0123456789abcdef", width); }

}  // namespace

Calls::Calls(const Format& format, const std::vector<Definition>& definitions,
             const std::vector<int>& widths, bool by_symbol)
    : format_(format), by_symbol_(by_symbol) {
  for (const Definition& definition : definitions) {
    for (const int width : widths) {
      if (definition.is_geometric && (by_symbol || width > 4)) continue;
      if (definition.name == "cross" && width < 3) continue;
      calls_.push_back({definition, width});
      if (width > 1 && !definition.scalars.empty()) calls_.push_back({definition, width, true});
      if (by_symbol || !(has(definition.takes, 'f') || has(definition.takes, 'i'))) continue;
      calls_.push_back({definition, width, false, width % 2 == 0 ? "local" : "global"});
    }
  }
}

std::string Calls::statement(const Call& call) const {
  const Definition& definition = call.definition;
  const std::string real = scalar_type(format_, by_symbol_);
  const auto store = [&](const std::string& value, bool is_int, int width, std::size_t offset) {
    const std::string word = vector_of(is_int ? "uint" : word_type(format_), width);
    const std::string wide =
        fmt::format("convert_{}(as_{}({}))", vector_of("ulong", width), word, value);
    return width == 1 ? fmt::format("out[{}] = {};", offset, wide)
                      : fmt::format("vstore{}({}, 0, out + {});", width, wide, offset);
  };
  std::vector<std::string> arguments;
  std::string before;
  std::string after;
  for (const char name : definition.takes) {
    if (name == 'f' || name == 'i') {
      const std::string type = vector_of(name == 'i' ? "int" : real, call.width);
      before = call.space == "private"
                   ? fmt::format("{} second[1];", type)
                   : fmt::format("{0} {1}* second = ({0} {1}*){0}_room + {0}_start / sizeof({1});",
                                 call.space, type);
      arguments.emplace_back("second");
      after = store("*second", name == 'i', call.width, kLanes);
    } else {
      const bool is_scalar = call.is_mixed && has(definition.scalars, name);
      arguments.push_back(name + first_lanes(is_scalar ? 1 : call.width));
    }
  }
  const std::string name =
      by_symbol_ ? fmt::format("lb_{}_{}", definition.name, format_.name) : definition.name;
  const bool keeps_width =
      !definition.is_geometric || name == "cross" || name.ends_with("normalize");
  const std::string value = fmt::format("{}({})", name, fmt::join(arguments, ", "));
  return fmt::format("  {{ {} {} {} out += {}; }}\n", before,
                     store(value, definition.gives_int, keeps_width ? call.width : 1, 0), after,
                     2 * kCases);
}

std::string Calls::source() const {
  std::string text =
      fmt::format(R"(
#pragma clang diagnostic ignored "-Weverything"
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
// The hint stops Intel's runtime from vectorising across work-items, which takes minutes here.
__attribute__((vec_type_hint(float4)))
kernel void calls_{0}(global const ulong* in, global ulong* out, global ulong16* global_room) {{
  local ulong16 local_room[1];
  // Mesa 25 crashes if an offset is added to such a pointer before its cast.
  const size_t local_start = 0, global_start = get_global_id(0) * sizeof *global_room;
  out += 32 * get_global_id(0);
  {2} words[3][16];
  int ints[16];
  for (int i = 0; i < 16; ++i) {{
    for (int k = 0; k < 3; ++k) words[k][i] = in[64 * get_global_id(0) + 4 * i + k];
    ints[i] = in[64 * get_global_id(0) + 4 * i + 3];
  }}
  const {2}16 w = vload16(0, words[0]);
  const {1}16 x = as_{1}16(w), y = as_{1}16(vload16(0, words[1])), z = as_{1}16(vload16(0, words[2]));
  const int16 n = vload16(0, ints);
)",
                  format_.name, scalar_type(format_, by_symbol_), word_type(format_));
  for (const Call& call : calls_) text += statement(call);
  return text + "}\n";
}

::testing::AssertionResult Calls::are_right(const cl::Program& program) const {
  const std::vector<Case> cases = cases_of(format_);
  const std::vector<Bits> out = run_calls(program, format_, cases, calls_.size());
  std::map<std::string, std::string> faults;
  for (std::size_t c = 0; c < calls_.size(); ++c) {
    const Call& call = calls_[c];
    for (std::size_t i = 0; i < kCases; ++i) {
      const int lane = static_cast<int>(i % kLanes);
      if (lane >= (call.definition.is_geometric ? 1 : call.width)) continue;
      const std::string fault = fault_of(format_, call, arguments_of(call, &cases[i - lane], lane),
                                         &out[2 * (c * kCases + i - lane) + lane]);
      if (!fault.empty()) faults.emplace(call.definition.name, fault);
    }
  }
  if (faults.empty()) return ::testing::AssertionSuccess();
  ::testing::AssertionResult failure = ::testing::AssertionFailure();
  for (const auto& [name, fault] : faults) failure << "\n" << name << ": " << fault;
  return failure;
}

}  // namespace lastbit::testing
