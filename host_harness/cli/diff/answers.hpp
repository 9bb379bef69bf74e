#pragma once

#include "cli/diff/trace_file.hpp"

namespace lastbit::diff {

// As in "8 in A, 128 in B". Of long lists, only the words that the other lacks are given.
std::string contrast(const std::string& a, const std::string& b);

// Indented lines on the queries that both runs made of the devices that they used, where the
// answers differ.
std::string differing_answers(const Survey& a, const Survey& b);

}  // namespace lastbit::diff
