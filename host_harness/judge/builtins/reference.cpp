#include "builtins/reference.hpp"

#include <mpfr.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <limits>

#include "oracle/oracle.hpp"

namespace lastbit {
namespace {

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

// Wide enough for the exact sum of a double and a product of two.
class Exact {
 public:
  explicit Exact(double value = 0) {
    mpfr_init2(number_, 3300);
    mpfr_set_d(number_, value, MPFR_RNDN);
  }
  Exact(const Exact&) = delete;
  Exact& operator=(const Exact&) = delete;
  ~Exact() { mpfr_clear(number_); }

  mpfr_ptr get() { return number_; }

  double rounded(const Format& format) {
    if (mpfr_regular_p(number_) != 0) {
      const long binade = std::max<long>(mpfr_get_exp(number_) - 1, format.min_exponent());
      mpfr_mul_2si(number_, number_, format.fraction_bits() - binade, MPFR_RNDN);
      mpfr_rint(number_, number_, MPFR_RNDN);
      mpfr_mul_2si(number_, number_, binade - format.fraction_bits(), MPFR_RNDN);
    }
    return format.decode(format.encode(mpfr_get_d(number_, MPFR_RNDN)));
  }

 private:
  mpfr_t number_;
};

template <typename Operation, typename... Values>
double once(const Format& format, Operation operation, Values... values) {
  Exact result;
  operation(result.get(), Exact(values).get()..., MPFR_RNDN);
  return result.rounded(format);
}

double scaled(const Format& format, double x, long exponent) {
  Exact result(x);
  mpfr_mul_2si(result.get(), result.get(), std::clamp(exponent, -9999L, 9999L), MPFR_RNDN);
  return result.rounded(format);
}

double larger(double x, double y) { return x < y || std::isnan(x) ? y : x; }
double smaller(double x, double y) { return y < x || std::isnan(x) ? y : x; }

// The one of x and y whose magnitude comes later in the order, or else the fallback.
double by_magnitude(double x, double y, int order, double fallback) {
  if (order * std::abs(x) > order * std::abs(y)) return x;
  return order * std::abs(y) > order * std::abs(x) ? y : fallback;
}

Lanes fract_of(const Format& f, double x) {
  const double whole = once(f, mpfr_rint_floor, x);
  if (std::isnan(x)) return {x, x};
  if (x == 0 || std::isinf(x)) return {std::copysign(0.0, x), x};
  return {std::min(once(f, mpfr_sub, x, whole), f.decode(f.encode(1) - 1)), whole};
}

Lanes remquo_of(const Format& f, double x, double y) {
  Exact result;
  long quotient = 0;
  mpfr_remquo(result.get(), &quotient, Exact(x).get(), Exact(y).get(), MPFR_RNDN);
  const double value = result.rounded(f);
  return {value, std::isnan(value) ? 0.0 : static_cast<double>(quotient % 128)};
}

double next_after(const Format& f, double x, double y) {
  if (std::isnan(x) || std::isnan(y)) return kNan;
  if (x == y) return y;
  if (x == 0) return std::copysign(f.decode(1), y);
  const bool is_outwards = x > 0 ? y > x : y < x;
  return f.decode(is_outwards ? f.encode(x) + 1 : f.encode(x) - 1);
}

double ilogb_of(double x) {
  if (x == 0) return INT_MIN;
  return std::isfinite(x) ? std::ilogb(x) : INT_MAX;
}

// x times pi / 180, or divided by it.
double converted_angle(const Format& f, double x, bool to_degrees) {
  Exact factor;
  mpfr_const_pi(factor.get(), MPFR_RNDN);
  mpfr_div_ui(factor.get(), factor.get(), 180, MPFR_RNDN);
  if (to_degrees) mpfr_ui_div(factor.get(), 1, factor.get(), MPFR_RNDN);
  const double high =
      f == kF64 ? mpfr_get_d(factor.get(), MPFR_RNDZ) : mpfr_get_flt(factor.get(), MPFR_RNDZ);
  mpfr_sub_d(factor.get(), factor.get(), high, MPFR_RNDN);
  return once(f, mpfr_fma, x, high, once(f, mpfr_mul, x, factor.rounded(f)));
}

double smoothstep_of(const Format& f, double edge0, double edge1, double x) {
  const int halving = std::isfinite(once(f, mpfr_sub, edge1, edge0)) ? 0 : -1;
  const auto from_start = [&](double value) {
    return once(f, mpfr_sub, scaled(f, value, halving), scaled(f, edge0, halving));
  };
  const double t = smaller(larger(once(f, mpfr_div, from_start(x), from_start(edge1)), 0), 1);
  return once(f, mpfr_mul, once(f, mpfr_mul, t, t), once(f, mpfr_fma, -2.0, t, 3.0));
}

Lanes all_scaled(const Format& f, Lanes x, int exponent) {
  for (double& lane : x) lane = scaled(f, lane, exponent);
  return x;
}

double plain_dot(const Format& f, const Lanes& x, const Lanes& y) {
  double sum = -0.0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    sum = once(f, mpfr_add, sum, once(f, mpfr_mul, x[i], y[i]));
  }
  return sum;
}

double dot_of(const Format& f, const Lanes& x, const Lanes& y) {
  const double plain = plain_dot(f, x, y);
  if (std::isfinite(plain)) return plain;
  const int shift = (f.max_exponent() + 3) / 2;
  const double small = plain_dot(f, all_scaled(f, x, -shift), all_scaled(f, y, -shift));
  return std::isnan(small) ? plain : scaled(f, small, 2L * shift);
}

Lanes cross_of(const Format& f, const Arguments& a) {
  Lanes result(a.x.size());
  for (std::size_t i = 0; i < 3; ++i) {
    const std::size_t j = (i + 1) % 3;
    const std::size_t k = (i + 2) % 3;
    result[i] = dot_of(f, {a.x[j], -a.x[k]}, {a.y[k], a.y[j]});
  }
  return result;
}

// The power of two that brings the largest lane into [2, 4), or as near as a normal one can.
int shift_of(const Format& f, const Lanes& x) {
  double binade = f.min_exponent();
  for (const double lane : x) binade = std::max(binade, ilogb_of(lane));
  return 1 - static_cast<int>(std::min<double>(binade, f.max_exponent()));
}

double length_of(const Format& f, const Lanes& x) {
  const Lanes near_one = all_scaled(f, x, shift_of(f, x));
  return scaled(f, once(f, mpfr_sqrt, plain_dot(f, near_one, near_one)), -shift_of(f, x));
}

Lanes distance_of(const Format& f, const Arguments& a) {
  Lanes x = a.x;
  for (std::size_t i = 0; i < x.size(); ++i) x[i] = once(f, mpfr_sub, x[i], a.y[i]);
  return {length_of(f, x)};
}

Lanes normalized(const Format& f, const Arguments& a) {
  Lanes x = a.x;
  if (std::ranges::all_of(x, [](double lane) { return lane == 0; })) return x;
  if (std::ranges::any_of(x, [](double lane) { return std::isinf(lane); })) {
    for (double& lane : x) lane = std::isinf(lane) ? std::copysign(1.0, lane) : 0 * lane;
  }
  x = all_scaled(f, x, shift_of(f, x));
  const double length = once(f, mpfr_sqrt, plain_dot(f, x, x));
  for (double& lane : x) lane = once(f, mpfr_div, lane, length);
  return x;
}

using Value = decltype(Definition::value);

// A sequence for half is the one for float, and then a rounding.
Value through_float(const Value& value) {
  return [value](const Format& f, const Arguments& a) {
    Lanes result = value(f == kF16 ? kF32 : f, a);
    for (double& lane : result) lane = f.decode(f.encode(lane));
    return result;
  };
}

Definition geometric(const char* name, const char* takes, const Value& value) {
  return {name, takes, through_float(value), "", true};
}

// The value of a function of one lane of x, y and z, in the format f.
#define LANE(...)                                                     \
  []([[maybe_unused]] const Format& f, const Arguments& a) -> Lanes { \
    [[maybe_unused]] const double x = a.x[0];                         \
    [[maybe_unused]] const double y = a.y[0];                         \
    [[maybe_unused]] const double z = a.z[0];                         \
    return Lanes{__VA_ARGS__};                                        \
  }

Lanes frexp_of(double x) {
  int exponent = 0;
  const double significand = std::frexp(x, &exponent);
  return {significand, std::isfinite(x) ? exponent : 0.0};
}

double sign_of(double x) {
  if (std::isnan(x)) return 0;
  return x == 0 ? x : std::copysign(1.0, x);
}

}  // namespace

std::vector<Definition> definitions() {
  return {
      {"ceil", "x", LANE(once(f, mpfr_rint_ceil, x))},
      {"floor", "x", LANE(once(f, mpfr_rint_floor, x))},
      {"rint", "x", LANE(once(f, mpfr_rint_roundeven, x))},
      {"round", "x", LANE(once(f, mpfr_rint_round, x))},
      {"trunc", "x", LANE(once(f, mpfr_rint_trunc, x))},
      {"fabs", "x", LANE(std::abs(x))},
      {"copysign", "xy", LANE(std::copysign(x, y))},
      {"fma", "xyz", LANE(once(f, mpfr_fma, x, y, z))},
      {"fract", "xf", LANE(fract_of(f, x))},
      {"modf", "xf", LANE(once(f, mpfr_frac, x), once(f, mpfr_rint_trunc, x))},
      {"frexp", "xi", LANE(frexp_of(x))},
      {"ldexp", "xn", LANE(scaled(f, x, a.n)), "n"},
      {"ilogb", "x", LANE(ilogb_of(x)), "", false, true},
      {"logb", "x", LANE(std::logb(x))},
      {"nextafter", "xy", LANE(next_after(f, x, y))},
      {"nan", "w", LANE(kNan)},
      {"fmod", "xy", LANE(once(f, mpfr_fmod, x, y))},
      {"remainder", "xy", LANE(once(f, mpfr_remainder, x, y))},
      {"remquo", "xyi", LANE(remquo_of(f, x, y))},
      {"fdim", "xy", LANE(once(f, mpfr_dim, x, y))},
      {"fmax", "xy", LANE(larger(x, y)), "y"},
      {"fmin", "xy", LANE(smaller(x, y)), "y"},
      {"maxmag", "xy", LANE(by_magnitude(x, y, 1, larger(x, y)))},
      {"minmag", "xy", LANE(by_magnitude(x, y, -1, smaller(x, y)))},
      {"max", "xy", LANE(x < y ? y : x), "y"},
      {"min", "xy", LANE(y < x ? y : x), "y"},
      {"clamp", "xyz", LANE(smaller(larger(x, y), z)), "yz"},
      {"sign", "x", LANE(sign_of(x))},
      {"step", "xy", LANE(y < x ? 0.0 : 1.0), "x"},
      {"smoothstep", "xyz", through_float(LANE(smoothstep_of(f, x, y, z))), "xy"},
      {"mix", "xyz", through_float(LANE(once(f, mpfr_fma, z, y, once(f, mpfr_fma, -z, x, x)))),
       "z"},
      {"degrees", "x", through_float(LANE(converted_angle(f, x, true)))},
      {"radians", "x", through_float(LANE(converted_angle(f, x, false)))},
      geometric("dot", "xy", LANE(dot_of(f, a.x, a.y))),
      geometric("cross", "xy", cross_of),
      geometric("length", "x", LANE(length_of(f, a.x))),
      geometric("distance", "xy", distance_of),
      geometric("normalize", "x", normalized),
  };
}

std::vector<Definition> strict_definitions() {
  std::vector<Definition> all{
      {"mad", "xyz", LANE(once(f, mpfr_add, once(f, mpfr_mul, x, y), z))},
      geometric("fast_length", "x", LANE(length_of(f, a.x))),
      geometric("fast_distance", "xy", distance_of),
      geometric("fast_normalize", "x", normalized),
  };
  for (const std::string prefix : {"native_", "half_"}) {
    all.push_back({prefix + "recip", "x", LANE(once(f, mpfr_div, 1.0, x))});
    for (const std::string name : {"cos", "divide", "exp", "exp2", "exp10", "log", "log2", "log10",
                                   "powr", "rsqrt", "sin", "sqrt", "tan"}) {
      const auto value = [oracle = make_oracle(name, kF32, false, false)](const Format& f,
                                                                          const Arguments& a) {
        return Lanes{f.decode(oracle.round_exactly(f.encode(a.x[0]), f.encode(a.y[0])).nearest)};
      };
      all.push_back({prefix + name, name == "divide" || name == "powr" ? "xy" : "x", value});
    }
  }
  return all;
}

}  // namespace lastbit
