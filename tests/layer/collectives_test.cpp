// Reductions and scans under the layer. The sums are MPFR's.
#include <fmt/format.h>

#include <cmath>
#include <random>

#include "layer/on_runtime.hpp"
#include "oracle/real.hpp"

namespace lastbit::testing {
namespace {

using Values = std::vector<Bits>;

constexpr std::array<std::string_view, 3> kSpans{"reduce", "scan_inclusive", "scan_exclusive"};
constexpr std::array<std::string_view, 4> kOperations{"add", "min", "max", "mul"};

// Two rows, each of one whole sub-group and a part of one.
constexpr std::size_t kRow = 40;
constexpr std::size_t kGroup = 2 * kRow;
constexpr std::size_t kGroups = 160;

// The next term of a group of some kind, made of a random one.
Bits term_of_kind(const Format& format, std::size_t group, const Values& before, Bits term,
                  std::mt19937_64& random) {
  const std::size_t kind = group / 12;
  const std::size_t i = before.size() % kGroup;
  const Bits sign = term & format.sign_bit();
  const std::array special{Bits{0}, format.infinity(), format.quiet_nan()};
  if (kind % 4 == 1) return i % 8 < 3 ? term - term % format.min_normal() : 0;
  if (kind % 4 == 2 && i % 2 == 1 && i % 10 != 9) return before.back() ^ format.sign_bit();
  if (kind == 3 && random() % 30 == 0) return sign | special.at(random() % 3);
  if (kind == 7) return i < group % 12 * 8 ? format.sign_bit() : sign;
  if (kind != 11) return term;
  // A power of two, half a unit of its last place, and something far smaller.
  if (i % 8 < 2) return format.infinity() - (3 + i % 8 * format.precision) * format.min_normal();
  return i % 8 == 2 ? term % format.min_normal() | sign : 0;
}

// Groups of many kinds: narrow and wide, cancelling, at a tie, at both ends of the range, and with
// zeros, infinities and NaNs.
Values hard_terms(const Format& format) {
  std::mt19937_64 random(format.width);
  const Bits fields = format.infinity() >> format.fraction_bits();
  Values all;
  for (std::size_t group = 0; group < kGroups; ++group) {
    const Bits spread = std::min(fields, std::array<Bits, 4>{2, 12, 100, 3000}.at(group % 4));
    const Bits lowest = std::array{Bits{0}, fields - spread, (fields - spread) / 2}.at(group % 3);
    for (std::size_t i = 0; i < kGroup; ++i) {
      const Bits sign = random() & format.sign_bit();
      const Bits power = (lowest + random() % spread) << format.fraction_bits();
      const Bits term = sign | power | random() % format.min_normal();
      all.push_back(term_of_kind(format, group, all, term, random));
    }
  }
  return all;
}

// The results for the first 0, 1, 2 and so on of the terms.
Values prefixes(const Format& format, std::string_view operation, const Values& terms) {
  const double sign = operation == "max" ? -1 : 1;
  const std::map<std::string_view, double> identities{
      {"add", 0}, {"mul", 1}, {"min", INFINITY}, {"max", -INFINITY}};
  Values results{format.encode(identities.at(operation))};
  Real sum(2200);
  mpfr_set_zero(sum.get(), -1);
  double least = NAN;
  for (const Bits term : terms) {
    const double x = sign * format.decode(term);
    if (operation == "add") {
      mpfr_add_d(sum.get(), sum.get(), x, MPFR_RNDN);
      Real cut(64);
      results.push_back(
          round_truncated(cut.get(), mpfr_set(cut.get(), sum.get(), MPFR_RNDZ), format).nearest);
    } else if (operation == "mul") {
      // A product of two floats or halves is exact in double.
      results.push_back(format.encode(format.decode(results.back()) * x));
    } else {
      if (std::isnan(least) || x < least || (x == least && std::signbit(x))) least = x;
      results.push_back(format.encode(sign * least));
    }
  }
  return results;
}

class Collectives : public OnRuntime {
 protected:
  void SetUp() override {
    if (!has_extension(test_device().handle, "cl_intel_subgroups")) GTEST_SKIP() << "it has none";
    OnRuntime::SetUp();
  }

  // A kernel for each operation. It takes a negation, which Intel's runtime would lose at a
  // barrier.
  static std::string kernels(const Format& format, std::string_view group, std::string_view guard) {
    std::string source = format == kF16 ? "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" : "";
    const std::map<int, std::pair<const char*, const char*>> names{
        {16, {"half", "ushort"}}, {32, {"float", "uint"}}, {64, {"double", "ulong"}}};
    const auto [type, word] = names.at(format.width);
    for (const std::string_view operation : kOperations) {
      source += fmt::format(
          "#if {}\nkernel void all_{}(volatile global ulong* v, ulong count) {{\n"
          "  size_t i = get_global_id(1) * get_global_size(0) + get_global_id(0);\n",
          operation == "mul" ? "defined(LBI_LAYER)" : "1", operation);
      for (std::size_t span = 0; span < kSpans.size(); ++span) {
        source +=
            fmt::format("  {0} v[{1} * count + i] = as_{2}({3}_{4}_{5}(-as_{6}(({2})v[i])));\n",
                        guard, span + 1, word, group, kSpans.at(span), operation, type);
      }
      source += "}\n#endif\n";
    }
    return source;
  }

  // `members` gives the work-items that are in one group with work-item i, in order.
  void expect_right(cl_program program, const Format& format, std::string_view operation,
                    const std::function<std::vector<std::size_t>(std::size_t)>& members) {
    Values terms = hard_terms(format);
    if (operation == "mul") {
      for (Bits& term : terms) term = format.encode(0.5) + term % (2 * format.min_normal());
    }
    const std::size_t count = terms.size();
    Values given(4 * count);
    std::ranges::transform(terms, given.begin(), [&](Bits x) { return x ^ format.sign_bit(); });
    const Values got = call(program, fmt::format("all_{}", operation).c_str(), given,
                            {kRow, 2 * kGroups}, {kRow, 2}, cl_ulong{count});
    for (std::size_t i = 0; i < count; ++i) {
      const std::vector<std::size_t> group = members(i);
      if (group.empty() || group[0] != i) continue;
      Values own;
      for (const std::size_t member : group) own.push_back(terms[member]);
      const Values right = prefixes(format, operation, own);
      for (std::size_t j = 0; j < group.size(); ++j) {
        const std::array lengths{group.size(), j + 1, j};
        for (std::size_t span = 0; span < kSpans.size(); ++span) {
          ASSERT_EQ(format.canonical(got[(span + 1) * count + group[j]]), right[lengths.at(span)])
              << format.name << ' ' << kSpans.at(span) << '_' << operation << " at " << group[j];
        }
      }
    }
  }

  static std::vector<std::size_t> run_of(std::size_t first, std::size_t count,
                                         std::size_t step = 1) {
    std::vector<std::size_t> run;
    for (std::size_t i = 0; i < count; i += step) run.push_back(first + i);
    return run;
  }
  static std::vector<std::size_t> work_group(std::size_t i) {
    return run_of(i - i % kGroup, kGroup);
  }
  static std::vector<std::size_t> sub_group(std::size_t i) {
    return i % kRow < 32 ? run_of(i - i % kRow, 32) : run_of(i - i % kRow + 32, kRow - 32);
  }
};

TEST_F(Collectives, OverAWorkGroupAreExact) {
  for (const Format& format : device_formats()) {
    const auto programs = by_each_route(kernels(format, "work_group", ""), "-cl-std=CL3.0");
    for (const std::string_view operation : kOperations) {
      expect_right(programs[0], format, operation, work_group);
      // No runtime here takes SPIR-V's instruction for a product.
      if (operation != "mul") expect_right(programs.back(), format, operation, work_group);
    }
  }
  EXPECT_EQ(messages.text(), "");
}

TEST_F(Collectives, OverASubGroupAreExactAndOfOneSize) {
  cl_program program = build(create(kernels(kF32, "sub_group", "")), "-cl-std=CL3.0");
  for (const std::string_view operation : kOperations)
    expect_right(program, kF32, operation, sub_group);
  EXPECT_EQ(messages.text(), "");
}

TEST_F(Collectives, OverAPartOfASubGroupAreExact) {
  if (!has_extension(test_device().handle, "cl_khr_subgroup_non_uniform_arithmetic")) GTEST_SKIP();
  cl_program program =
      build(create(kernels(kF64, "sub_group_non_uniform", "if (i % 2 == 0)")), "-cl-std=CL3.0");
  const auto evens = [](std::size_t i) {
    return run_of(sub_group(i)[0], i % 2 == 0 ? sub_group(i).size() : 0, 2);
  };
  for (const std::string_view operation : kOperations)
    expect_right(program, kF64, operation, evens);
}

TEST_F(Collectives, SeeSubGroupsOf32InEachRow) {
  cl_program program = build(create(R"(kernel void k(global int* v) {
      int i = get_local_id(1) * 40 + get_local_id(0);
      int all[] = {get_sub_group_size(), get_max_sub_group_size(), get_num_sub_groups(),
                   get_sub_group_id(), get_sub_group_local_id(), sub_group_broadcast(i, 3),
                   sub_group_shuffle_xor(i, 1), sub_group_any(i == 35) != 0, sub_group_all(i != 35) != 0,
                   sub_group_ballot(i % 40 == 33).x, sub_group_scan_exclusive_add(2)};
      for (int j = 0; j < 11; ++j) v[11 * i + j] = all[j];
    })"),
                             "-cl-std=CL3.0");
  std::vector<int> expected;
  for (int i = 0; i < 80; ++i) {
    const int part = i % 40 / 32;
    const int lane = i % 40 % 32;
    const int has_35 = i >= 32 && i < 40 ? 1 : 0;
    expected.insert(expected.end(), {part == 0 ? 32 : 8, 32, 4, i / 40 * 2 + part, lane,
                                     i - lane + 3, i ^ 1, has_35, 1 - has_35, 2 * part, 2 * lane});
  }
  EXPECT_EQ(call(program, "k", std::vector<int>(expected.size()), {kRow, 2}, {kRow, 2}), expected);

  cl_kernel kernel = layer->clCreateKernel(program, "k", nullptr);
  const std::array local{kRow, std::size_t{2}};
  for (const auto& [query, right] : {std::pair{CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, 32},
                                     {CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, 4}}) {
    std::size_t reply = 0;
    layer->clGetKernelSubGroupInfo(kernel, device, query, sizeof local, &local, sizeof reply,
                                   &reply, nullptr);
    EXPECT_EQ(reply, right);
  }
  layer->clReleaseKernel(kernel);
}

TEST_F(Collectives, KeepTheSizeThatAKernelAsksFor) {
  cl_program program = build(create(R"(__attribute__((intel_reqd_sub_group_size(8)))
    kernel void k(global float* v) { v[get_global_id(0)] = sub_group_reduce_add(v[get_global_id(0)]); })"),
                             "-cl-std=CL1.2");
  Floats terms{1e30F, 1, 1, 1, 1, 1, 1, -1e30F};
  terms.resize(16, 0.5F);
  Floats sums(8, 6);
  sums.resize(16, 4);
  EXPECT_EQ(call(program, "k", terms, {16}, {16}), sums);
}

TEST_F(Collectives, LeaveAProgramItsOwnFunctionOfTheName) {
  EXPECT_EQ(run("float work_group_reduce_mul(float x, int n) { return x * n; }\n" +
                    kernel_of("work_group_reduce_mul(tan(x), 1)"),
                "-cl-std=CL3.0"),
            tangents);
}

}  // namespace
}  // namespace lastbit::testing
