// The code under test: anything that turns the bits of arguments into the bits of results.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "support/files.hpp"

namespace lastbit {

// The vector overloads of lastbit and of the builtins.
inline constexpr std::array kVectorWidths{2, 3, 4, 8, 16};

struct WidthChoice {
  std::vector<int> widths;
  // Otherwise each gets a share of a large set of inputs.
  bool get_every_input = false;
};

// Which code gave a result, and where.
struct Identity {
  static constexpr std::string_view kNoPlatform = "no OpenCL";

  std::string label;  // As in "lastbit", "builtin" or "mine.cl:my_exp".
  std::string route;  // How it gets there, as in "lastbit.spv: SPIR-V, loaded as IL".
  std::string build_options;
  std::string device;
  std::string platform;
  std::string driver;
  std::string module_path;  // As the user typed it.

  // The device, with its platform and driver.
  [[nodiscard]] std::string place() const;
  // The options that choose this subject again, quoted for a shell.
  [[nodiscard]] std::string options() const;
};

// Calls the scalar symbol for a width of 1, and otherwise gives a vector consecutive inputs. y is
// empty for one argument.
using Evaluator = std::function<void(int width, std::span<const Bits> x, std::span<const Bits> y,
                                     std::span<Bits> results)>;

// Takes the results from input number `first` on.
using ResultSink = std::function<void(std::uint64_t first, std::span<const Bits> results)>;

// The digest of the results for inputs number `first` up to `end`; see verify/digest.hpp. A sink,
// if there is one, gets the very results behind that digest.
using Digester = std::function<std::uint64_t(const Target& target, std::uint64_t first,
                                             std::uint64_t end, const ResultSink& sink)>;

class Subject {
 public:
  virtual ~Subject() = default;

  [[nodiscard]] const Identity& identity() const { return identity_; }
  // A hash of its files, if it has any.
  [[nodiscard]] virtual std::string fingerprint() const = 0;
  // Empty if it has the target.
  [[nodiscard]] virtual std::string why_it_lacks(const Target& target) const = 0;
  [[nodiscard]] virtual bool may_flush(const Target& /*target*/) const { return false; }
  [[nodiscard]] virtual bool has_vectors(const Target& /*target*/) const { return false; }
  // Only for a user's source: a hash of what the compiler makes of it, or empty if that cannot say.
  [[nodiscard]] virtual std::optional<std::string> compiled_fingerprint(
      const Target& /*target*/) const {
    return {};
  }

  // Comes before any evaluation. The widths are for those targets that have vectors.
  virtual void prepare(std::span<const Target> /*targets*/, const std::vector<int>& /*widths*/) {}
  // Each thread needs its own.
  [[nodiscard]] virtual Evaluator evaluator(const Target& target) const = 0;
  // For small jobs.
  [[nodiscard]] std::vector<Bits> evaluate(const Target& target, std::span<const Bits> x,
                                           std::span<const Bits> y, int width = 1) const;
  // A shortcut for the scalar symbols of targets with at most 2^32 inputs, if it has one.
  [[nodiscard]] virtual Digester digester(std::span<const Target> /*targets*/) const { return {}; }

 protected:
  Identity identity_;
};

// A shared library that computes results without OpenCL, as host_harness/header/subject.cpp does.
std::unique_ptr<Subject> open_host_library(const Path& file);

}  // namespace lastbit
