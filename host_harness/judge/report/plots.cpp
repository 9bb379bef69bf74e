#include "report/plots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>

#include "support/lines.hpp"

namespace lastbit {
namespace {

constexpr double kLeft = 56;
constexpr double kTop = 34;
constexpr double kWidth = 512;
constexpr std::string_view kRight = "#2b7bba";
constexpr std::string_view kTolerated = "#f0a848";
constexpr std::string_view kWrong = "#d7301f";
constexpr std::string_view kSpecial = "#7a1fa2";
constexpr std::string_view kInk = "#1c2430";

// A plot area of kWidth by `height`, with room for labels around it.
class Canvas {
 public:
  Canvas(std::string_view title, double height) : title_(title), height_(height) {
    text(-kLeft + 2, height + 22, "start", title);
  }

  // Coordinates run right and up from the area's corner.
  void box(std::string_view colour, double x, double y, double width, double height) {
    paths_[colour] += fmt::format("M{:.4g} {:.4g}h{:.3g}v-{:.4g}h-{:.3g}z", kLeft + x,
                                  kTop + height_ - y, width, height, width);
  }

  void text(double x, double y, std::string_view anchor, std::string_view words) {
    labels_ += fmt::format(R"(<text x="{:.4g}" y="{:.4g}" text-anchor="{}">{}</text>)", kLeft + x,
                           kTop + height_ - y, anchor, words);
  }

  void x_label(double x, std::string_view words) {
    box("#888", x, -4, 0.7, 4);
    text(x, -16, "middle", words);
  }

  void y_label(double y, std::string_view words) {
    box("#888", -4, y, 4, 0.7);
    text(-6, y - 4, "end", words);
  }

  // Drawn over the boxes.
  void dashes(double x, double y, double width, double height) {
    marks_ += fmt::format(
        R"(<path stroke="{}" stroke-dasharray="5 3" d="M{:.4g} {:.4g}l{:.4g} {:.4g}"/>)", kInk,
        kLeft + x, kTop + height_ - y, width, -height);
  }

  // Points up, from just above the area.
  void arrow(std::string_view colour, double x, double y) {
    marks_ += fmt::format(R"(<path fill="{}" d="M{:.4g} {:.4g}h8l-4-8z"/>)", colour, kLeft + x - 4,
                          kTop + height_ - y);
  }

  // Adds an entry, and returns the place of its sample.
  double legend(std::string_view words) {
    const double x = legend_end_;
    text(x + 13, kLegendY + 1, "start", words);
    legend_end_ += 28 + 5.7 * static_cast<double>(words.size());
    return x;
  }

  void legend(std::string_view colour, std::string_view words) {
    box(colour, legend(words), kLegendY, 9, 9);
  }

  static constexpr double kLegendY = -36;

  [[nodiscard]] std::string svg() const {
    std::string shapes;
    for (const auto& [colour, path] : paths_) {
      shapes += fmt::format(R"(<path fill="{}" d="{}"/>)", colour, path);
    }
    return fmt::format(
        R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}" font-family="sans-serif" )"
        R"(font-size="11"><g shape-rendering="crispEdges">{}</g>{}<g fill="#333">{}</g></svg>)",
        kLeft + kWidth + 30, kTop + height_ + 42, title_, shapes, marks_, labels_);
  }

 private:
  std::string_view title_;
  double height_;
  std::map<std::string_view, std::string> paths_;
  std::string marks_;
  std::string labels_;
  double legend_end_ = 4 - kLeft;
};

// The columns from the first that was tried to the last, spread from 0 to 1. A list of cases may
// fill only a few.
class Axis {
 public:
  Axis(const Result& result, const Grid& grid)
      : format_(result.setup.target.format), grid_(grid), end_(grid.columns()) {
    const auto was_tried = [](const Counts& cell) { return cell.tried != 0; };
    const std::vector<Counts>& cells = result.tally.cells;
    if (grid.rows() != 1 || std::ranges::none_of(cells, was_tried)) return;
    first_ = std::ranges::find_if(cells, was_tried) - cells.begin();
    end_ = cells.rend() - std::ranges::find_if(cells.rbegin(), cells.rend(), was_tried);
  }

  [[nodiscard]] double place_of_column(std::size_t column) const {
    return (static_cast<double>(column) - static_cast<double>(first_)) /
           static_cast<double>(end_ - first_);
  }

  // The roundest values that fit, with their places, on an axis that has room for `room`
  // characters.
  [[nodiscard]] std::map<double, std::string> ticks(double room, bool is_upright) const {
    std::map<double, std::string> ticks;
    const auto half_width = [&](const std::string& label) {
      return (is_upright ? 1.5 : 0.5 * static_cast<double>(label.size()) + 0.7) / room;
    };
    for (const auto& [value, label] : candidates()) {
      const Bits ordinal = to_ordinal(format_, format_.encode(value));
      if (ordinal < low() || ordinal > high()) continue;
      const double place = place_of(ordinal);
      const double half = half_width(label);
      const auto is_clear = [&](const auto& tick) {
        return std::abs(tick.first - place) > half + half_width(tick.second);
      };
      if (std::ranges::all_of(ticks, is_clear)) ticks.emplace(place, label);
    }
    return ticks;
  }

 private:
  [[nodiscard]] Bits low() const { return grid_.stretch(first_).first; }
  [[nodiscard]] Bits high() const { return grid_.stretch(end_ - 1).last; }

  [[nodiscard]] double place_of(Bits ordinal) const {
    const Interval column = grid_.stretch(first_);
    const double width = static_cast<double>(column.last - column.first) + 1;
    return (static_cast<double>(ordinal - low()) + 0.5) / width /
           static_cast<double>(end_ - first_);
  }

  // In order of preference: landmarks, powers of ten, then even steps rounded ever less.
  [[nodiscard]] std::vector<std::pair<double, std::string>> candidates() const {
    std::vector<std::pair<double, std::string>> found;
    const auto add = [&](std::string label) {
      const double value = std::strtod(label.c_str(), nullptr);
      const double held = format_.decode(format_.encode(value));
      replace_all(label, "e+0", "e");
      replace_all(label, "e+", "e");
      replace_all(label, "e-0", "e-");
      if (held == value || std::abs(held - value) < std::abs(value) / 4)
        found.emplace_back(value, std::move(label));
    };
    for (const char* landmark : {"0", "1", "-1", "inf", "-inf"}) add(landmark);
    const int decades = format_.max_exponent() * 3 / 10;
    for (const int step : {100, 50, 10, 5, 1}) {
      for (int power = -decades / step * step; power <= decades; power += step) {
        for (const double sign : {1, -1}) add(fmt::format("{:.4g}", sign * std::pow(10.0, power)));
      }
    }
    constexpr Bits kSteps = 32;
    for (int digits = 1; digits <= 17; ++digits) {
      for (Bits i = 0; i <= kSteps; ++i) {
        const Bits span = high() - low();
        const double value = format_.decode(
            from_ordinal(format_, low() + span / kSteps * i + span % kSteps * i / kSteps));
        const double rounded = std::strtod(fmt::format("{:.{}g}", value, digits).c_str(), nullptr);
        if (std::isfinite(rounded)) add(fmt::format("{:.{}g}", rounded, std::max(digits, 4)));
      }
    }
    return found;
  }

  Format format_;
  const Grid& grid_;
  std::size_t first_ = 0;
  std::size_t end_;
};

constexpr double kCharacter = 6.4;  // The width of a digit.

bool has_wrong_special(const Result& result, std::size_t cell) {
  return result.tally.misses.contains(cell) && result.tally.misses.at(cell).specials != 0;
}

std::string_view colour_by_verdict(const Result& result, std::size_t cell) {
  if (result.tally.misses.contains(cell)) return kWrong;
  return result.tally.cells[cell].misrounded != 0 ? kTolerated : kRight;
}

std::string bars(const Result& result, const Grid& grid, double top) {
  constexpr double kHeight = 150;
  constexpr int kLowestPower = -4;
  Canvas canvas("Largest error in ulp (logarithmic), by x (all values of the type evenly spaced)",
                kHeight);
  const double powers = std::log2(top) - kLowestPower;
  // A column that was tried is never blank.
  const auto height_of = [&](double error) {
    return std::round(
        std::clamp(kHeight * (std::log2(error) - kLowestPower) / powers, 2.0, kHeight));
  };
  const Axis axis(result, grid);
  const std::vector<Counts>& cells = result.tally.cells;
  const auto bar = [&](std::size_t i) {
    return std::pair(colour_by_verdict(result, i),
                     cells[i].tried == 0 ? 0 : height_of(cells[i].max_error));
  };
  for (std::size_t first = 0, end = 0; first < cells.size(); first = end) {
    while (end < cells.size() && bar(end) == bar(first)) ++end;
    const auto [colour, height] = bar(first);
    const double x = kWidth * axis.place_of_column(first);
    const double width = kWidth * axis.place_of_column(end) - x;
    if (height != 0) canvas.box(colour, x, 0, std::max(colour == kWrong ? 2 : 1.2, width), height);
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const double x = kWidth * (axis.place_of_column(i) + axis.place_of_column(i + 1)) / 2;
    if (cells[i].max_error > top) canvas.arrow(kInk, x, kHeight + 1);
    if (has_wrong_special(result, i)) canvas.arrow(kSpecial, x, kHeight + 9);
  }
  const int stride = powers > 9 ? 2 : 1;
  for (int power = kLowestPower + 1; power <= std::ilogb(top); power += stride) {
    canvas.y_label(height_of(power_of_two(power)), fmt::to_string(power_of_two(power)));
  }
  for (const auto& [place, label] : axis.ticks(kWidth / kCharacter, false))
    canvas.x_label(kWidth * place, label);
  canvas.legend(kRight, "correct");
  if (result.setup.rules.max_ulp) canvas.legend(kTolerated, "tolerated");
  canvas.legend(kWrong, "missed");
  if (const double mark = result.setup.rules.max_ulp.value_or(0.5); mark <= top) {
    canvas.dashes(0, height_of(mark), kWidth, 0);
    canvas.dashes(canvas.legend("pass mark") - 3, Canvas::kLegendY + 4, 13, 0);
  }
  canvas.arrow(kInk, canvas.legend("off the scale") + 5, Canvas::kLegendY);
  canvas.arrow(kSpecial, canvas.legend("wrong sign or special") + 5, Canvas::kLegendY);
  return canvas.svg();
}

constexpr std::string_view kNearlyExact = "#c6dbef";
constexpr std::string_view kFarOff = "#4a0010";

std::string_view colour_of(const Result& result, std::size_t cell, double top) {
  const Counts& counts = result.tally.cells[cell];
  if (counts.tried == 0) return {};
  if (has_wrong_special(result, cell)) return kSpecial;
  const std::string_view colour = colour_by_verdict(result, cell);
  if (colour == kWrong && counts.max_error > top) return kFarOff;
  return colour == kRight && counts.max_error <= 0.25 ? kNearlyExact : colour;
}

std::string heat_map(const Result& result, const Grid& grid) {
  constexpr double kHeight = 320;
  const double far = 8 * result.setup.rules.max_ulp.value_or(0.5);
  Canvas canvas("Largest error in ulp: first argument across, second up", kHeight);
  const double step = kWidth / static_cast<double>(grid.columns());
  const double rise = kHeight / static_cast<double>(grid.rows());
  for (std::size_t row = 0; row < grid.rows(); ++row) {
    const auto colour_at = [&](std::size_t column) {
      return colour_of(result, row * grid.columns() + column, far);
    };
    for (std::size_t first = 0, end = 0; first < grid.columns(); first = end) {
      const std::string_view colour = colour_at(first);
      while (end < grid.columns() && colour_at(end) == colour) ++end;
      if (colour.empty()) continue;
      canvas.box(colour, step * static_cast<double>(first), rise * static_cast<double>(row),
                 step * static_cast<double>(end - first) + 0.3, rise + 0.3);
    }
  }
  const Axis axis(result, grid);
  for (const auto& [place, label] : axis.ticks(kWidth / kCharacter, false))
    canvas.x_label(kWidth * place, label);
  if (result.setup.target.takes_int()) {
    for (int n = Grid::kLowestInt; n <= -Grid::kLowestInt; n += 4) {
      canvas.y_label(rise * (n - Grid::kLowestInt + 0.5), fmt::to_string(n));
    }
  } else {
    for (const auto& [place, label] : axis.ticks(kHeight / kCharacter, true))
      canvas.y_label(kHeight * place, label);
  }
  canvas.legend(kNearlyExact, "to 0.25");
  canvas.legend(kRight, "to 0.5");
  if (result.setup.rules.max_ulp) canvas.legend(kTolerated, "tolerated");
  canvas.legend(kWrong, "missed");
  if (std::isfinite(far)) canvas.legend(kFarOff, fmt::format("over {:g}", far));
  canvas.legend(kSpecial, "wrong sign or special");
  return canvas.svg();
}

}  // namespace

double scale_top(const Result& result) {
  constexpr double kHighest = 512;  // So that half an ulp stays visible.
  const double mark = result.setup.rules.max_ulp.value_or(0.5);
  const double wanted =
      std::max(std::isfinite(mark) ? 2 * mark : 1, std::min(result.tally.all.max_error, kHighest));
  return std::exp2(std::ceil(std::log2(std::min(wanted, 0x1p24))));
}

std::string error_plot(const Result& result, double top) {
  const Grid grid(result.setup.target, result.setup.interval);
  return !result.setup.target.has_y() ? bars(result, grid, top) : heat_map(result, grid);
}

std::string histogram_plot(const Result& result) {
  constexpr double kHeight = 70;
  Canvas canvas("Results by error in ulp (logarithmic count)", kHeight);
  const auto& counts = result.tally.histogram;
  const double mark = result.setup.rules.max_ulp.value_or(0.5);
  const double decades = std::ceil(std::log10(static_cast<double>(result.tally.all.tried) + 2));
  const auto height_of = [&](double count) {
    return kHeight * (std::log10(count) + 0.5) / (decades + 0.5);
  };
  const double step = kWidth / static_cast<double>(counts.size());
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const double low = i == 0 ? 0 : kHistogramEdges.at(i - 1);
    const double high = i < kHistogramEdges.size() ? kHistogramEdges.at(i) : HUGE_VAL;
    const double x = step * static_cast<double>(i);
    canvas.x_label(x, fmt::to_string(low));
    if (low <= mark && mark < high)
      canvas.dashes(x + step * (mark - low) / (high - low), 0, 0, kHeight);
    if (counts.at(i) == 0) continue;
    const std::string_view if_misrounded = low >= mark ? kWrong : kTolerated;
    canvas.box(low < 0.5 ? kRight : if_misrounded, x + 2, 0, step - 3,
               height_of(static_cast<double>(counts.at(i))));
  }
  canvas.x_label(kWidth, "inf");
  canvas.box("#888", 0, 0, kWidth, 0.7);
  canvas.y_label(height_of(1), "1");
  canvas.y_label(kHeight, fmt::format("1e{}", decades));
  return canvas.svg();
}

}  // namespace lastbit
