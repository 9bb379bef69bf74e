// A subject on an OpenCL device: lastbit, the runtime's builtins, or a user's module.
#pragma once

#include "runtime/program.hpp"
#include "subject/subject.hpp"

namespace lastbit {

struct Implementation {
  enum class Kind : std::uint8_t { library, builtin, module };

  Kind kind = Kind::library;
  Profile profile = Profile::default_;  // Of the library.
  Path module{};                        // A .spv, .bc or .cl file, with its `symbol`.
  std::string symbol{};
  std::string build_options{};
  bool has_namesake = false;  // Another module has the same file name, so the label is the path.
};

class DeviceSubject : public Subject {
 public:
  DeviceSubject(Device device, Implementation code);

  [[nodiscard]] std::string fingerprint() const override;
  [[nodiscard]] std::string why_it_lacks(const Target& target) const override;
  [[nodiscard]] bool may_flush(const Target& target) const override;
  [[nodiscard]] bool has_vectors(const Target& target) const override;
  [[nodiscard]] std::optional<std::string> compiled_fingerprint(
      const Target& target) const override;
  void prepare(std::span<const Target> targets, const std::vector<int>& widths) override;
  [[nodiscard]] Evaluator evaluator(const Target& target) const override;
  [[nodiscard]] Digester digester(std::span<const Target> targets) const override;

 private:
  static std::string kernel_name(const Target& target);
  // The type in which the code takes a scalar.
  [[nodiscard]] std::string_view type_of(const Format& format) const;
  // Statements that turn the variables x_bits and y_bits into result_bits, all ulongs of the width.
  [[nodiscard]] std::string call(const Target& target, int width) const;
  // `kernels` may call `ulong <kernel_name>_bits(ulong x_bits, ulong y_bits)` for each target.
  [[nodiscard]] cl::Program build(std::span<const Target> targets,
                                  const std::string& kernels) const;

  Device device_;
  Implementation code_;
  Path file_;  // Of the library or the module.
  cl::Program program_;
};

}  // namespace lastbit
