// Which parts of clc/layer/ a source gets: images, collectives, and one size of sub-group.
#pragma once

#include <string>

#include "layer/layer.hpp"

namespace lastbit::layer {

class Takeover {
 public:
  Takeover() = default;
  // With `may_hide_words`, the source may use what the outline does not show.
  Takeover(const Layer& layer, const SourceJob& job, const Outline& outline,
           bool may_hide_words = false);

  [[nodiscard]] const std::string& options() const { return options_; }
  [[nodiscard]] const Findings& findings() const { return findings_; }
  [[nodiscard]] const Names& replaced() const { return findings_.replaced; }

  // The source, with what it needs around it.
  [[nodiscard]] std::string framed(const std::string& source) const;

  // After a failed build, leaves it all to the vendor, and notes that. Returns whether it did.
  bool give_up(Findings& findings);

 private:
  void size_sub_groups(const Layer& layer, const SourceJob& job, const Outline& outline);

  std::string options_;
  Findings findings_;
  bool inlines_all_ = false;
  bool may_give_up_ = false;
};

}  // namespace lastbit::layer
