#include "layer/takeover.hpp"

#include <fmt/format.h>

#include <ranges>
#include <utility>

#include "layer/grey_images.hpp"
#include "layer/one_device.hpp"

namespace lastbit::layer {
namespace {

template <typename Test>
bool any_word(const Outline& outline, Test test) {
  return std::ranges::any_of(std::views::keys(outline.whole().words), test);
}

bool is_image_type(std::string_view word) {
  return !after_any({"image1d_", "image2d_", "image3d_"}, word).empty() && word.ends_with("_t");
}

bool asks_for_format(std::string_view word) { return word.starts_with("get_image_channel_"); }

bool is_on_sub_groups(std::string_view word) {
  return word.starts_with("sub_group_") || word.starts_with("intel_sub_group_") ||
         (word.starts_with("get_") && holds_any(word, {"sub_group"}));
}

}  // namespace

Takeover::Takeover(const Layer& layer, const SourceJob& job, const Outline& outline,
                   bool may_hide_words) {
  if (!layer.settings.strict) return;
  bool has_images = may_hide_words;
  bool has_collectives = may_hide_words;
  for (const std::string& word : std::views::keys(outline.whole().words)) {
    const bool is_image = holds_any(word, {"_image"});
    if (word.ends_with(kSampler) || is_image_type(word)) {
      has_images = true;
    } else if (layer.library.renamed().contains(word) &&
               (is_image ||
                (holds_any(word, {"reduce_", "scan_"}) && outline.whole().has_reals()))) {
      (is_image ? has_images : has_collectives) = true;
      findings_.replaced.insert(word);
    }
  }
  if (has_images) {
    options_ += "-DLBI_IMAGES ";
    inlines_all_ = job.abilities.has_mesa;
    findings_.replaced.emplace(kSampler);
    if (!any_word(outline, asks_for_format)) findings_.replaced.emplace(kGreyImages);
  }
  if (any_word(outline, is_on_sub_groups)) {
    has_collectives = true;
    options_ += "-DLBI_SUB_GROUPS ";
    if (job.abilities.has_row_sub_groups) options_ += "-DLBI_ROW_SUB_GROUPS ";
    size_sub_groups(layer, job, outline);
  }
  if (has_collectives) options_ += "-DLBI_COLLECTIVES ";
  // Units that are linked must agree on what a sampler is.
  may_give_up_ = !options_.empty() && (job.is_whole || !has_images);
}

void Takeover::size_sub_groups(const Layer& layer, const SourceJob& job, const Outline& outline) {
  const auto asks_for_size = [](std::string_view word) {
    return word.ends_with("reqd_sub_group_size");
  };
  if (!layer.settings.one_device || any_word(outline, asks_for_size)) return;
  const auto needs_whole_row = [&](std::string_view word) {
    return is_on_sub_groups(word) && word != "sub_group_barrier" &&
           !layer.library.renamed().contains(word) && !outline.declares(word);
  };
  if (job.is_whole && job.abilities.can_size_sub_groups &&
      !(job.abilities.has_row_sub_groups && any_word(outline, needs_whole_row))) {
    options_ += fmt::format("-DLBI_SUB_GROUP_SIZE={} ", kSubGroupSize);
    findings_.replaced.emplace(kSizedSubGroups);
  } else if (outline.whole().has_reals()) {
    findings_.leave(kSizedSubGroups,
                    "it is the device's own here; sum over the work-group instead");
  }
}

// Mesa 25 can crash on a function that takes an image and is too large for it to inline, which our
// reads make a small one.
std::string Takeover::framed(const std::string& source) const {
  if (!inlines_all_) return source;
  return fmt::format(
      "#pragma clang attribute lbi.push(__attribute__((always_inline)), apply_to = function)\n"
      "#line 1\n{}\n\n#pragma clang attribute lbi.pop\n",
      source);
}

bool Takeover::give_up(Findings& findings) {
  if (!std::exchange(may_give_up_, false)) return false;
  for (const std::string& name : findings_.replaced) {
    findings.replaced.erase(name);
    if (name == kGreyImages) continue;
    findings.leave(name, "the program does not build with lastbit's; please report that");
  }
  options_.clear();
  return true;
}

}  // namespace lastbit::layer
