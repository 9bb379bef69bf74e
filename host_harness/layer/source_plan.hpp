// What the runtime is given for a source, so that it builds with lastbit's maths.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "layer/layer.hpp"
#include "layer/takeover.hpp"
#include "layer/unit.hpp"

namespace lastbit::layer {

class SourcePlan {
 public:
  SourcePlan(const Layer& layer, const SourceJob& job, Unit unit);

  // The text for a source whose build will need nothing special. Most do not.
  static std::string usual_text(const Layer& layer, const std::string& given);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::string options() const;
  [[nodiscard]] const Findings& findings() const { return findings_; }

  // Changes the options if the log of a failed build shows how. Returns whether it did.
  bool learn_from(std::string_view log);

 private:
  [[nodiscard]] bool needs_expansion(const Outline& heap) const;
  [[nodiscard]] bool might_inline(const Outline& outline) const;
  [[nodiscard]] Names wrongly_divided(const Outline& outline) const;
  std::optional<Outline> expanded();
  void assume_the_worst();
  void silence_macro_pragmas(const std::string& needed);
  void select(const Outline& outline);
  void judge(const Outline& outline, bool is_exact);

  const Layer& layer_;
  const SourceJob& job_;
  Unit unit_;
  std::optional<TemporaryFolder> copies_;
  std::string text_;
  std::string macros_;  // Definitions that go between the library and the source.
  Names selected_;
  Names switches_;  // Macros for the library.
  Takeover takeover_;
  Findings findings_;
};

}  // namespace lastbit::layer
