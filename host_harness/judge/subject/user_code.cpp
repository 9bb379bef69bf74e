#include "subject/user_code.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstring>
#include <regex>

#include "runtime/program.hpp"
#include "source/lines.hpp"
#include "subject/hash.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

constexpr std::size_t kWord = 4;

std::uint32_t word_at(std::string_view bytes, std::size_t index) {
  std::uint32_t word = 0;
  std::memcpy(&word, &bytes[index * kWord], kWord);
  return word;
}

std::string as_literal(std::string_view name) {
  return std::string(name).append(kWord - name.size() % kWord, '\0');
}

// The compiler gets the module's folder by a descriptor of a fixed number. Its options are then the
// same wherever the folder is, and hold no character that a runtime would misread.
int open_folder_of(const Path& module) {
  constexpr int kNumber = 100;
  const int opened =
      open(std::filesystem::absolute(module).parent_path().c_str(), O_PATH | O_CLOEXEC);
  const int numbered = fcntl(opened, F_DUPFD, kNumber);
  close(opened);
  if (numbered < 0) fail("cannot open the folder of '{}'", module.string());
  return numbered;
}

// From here on `symbol` is linked as kOwnSymbol. The warning is for a static one, which is safe.
std::string linked_as_own(const std::string& symbol) {
  return fmt::format(
      "#pragma clang diagnostic ignored \"-Wpragmas\"\n#pragma redefine_extname {} {}\n", symbol,
      kOwnSymbol);
}

std::string compile_and_hash(const Device& device, const std::string& source,
                             const std::string& options) {
  const cl::Program program(device.context, source);
  cl_device_id id = device.handle();
  if (clCompileProgram(program(), 1, &id, options.c_str(), 0, nullptr, nullptr, nullptr, nullptr) !=
      CL_SUCCESS) {
    return {};
  }
  const auto bytes = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
  const std::string binary(bytes.begin(), bytes.end());
  if (!binary.starts_with("poclbin")) return binary.empty() ? "" : fingerprint(binary);
  // PoCL's object names a temporary file, but its header has a hash of the preprocessed source.
  const std::string header = binary.substr(0, 128);
  std::smatch hash;
  return std::regex_search(header, hash, std::regex("[A-P]{2}/[A-P]{37}")) ? fingerprint(hash.str())
                                                                           : "";
}

}  // namespace

bool is_source(const Path& module) { return lower_case(module.extension().string()) == ".cl"; }

std::string export_as_own(std::string_view spirv, const std::string& symbol) {
  constexpr std::size_t kHeaderWords = 5;
  constexpr std::uint32_t kOpName = 5;
  constexpr std::uint32_t kOpDecorate = 71;
  constexpr std::uint32_t kLinkageAttributes = 41;
  if (word_at(spirv, 0) != 0x07230203) fail("the module's bytes are not in this machine's order");
  const std::string name = as_literal(symbol);
  std::string renamed(spirv.substr(0, kHeaderWords * kWord));
  for (spirv.remove_prefix(renamed.size()); !spirv.empty();) {
    const std::uint32_t opcode = word_at(spirv, 0) & 0xffff;
    std::string instruction(spirv.substr(0, (word_at(spirv, 0) >> 16) * kWord));
    spirv.remove_prefix(instruction.size());
    const bool is_linkage = opcode == kOpDecorate && word_at(instruction, 2) == kLinkageAttributes;
    const std::size_t at = (is_linkage ? 3 : 2) * kWord;
    if ((is_linkage || opcode == kOpName) && instruction.compare(at, name.size(), name) == 0) {
      instruction.replace(at, name.size(), as_literal(kOwnSymbol));
      const auto head = static_cast<std::uint32_t>(instruction.size() / kWord << 16 | opcode);
      std::memcpy(instruction.data(), &head, kWord);
    }
    renamed += instruction;
  }
  return renamed;
}

// The symbol is renamed a second time in case the module has made it a macro.
UserSource::UserSource(const Path& module, const std::string& symbol,
                       const std::string& build_options)
    : module_(module),
      symbol_(symbol),
      text_(fmt::format("{0}#line 1\n{1}\n\n{0}", linked_as_own(symbol),
                        source::without_byte_order_mark(read_file(module)))),
      folder_(open_folder_of(module)),
      options_(fmt::format("{} -I {}", build_options, folder_alias())) {}

UserSource::~UserSource() { close(folder_); }

std::string UserSource::folder_alias() const { return fmt::format("/proc/self/fd/{}", folder_); }

cl::Program UserSource::build(const Device& device, const std::string& callers) const {
  try {
    return build_source(device, text_ + callers, options_);
  } catch (const Error& error) {
    std::string log = error.what();
    if (log.find(kOwnSymbol) != std::string::npos &&
        log.find("error: conflicting") == std::string::npos) {
      fail("'{}' does not define '{}'", module_.string(), symbol_);
    }
    replace_all(log, folder_alias(), std::filesystem::absolute(module_).parent_path().string());
    fail("{}", log);
  }
}

std::string UserSource::compiled_fingerprint(const Device& device,
                                             const std::string& callers) const {
  std::string hash = compile_and_hash(device, text_ + callers, options_);
  if (hash.empty() || !platform_name(device.handle).starts_with("Portable")) return hash;
  // With its cache off, PoCL makes up a new hash each time.
  return hash == compile_and_hash(device, text_ + callers, options_) ? hash : "";
}

}  // namespace lastbit
