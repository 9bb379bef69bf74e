#include "report/markup.hpp"

#include "support/stored.hpp"

namespace lastbit {

std::string escape(std::string_view text) {
  std::string escaped;
  // The JSON writer replaces whatever is not UTF-8.
  for (const char c : Json::parse(to_text(Json(text))).get<std::string>()) {
    if (std::string_view("&<>\"'").find(c) != std::string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(c));
    } else {
      // XML has no way to write the other control characters.
      escaped += static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t' ? '?' : c;
    }
  }
  return escaped;
}

}  // namespace lastbit
