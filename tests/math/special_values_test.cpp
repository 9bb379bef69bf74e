// The special values of C's Annex F and of OpenCL's "Edge Case Behavior", written from those texts.
// They judge the oracle as well as the library.
#include <fmt/format.h>

#include <algorithm>
#include <numbers>
#include <sstream>

#include "families/case_file.hpp"
#include "math/library.hpp"
#include "oracle/oracle.hpp"

namespace lastbit::testing {
namespace {

// Each rule is ARGUMENTS=RESULT. One with '~' stands for two: '+' in every such place, then '-'.
// '!' is the opposite sign.
const std::map<std::string, std::string>& specified_rules() {
  static const std::string kExponential = "~0=1 -inf=0 inf=inf";
  static const std::string kLogarithm = "~0=-inf 1=0 -1=nan -inf=nan inf=inf";
  static const std::map<std::string, std::string> kRules{
      {"exp", kExponential},
      {"exp2", kExponential + " 10=1024 -3=0.125"},
      {"exp10", kExponential + " 2=100"},
      {"expm1", "~0=~0 -inf=-1 inf=inf"},
      {"log", kLogarithm},
      {"log2", kLogarithm + " 0.125=-3"},
      {"log10", kLogarithm + " 100=2"},
      {"log1p", "~0=~0 -1=-inf -2=nan -inf=nan inf=inf"},
      {"sin", "~0=~0 ~inf=nan"},
      {"cos", "~0=1 ~inf=nan"},
      {"tan", "~0=~0 ~inf=nan"},
      {"sinpi", "~0=~0 ~1=~0 ~2=~0 ~32768=~0 ~0.5=~1 ~inf=nan"},
      {"cospi", "~0=1 ~0.5=0 ~1.5=0 ~2.5=0 ~1=-1 ~32768=1 ~inf=nan"},
      {"tanpi",
       "~0=~0 ~2=~0 ~32768=~0 ~1=!0 ~3=!0 ~0.5=~inf ~1.5=!inf ~2.5=~inf ~0.25=~1 ~inf=nan"},
      {"asin", "~0=~0 ~2=nan ~inf=nan"},
      {"acos", "1=0 ~2=nan ~inf=nan"},
      {"atan", "~0=~0 ~inf=~0.5pi"},
      {"asinpi", "~0=~0 ~1=~0.5 ~2=nan"},
      {"acospi", "1=0 -1=1 ~0=0.5 ~2=nan"},
      {"atanpi", "~0=~0 ~inf=~0.5 ~1=~0.25"},
      {"sinh", "~0=~0 ~inf=~inf"},
      {"cosh", "~0=1 ~inf=inf"},
      {"tanh", "~0=~0 ~inf=~1"},
      {"asinh", "~0=~0 ~inf=~inf"},
      {"acosh", "1=0 0.5=nan ~0=nan -2=nan -inf=nan inf=inf"},
      {"atanh", "~0=~0 ~1=~inf ~2=nan ~inf=nan"},
      {"erf", "~0=~0 ~inf=~1"},
      {"erfc", "-inf=2 inf=0 ~0=1"},
      {"tgamma", "~0=~inf -1=nan -2=nan -32768=nan -inf=nan inf=inf 5=24"},
      {"lgamma", "1=0 2=0 ~0=inf -1=inf -2=inf ~inf=inf"},
      {"gamma_sign", "~0=0 -1=0 -2=0 -32768=0 0.5=1 -0.5=-1 -1.5=1 inf=1"},
      {"cbrt", "~0=~0 ~inf=~inf ~27=~3"},
      {"sqrt", "~0=~0 -1=nan -inf=nan inf=inf 9=3"},
      {"rsqrt", "~0=~inf -1=nan -inf=nan inf=0 4=0.5"},
      {"hypot",
       "~inf,nan=inf nan,~inf=inf ~inf,snan=inf ~inf,1=inf ~3,~0=3 ~0,!0=0 ~3,!4=5 nan,1=nan "
       "0,nan=nan"},
      {"atan2",
       "~0,-0=~1pi ~0,0=~0 ~0,-1=~1pi ~0,1=~0 ~1,0=~0.5pi ~1,-0=~0.5pi ~1,-inf=~1pi ~1,inf=~0 "
       "~inf,1=~0.5pi ~inf,-inf=~0.75pi ~inf,inf=~0.25pi nan,1=nan 1,nan=nan inf,nan=nan"},
      {"atan2pi",
       "~0,-0=~1 ~0,0=~0 ~0,-1=~1 ~0,1=~0 ~1,0=~0.5 ~1,-0=~0.5 ~1,-inf=~1 ~1,inf=~0 ~inf,1=~0.5 "
       "~inf,-inf=~0.75 ~inf,inf=~0.25 nan,1=nan 1,nan=nan"},
      {"pow",
       "~0,-3=~inf ~0,-2=inf ~0,-0.5=inf ~0,-inf=inf ~0,3=~0 ~0,2=0 ~0,0.5=0 ~0,inf=0 -1,~inf=1 "
       "1,nan=1 1,~inf=1 1,3=1 nan,~0=1 ~inf,0=1 0,~0=1 -2,0.5=nan ~0.5,-inf=inf ~2,-inf=0 "
       "~0.5,inf=0 ~2,inf=inf -inf,-3=-0 -inf,-2=0 -inf,-0.5=0 -inf,3=-inf -inf,2=inf -inf,0.5=inf "
       "inf,-1=0 inf,1=inf ~2,3=~8 nan,1=nan 2,nan=nan"},
      {"powr",
       "2,~0=1 ~0,-3=inf ~0,-inf=inf ~0,3=0 ~0,inf=0 1,~3=1 -1,2=nan -inf,2=nan -1,0=nan ~0,0=nan "
       "~0,-0=nan inf,~0=nan 1,~inf=nan 1,nan=nan 0,nan=nan nan,0=nan inf,-1=0 inf,1=inf"},
      {"pown",
       "~0,0=1 nan,0=1 ~inf,0=1 ~0,-3=~inf ~0,-2=inf ~0,2=0 ~0,3=~0 nan,1=nan ~inf,3=~inf "
       "~inf,-2=0 ~1,2147483647=~1 ~1,-2147483648=1"},
      {"rootn",
       "~0,-3=~inf ~0,-2=inf ~0,2=0 ~0,3=~0 -4,2=nan -inf,2=nan 1,0=nan 0,0=nan inf,0=nan "
       "nan,1=nan "
       "~8,3=~2 ~inf,3=~inf ~inf,-3=~0"},
      {"divide",
       "~1,0=~inf ~1,-0=!inf ~0,0=nan ~inf,inf=nan ~1,inf=~0 ~inf,-1=!inf ~0,-1=!0 nan,1=nan "
       "1,snan=nan"},
  };
  return kRules;
}

struct Rule {
  std::string text;
  Input input;
  Bits expected;
};

Rule parse_rule(const std::string& text, const Target& target) {
  const std::size_t equals = text.find('=');
  const std::size_t comma = std::min(text.find(','), equals);
  const std::string result = text.substr(equals + 1);
  const double factor = result.ends_with("pi") ? std::numbers::pi : 1;
  return {text,
          {parse_argument(text.substr(0, comma), target, 0).bits,
           comma == equals
               ? 0
               : parse_argument(text.substr(comma + 1, equals - comma - 1), target, 1).bits},
          target.format.encode(std::stod(result) * factor)};
}

std::vector<Rule> rules_for(const Target& target) {
  std::string all = specified_rules().at(target.reference());
  if (target.function->arity() == 1 && target.reference() != "gamma_sign")
    all += " ~nan=nan ~snan=nan";
  std::vector<Rule> rules;
  std::istringstream words(all);
  for (std::string word; words >> word;) {
    for (const char* signs : {"+-", "-+"}) {
      std::string text = word;
      std::ranges::replace(text, '~', signs[0]);
      std::ranges::replace(text, '!', signs[1]);
      rules.push_back(parse_rule(text, target));
    }
  }
  return rules;
}

void expect_rules_hold(const Library& library, const Target& target) {
  const std::vector<Rule> rules = rules_for(target);
  std::vector<Bits> x;
  std::vector<Bits> y;
  for (const Rule& rule : rules) {
    x.push_back(rule.input.x);
    y.push_back(rule.input.y);
  }
  const std::vector<Bits> results = library.subject->evaluate(target, x, y);
  const Oracle oracle = make_oracle(target.reference(), target.format, target.takes_int());
  for (std::size_t i = 0; i < rules.size(); ++i) {
    SCOPED_TRACE(fmt::format("{} {} {}: {}", library.subject->identity().label, target.label(),
                             target.format.name, rules[i].text));
    EXPECT_EQ(target.format.canonical(results[i]), rules[i].expected);
    EXPECT_EQ(oracle.round_exactly(x[i], y[i]).nearest, rules[i].expected) << "from the oracle";
  }
}

TEST(SpecialValues, FollowTheSpecification) {
  for (const Library& library : libraries()) {
    for (const Target& target : library.targets) expect_rules_hold(library, target);
  }
}

}  // namespace
}  // namespace lastbit::testing
