// How each distribution is written on the command line.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "random/distributions.hpp"

namespace lastbit::random {

// What the user wrote after each parameter's option, by the parameter's name.
using ParameterTexts = std::map<std::string_view, std::optional<std::string>>;

// The names of the distributions that take a parameter.
std::string takers_of(std::string_view parameter);

// A few lines of help.
std::string usage_of(const Family& family);

// Fails on an option of another distribution, which is more likely a mistake than a wish.
NamedDistribution read_distribution(const Family& family, const ParameterTexts& texts, Type type);

}  // namespace lastbit::random
