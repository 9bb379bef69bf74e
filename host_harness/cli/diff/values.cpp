#include "cli/diff/values.hpp"

#include <fmt/ranges.h>
#include <xxhash.h>

#include <cstring>

#include "layer/trace/format.hpp"

namespace lastbit::diff {
namespace {

using layer::trace::Element;

Bits scalar_at(std::string_view bytes, std::size_t index, const Element& element) {
  Bits bits = 0;
  const std::string_view own = bytes.substr(index * element.bytes, element.bytes);
  std::memcpy(&bits, own.data(), own.size());
  return element.format == nullptr ? bits : element.format->canonical(bits);
}

std::string scalar_text(Bits bits, const Element& element) {
  if (element.format != nullptr) {
    if (element.format->is_nan(bits)) return element.format->to_hex_float(bits);
    const double value = element.format->decode(bits);
    return element.bytes == 8 ? fmt::format("{}", value)
                              : fmt::format("{}", static_cast<float>(value));
  }
  if (element.scalar.empty()) return fmt::format("{:#010x}", bits);
  if (element.scalar.starts_with('u')) return fmt::to_string(bits);
  const std::size_t spare = 64 - 8 * element.bytes;
  return fmt::to_string(static_cast<std::int64_t>(bits << spare) >> spare);
}

// The number of steps from one value to the other. None for integers, or for a NaN.
std::optional<Bits> ulps_between(Bits a, Bits b, const Format* format) {
  if (format == nullptr || format->is_nan(a) || format->is_nan(b)) return {};
  const Bits low = std::min(format->magnitude(a), format->magnitude(b));
  const Bits high = std::max(format->magnitude(a), format->magnitude(b));
  return ((a ^ b) & format->sign_bit()) != 0 ? high + low : high - low;
}

class KeptFile {
 public:
  explicit KeptFile(Path path) : path_(std::move(path)), file_(open_for_reading(path_)) {
    XXH3_64bits_reset(hash_.get());
  }

  // Empty at the end.
  std::string next() {
    std::string bytes(1 << 20, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file_.get()));
    XXH3_64bits_update(hash_.get(), bytes.data(), bytes.size());
    if (bytes.empty() && fmt::format("{:016x}", XXH3_64bits_digest(hash_.get())) != path_.stem()) {
      fail("'{}' is not what was kept: its hash is not its name. Delete it, or keep it again",
           path_.string());
    }
    return bytes;
  }

 private:
  Path path_;
  File file_;
  std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash_{XXH3_createState(),
                                                                 XXH3_freeState};
};

class Tally {
 public:
  explicit Tally(const Element& element) : element_(element) {}

  void add(Bits a, Bits b) {
    constexpr std::uint64_t kShown = 8;
    const std::uint64_t index = scalars_++;
    if (element_.is_padding(index)) return;
    ++values_;
    if (a == b) return;
    const std::optional<Bits> ulps = ulps_between(a, b, element_.format);
    if (ulps && (!most_ || *ulps > most_->first)) most_ = {*ulps, index};
    if (++differing_ > kShown) return;
    rows_ += row(place_of(index), scalar_text(a, element_), scalar_text(b, element_),
                 ulps ? fmt::to_string(*ulps) : "");
  }

  [[nodiscard]] std::string text() const {
    const std::string most =
        most_ ? fmt::format(", by at most {} ulp, at {}", most_->first, place_of(most_->second))
              : "";
    const char* advice = element_.scalar.empty() ? " Give --type to see them as numbers." : "";
    return fmt::format("    {} of {} {} differ{}.{}\n{}{}", differing_, values_,
                       element_.scalar.empty() ? "words" : "values", most, advice,
                       row("index", "A", "B", element_.format == nullptr ? "" : "ulp"), rows_);
  }

 private:
  [[nodiscard]] std::string place_of(std::uint64_t index) const {
    const std::size_t lanes = element_.stride() / element_.bytes;
    return lanes == 1 ? fmt::to_string(index)
                      : fmt::format("{}.s{:x}", index / lanes, index % lanes);
  }

  [[nodiscard]] std::string row(std::string_view index, std::string_view a, std::string_view b,
                                std::string_view ulps) const {
    const int width = element_.bytes == 8 ? 24 : 15;
    std::string line = fmt::format("    {:<12} {:<{}} {:<{}} {}", index, a, width, b, width, ulps);
    return line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }

  Element element_;
  std::uint64_t scalars_ = 0;
  std::uint64_t values_ = 0;
  std::uint64_t differing_ = 0;
  std::optional<std::pair<Bits, std::uint64_t>> most_;
  std::string rows_;
};

}  // namespace

std::string spelled(std::string_view bytes, std::string_view type) {
  const std::optional<Element> element = layer::trace::element_named(type);
  if (!element || type.ends_with('*') || element->stride() != bytes.size()) {
    return "the bytes " + layer::trace::hex_of(bytes);
  }
  std::vector<std::string> lanes(element->lanes);
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    lanes[i] = scalar_text(scalar_at(bytes, i, *element), *element);
  }
  return lanes.size() == 1 ? lanes[0] : fmt::format("({})", fmt::join(lanes, ", "));
}

std::optional<std::string> kept_differences(const std::array<Path, 2>& traces,
                                            const std::array<Contents, 2>& contents,
                                            std::string_view type) {
  const Path a_path = layer::trace::kept_file(traces[0], contents[0].bytes);
  const Path b_path = layer::trace::kept_file(traces[1], contents[1].bytes);
  if (!std::filesystem::exists(a_path) || !std::filesystem::exists(b_path)) return {};
  const Element element = layer::trace::element_named(type).value_or(Element{"", 4});
  KeptFile a_file(a_path);
  KeptFile b_file(b_path);
  Tally tally(element);
  for (;;) {
    const std::string a = a_file.next();
    const std::string b = b_file.next();
    if (a.empty() && b.empty()) return tally.text();
    for (std::size_t i = 0; i * element.bytes < std::min(a.size(), b.size()); ++i) {
      tally.add(scalar_at(a, i, element), scalar_at(b, i, element));
    }
  }
}

}  // namespace lastbit::diff
