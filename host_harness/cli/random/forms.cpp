#include "cli/random/forms.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "cli/random/arguments.hpp"
#include "support/fail.hpp"

namespace lastbit::random {
namespace {

bool takes(const Family& family, std::string_view parameter) {
  return std::ranges::count(family.parameters, parameter, &ParameterInfo::name) > 0;
}

NamedDistribution::Value read_value(const ParameterInfo& parameter,
                                    const std::optional<std::string>& given) {
  const std::string option = fmt::format("--{}", parameter.name);
  if (!given && parameter.is_required) fail("{} is missing: this distribution needs it.", option);
  const std::string text = given.value_or(fmt::to_string(parameter.usual));
  if (parameter.domain == Domain::count) return read_integer(option, text);
  return read_real(option, text);
}

}  // namespace

std::string takers_of(std::string_view parameter) {
  std::vector<std::string_view> takers;
  for (const Family& family : families()) {
    if (takes(family, parameter)) takers.push_back(family.name);
  }
  return fmt::to_string(fmt::join(takers, ", "));
}

std::string usage_of(const Family& family) {
  std::string usage(family.name);
  for (const ParameterInfo& parameter : family.parameters) {
    usage += parameter.is_required ? fmt::format(" --{} X", parameter.name)
                                   : fmt::format(" [--{} {}]", parameter.name, parameter.usual);
  }
  return fmt::format("{} [--type {}]\n{}\nTypes: {}\n\n", usage, info(family.usual_type).name,
                     family.about, family.types.names());
}

NamedDistribution read_distribution(const Family& family, const ParameterTexts& texts, Type type) {
  for (const auto& [name, text] : texts) {
    if (text && !takes(family, name)) fail("--{} is only for {}.", name, takers_of(name));
  }
  if (family.name == "uniform" && !info(type).is_floating()) {
    return as_named(read_integer_range(type, texts.at("min"), texts.at("max")));
  }
  NamedDistribution distribution{family.name, {}};
  for (const ParameterInfo& parameter : family.parameters) {
    if (parameter.domain == Domain::bound && !texts.at("min") && !texts.at("max")) {
      fail("{} needs --min, --max or both.", family.name);
    }
    distribution.values.push_back(read_value(parameter, texts.at(parameter.name)));
  }
  return distribution;
}

}  // namespace lastbit::random
