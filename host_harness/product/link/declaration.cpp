#include "link/declaration.hpp"

#include "support/lines.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

std::string_view leading_type(std::string_view text) {
  std::size_t end = text.find(' ', text.starts_with('<') ? text.find('>') : 0);
  if (end < text.size() && text.substr(end).starts_with(" addrspace(")) {
    end = text.find(' ', end + 1);
  }
  return text.substr(0, end);
}

}  // namespace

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

}  // namespace lastbit
