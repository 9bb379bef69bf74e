// hypot and pow have too many inputs to try, so their proofs carry the claim. These tests
// measure the bounds that the proofs state, on the internal functions of lastbit.cl.
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "families/draws.hpp"
#include "families/hard.hpp"
#include "oracle/real.hpp"
#include "runtime/program.hpp"
#include "support/locations.hpp"
#include "support/support.hpp"

namespace lastbit::testing {
namespace {

// Each work-item replaces its row of arguments with its results.
using Row = std::array<double, 6>;

constexpr const char* kProbes = R"(
#define ROW __global double* row = rows + 6 * get_global_id(0)

float worst_sqrt(float x) {
  return as_float(as_uint((float)lbi_sqrt((double)x)) + (as_uint(x) & 2 ? 3 : -3));
}

kernel void scaled_hypot(global double* rows) {
  ROW;
  const float a = (float)row[0], b = lbi_raise_leg((float)row[1]);
  const lbi_ff sum = lbi_sum_of_squares(a, b);
  row[0] = lbi_hypot_from_root(a, b, sum, worst_sqrt(sum.high));
}

kernel void estimate(global double* rows) {
  ROW;
  row[0] = lbi_pow_exp2(lbi_log2_of_power(as_uint((float)row[0]), row[1]), 0);
}

kernel void half_log_of_ratio(global double* rows) {
  ROW;
  const lbi_long_fixed sum = lbi_half_log_of_ratio(row[0], row[1], row[2]);
  for (int i = 0; i < LBI_POW_DIGITS; ++i) row[i] = sum.digit[i];
}
)";

class ErrorAnalysis : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!has_double(test_device().handle)) GTEST_SKIP() << "the probes use double";
  }

  static std::vector<Row> probe(const char* kernel, std::vector<Row> rows) {
    const Device& device = test_device();
    static const cl::Program program =
        build_source(device, read_file(module_file("lastbit.cl")) + kProbes);
    const std::size_t bytes = rows.size() * sizeof(Row);
    const cl::Buffer buffer(device.context, CL_MEM_COPY_HOST_PTR, bytes, rows.data());
    cl::CommandQueue queue = device.new_queue();
    cl::KernelFunctor<cl::Buffer>(program, kernel)(cl::EnqueueArgs(queue, rows.size()), buffer);
    queue.enqueueReadBuffer(buffer, CL_TRUE, 0, bytes, rows.data());
    return rows;
  }

  // Rows of x, y and a 25-bit number near x^y. Half have x near 1, where the errors are largest.
  static std::vector<Row> powers_of_any_size(int count) {
    std::vector<Row> rows;
    for (int i = 0; i < count; ++i) {
      Draws draws(i);
      const double x = kF32.decode(i % 2 == 0 ? kF32.encode(1) + draws.signed_up_to_width(23)
                                              : draws.between(1 << 23, (255 << 23) - 1));
      const double wanted = draws.uniform(-150, 128) / std::log2(x);
      const bool is_int = std::abs(wanted) > 0x1p24 && draws.flip();
      const double y = is_int ? std::round(wanted) : kF32.decode(kF32.encode(wanted));
      Real target(25);
      mpfr_set_d(target.get(), std::pow(x, y), MPFR_RNDN);
      rows.push_back({x, y, mpfr_get_d(target.get(), MPFR_RNDN)});
    }
    return rows;
  }

  // Sets `result` to log(x^y / target).
  static void log_of_ratio(mpfr_ptr result, double x, double y, double target) {
    Real log_target(mpfr_get_prec(result));
    mpfr_set_d(log_target.get(), target, MPFR_RNDN);
    mpfr_log(log_target.get(), log_target.get(), MPFR_RNDN);
    mpfr_set_d(result, x, MPFR_RNDN);
    mpfr_log(result, result, MPFR_RNDN);
    mpfr_mul_d(result, result, y, MPFR_RNDN);
    mpfr_sub(result, result, log_target.get(), MPFR_RNDN);
  }
};

TEST_F(ErrorAnalysis, FloatHypotSurvivesASquareRootThreeUlpOff) {
  std::vector<Row> legs;
  for (const Family& family : hypot_families(kF32)) {
    for (std::uint64_t index = 0; index < 5000; ++index) {
      Input input;
      family.fill(index, {&input.x, 1}, {&input.y, 1});
      const double x = std::abs(kF32.decode(input.x));
      const double y = std::abs(kF32.decode(input.y));
      const int scale = 1 - std::max(std::ilogb(std::max(x, y)), kF32.min_exponent());
      legs.push_back({std::ldexp(std::max(x, y), scale), std::ldexp(std::min(x, y), scale)});
    }
  }
  const std::vector<Row> results = probe("scaled_hypot", legs);
  for (std::size_t i = 0; i < legs.size(); ++i) {
    // Scaled so that 2 is the least normal float.
    Real a(64);
    Real b(64);
    mpfr_set_d(a.get(), std::ldexp(legs[i][0], -127), MPFR_RNDN);
    mpfr_set_d(b.get(), std::ldexp(legs[i][1], -127), MPFR_RNDN);
    const int ternary = mpfr_hypot(a.get(), a.get(), b.get(), MPFR_RNDZ);
    ASSERT_EQ(std::ldexp(results[i][0], -127),
              kF32.decode(round_truncated(a.get(), ternary, kF32).nearest))
        << std::hexfloat << legs[i][0] << " " << legs[i][1];
  }
}

TEST_F(ErrorAnalysis, PowEstimateIsWithinItsBound) {
  const std::vector<Row> rows = powers_of_any_size(20000);
  const std::vector<Row> results = probe("estimate", rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    Real error(100);
    log_of_ratio(error.get(), rows[i][0], rows[i][1], results[i][0]);
    ASSERT_LT(std::abs(mpfr_get_d(error.get(), MPFR_RNDN)), std::exp2(-42.6))
        << std::hexfloat << rows[i][0] << " " << rows[i][1];
  }
}

TEST_F(ErrorAnalysis, PowComparisonIsWithinItsBound) {
  const std::vector<Row> rows = powers_of_any_size(10000);
  const std::vector<Row> results = probe("half_log_of_ratio", rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    Real error(250);
    log_of_ratio(error.get(), rows[i][0], rows[i][1], rows[i][2]);
    double weight = 2;
    for (const double digit : results[i]) {
      mpfr_sub_d(error.get(), error.get(), digit * weight, MPFR_RNDN);
      weight *= 0x1p-26;
    }
    ASSERT_LT(std::abs(mpfr_get_d(error.get(), MPFR_RNDN)), 0x1p-120)
        << std::hexfloat << rows[i][0] << " " << rows[i][1];
  }
}

}  // namespace
}  // namespace lastbit::testing
