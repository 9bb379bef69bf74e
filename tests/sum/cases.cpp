#include "cases.hpp"

#include <fmt/format.h>
#include <gmp.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <deque>
#include <map>

#include "families/draws.hpp"
#include "oracle/real.hpp"

namespace lastbit::testing {
namespace {

constexpr int kExactBits = 4400;

int least_exponent(const Format& f) { return f.min_exponent() - f.fraction_bits(); }

Words digits_of(mpfr_ptr sum, const Format& f) {
  Real rest(kExactBits);
  Real next(kExactBits);
  mpfr_mul_2si(rest.get(), sum, -2L * least_exponent(f == kF64 ? kF64 : kF32), MPFR_RNDN);
  Words digits(f == kF64 ? 133 : 19);
  for (std::int32_t& digit : digits) {
    mpfr_div_2si(rest.get(), rest.get(), 32, MPFR_RNDN);
    mpfr_add_d(next.get(), rest.get(), 0.5, MPFR_RNDN);
    mpfr_floor(next.get(), next.get());
    mpfr_sub(rest.get(), rest.get(), next.get(), MPFR_RNDN);
    digit = static_cast<std::int32_t>(mpfr_get_d(rest.get(), MPFR_RNDN) * 0x1p32);
    mpfr_swap(rest.get(), next.get());
  }
  return digits;
}

class CaseMaker {
 public:
  CaseMaker(const Format& format, bool is_dot) : f_(format), is_dot_(is_dot) {}

  std::vector<SumCase> all() {
    end("empty");
    specials();
    for (int i = 0; i < 24; ++i) {
      tie(i);
      band(i);
    }
    for (const int count : {1, 2, 3, 17, 1100}) extremes(count);
    ripple();
    return cases_;
  }

 private:
  void put(double x, double y = 1) {
    terms_.x.push_back(f_.encode(x));
    if (is_dot_) terms_.y.push_back(f_.encode(y));
  }

  // A full significand, with an exponent in [low, high] as far as the format has those.
  double drawn(int low, int high) {
    const int exponent = std::clamp(draws_.between(low, high), least_, f_.max_exponent());
    const auto significand = static_cast<double>(draws_.of_width(f_.precision));
    return std::ldexp(significand * draws_.sign(), exponent - f_.fraction_bits());
  }

  void put_drawn(int count, int low, int high) {
    for (int i = 0; i < count; ++i) {
      const double x = is_dot_ ? drawn(low / 2, high / 2) : drawn(low, high);
      put(x, drawn(low / 2, high / 2));
    }
  }

  void put_cancelling(int pairs, int low, int high) {
    for (int i = 0; i < pairs; ++i) {
      put_drawn(1, low, high);
      put(-f_.decode(terms_.x.back()), is_dot_ ? f_.decode(terms_.y.back()) : 1);
    }
  }

  void end(const std::string& kind, bool is_shuffled = true) {
    for (std::size_t i = 0; is_shuffled && i < terms_.x.size(); ++i) {
      const std::size_t other = draws_.below(i + 1);
      std::swap(terms_.x[i], terms_.x[other]);
      if (is_dot_) std::swap(terms_.y[i], terms_.y[other]);
    }
    terms_.kind = kind;
    cases_.push_back(judged(f_, std::exchange(terms_, {})));
  }

  // Each pair alone, and in a block of -0 that is long enough for a window.
  void specials() {
    const double least = f_.decode(1);
    const double infinity = f_.decode(f_.infinity());
    const std::array<double, 9> values{0.0,      -0.0,     least,     -least,      -1,
                                       largest_, infinity, -infinity, std::nan("")};
    for (const double a : values) {
      for (const double b : values) {
        for (const std::size_t length : {2, 32}) {
          put(a, b);
          if (!is_dot_) put(b);
          while (terms_.x.size() < length) put(-0.0);
          end("specials");
        }
      }
    }
  }

  // A value and half its last place, with or without one far-off bit, among terms that cancel.
  void tie(int i) {
    const int exponent = draws_.between(f_.min_exponent() + 3, f_.max_exponent());
    const double value = i < 3 ? largest_ : drawn(exponent, exponent);
    put(value);
    put(std::ldexp(std::copysign(1, value), std::ilogb(value) - f_.precision));
    put((i % 3 - 1) * f_.decode(1), f_.decode(1));
    if (i % 2 == 0) put_cancelling(40, reach_ * least_, reach_ * f_.max_exponent());
    end("tie");
    // Products can tie below the least subnormal too.
    put(f_.decode(1 + i % 4) * draws_.sign(), 0.5);
    put((i % 3 - 1) * f_.decode(1), f_.decode(1));
    end("subnormal tie");
  }

  // Terms of like size, from the bottom of the range to the top: some fit a window, some just fail.
  void band(int i) {
    const int top = reach_ * (least_ + (f_.max_exponent() - least_) * i / 23);
    const int width = draws_.between(0, 60);
    put_drawn(draws_.between(16, 300), top - width, top);
    if (i % 3 == 0) put_cancelling(600, top - width / 2, top);
    if (i % 4 == 0) put_drawn(1, top + 3, top + 30);
    end("band");
  }

  void extremes(int count) {
    put_drawn(count, reach_ * least_, f_.max_exponent() - 8);
    end("whole range");
    put_drawn(count, least_, f_.min_exponent());
    end("subnormals");
    put_cancelling(count, reach_ * least_, reach_ * f_.max_exponent());
    end("all cancel");
    for (int i = 0; i < 2 * count + 1; ++i)
      put(i > count ? -largest_ : largest_, i == 0 ? 1 : largest_);
    end("overflow on the way", false);
  }

  // Digits of -2^31 all the way up, so that each step below borrows through all, and carries back.
  void ripple() {
    const int unit = 2 * least_exponent(f_ == kF64 ? kF64 : kF32);
    for (int exponent = least_; exponent <= f_.max_exponent(); ++exponent) {
      if ((exponent - unit) % 32 == 31) put(-std::ldexp(1, exponent));
    }
    for (int i = 0; i < 2001; ++i) put(f_.decode(1) * (i % 2 == 0 ? -1 : 1));
    end("ripple", false);
  }

  Format f_;
  bool is_dot_;
  int reach_ = is_dot_ ? 2 : 1;
  int least_ = least_exponent(f_);
  double largest_ = f_.decode(f_.infinity() - 1);
  Draws draws_{2025};
  SumCase terms_;
  std::vector<SumCase> cases_;
};

}  // namespace

SumCase judged(const Format& format, SumCase terms) {
  std::deque<Real> exact;
  std::vector<mpfr_ptr> all;
  for (std::size_t i = 0; i < terms.x.size(); ++i) {
    mpfr_ptr term = all.emplace_back(exact.emplace_back(106).get());
    mpfr_set_d(term, format.decode(terms.x[i]), MPFR_RNDN);
    if (!terms.y.empty()) mpfr_mul_d(term, term, format.decode(terms.y[i]), MPFR_RNDN);
  }
  Real sum(kExactBits);
  Real result(64);
  int ternary = mpfr_sum(result.get(), all.data(), all.size(), MPFR_RNDZ);
  terms.total = round_truncated(result.get(), ternary, format).nearest;
  mpfr_sum(sum.get(), all.data(), all.size(), MPFR_RNDN);
  ternary = mpfr_div_ui(result.get(), sum.get(), all.size(), MPFR_RNDZ);
  terms.mean = round_truncated(result.get(), ternary, format).nearest;

  std::erase_if(all, [](mpfr_ptr term) { return mpfr_number_p(term) == 0; });
  mpfr_sum(sum.get(), all.data(), all.size(), MPFR_RNDN);
  terms.digits = digits_of(sum.get(), format);
  return terms;
}

const std::vector<SumCase>& sum_cases(const Format& format, bool is_dot) {
  static std::map<std::pair<std::string_view, bool>, std::vector<SumCase>> made;
  std::vector<SumCase>& cases = made[{format.name, is_dot}];
  if (cases.empty()) cases = CaseMaker(format, is_dot).all();
  return cases;
}

std::string fault_of(const Format& format, const SumCase& right, const SumOutcome& outcome) {
  const std::string where = fmt::format("{} of {} {} ({}), {}", right.y.empty() ? "sum" : "dot",
                                        right.x.size(), format.name, right.kind, outcome.way);
  if (!outcome.words.empty() &&
      Words(outcome.words.begin() + 1, outcome.words.end()) != right.digits) {
    return where + ": the digits are wrong";
  }
  for (std::size_t i = 0; i < outcome.total_and_mean.size(); ++i) {
    const Bits got = outcome.total_and_mean[i];
    const Bits wanted = i == 0 ? right.total : right.mean;
    if (format.canonical(got) == wanted) continue;
    return fmt::format("{}: the {} is {}, not {}", where, i == 0 ? "total" : "mean",
                       format.to_hex_float(got), format.to_hex_float(wanted));
  }
  return "";
}

std::vector<char> packed(const Format& format, const std::vector<Bits>& values) {
  const std::size_t size = format.width / 8;
  std::vector<char> bytes(values.size() * size);
  for (std::size_t i = 0; i < values.size(); ++i) std::memcpy(&bytes[i * size], &values[i], size);
  return bytes;
}

}  // namespace lastbit::testing
