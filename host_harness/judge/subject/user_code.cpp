#include "subject/user_code.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <regex>

#include "runtime/program.hpp"
#include "source/lines.hpp"
#include "source/options.hpp"
#include "spirv/type.hpp"
#include "support/fail.hpp"
#include "support/hash.hpp"
#include "support/lines.hpp"
#include "support/locations.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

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
  if (!binary.starts_with("poclbin")) return binary.empty() ? "" : hash_of(binary);
  // PoCL's object names a temporary file, but its header has a hash of the preprocessed source.
  const std::string header = binary.substr(0, 128);
  std::smatch hash;
  return std::regex_search(header, hash, std::regex("[A-P]{2}/[A-P]{37}")) ? hash_of(hash.str())
                                                                           : "";
}

std::string read_as_spirv(const Path& module) {
  const TemporaryFolder folder;
  const bool is_bitcode = lower_case(module.extension().string()) == ".bc";
  if (is_bitcode) {
    const std::string what = fmt::format(
        "cannot translate '{}' to SPIR-V. It must be spir64 bitcode from LLVM {} or older",
        module.string(), built_llvm_version());
    // The translator's debug information does not validate.
    const Path stripped = folder / "stripped.bc";
    run_tool({llvm_tool("opt"), "-strip-debug", std::filesystem::absolute(module), "-o", stripped},
             what);
    run_tool({llvm_tool("llvm-spirv"), stripped, "-o", folder / "module.spv"}, what);
  }
  std::string spirv = read_file(is_bitcode ? folder / "module.spv" : module);
  validate_spirv(spirv, module);
  return spirv;
}

}  // namespace

bool is_source(const Path& module) {
  const std::string extension = lower_case(module.extension().string());
  if (extension != ".spv" && extension != ".bc" && extension != ".cl") {
    fail("'{}' is not a .spv, .bc or .cl file", module.string());
  }
  return extension == ".cl";
}

std::string with_included_files(const Path& source, const std::string& build_options) {
  const std::vector<std::string> given = source::parse_options(build_options).folders;
  std::vector<Path> folders(given.begin(), given.end());
  folders.push_back(std::filesystem::absolute(source).parent_path());
  folders.emplace_back();
  std::vector<Path> files{std::filesystem::absolute(source)};
  std::string all;
  for (std::size_t next = 0; next < files.size(); ++next) {
    folders.back() = files[next].parent_path();
    std::string text = read_file(files[next]);
    all += text;
    replace_all(text, "/*", "/ *");  // The list has what is commented out too.
    for (const source::Line& line : source::read_lines(text)) {
      const auto name = line.includes() ? source::file_named(line.rest()) : std::nullopt;
      for (const Path& folder : folders) {
        if (!name || !std::filesystem::is_regular_file(folder / *name)) continue;
        Path file = std::filesystem::canonical(folder / *name);
        if (std::ranges::count(files, file) == 0) files.push_back(std::move(file));
      }
    }
  }
  return all;
}

UserSpirv::UserSpirv(const Path& file, const std::string& symbol) {
  const spirv::Module module(read_as_spirv(file));
  const auto found = module.exports().find(symbol);
  if (found == module.exports().end() ||
      module.definition(found->second).op != spv::Op::OpFunction) {
    fail("'{}' exports no function '{}'", file.string(), symbol);
  }
  std::vector<std::string> types;
  for (const spirv::Id type : module.signature(found->second))
    types.push_back(spirv::type_at(module, type).name());
  signature = fmt::format("{}({})", types[0], fmt::join(types.begin() + 1, types.end(), ", "));

  const spirv::Operands own = spirv::text_operands(kOwnSymbol);
  std::vector<spirv::Word> words = module.header().words();
  for (spirv::Instruction instruction : module.instructions()) {
    const bool is_linkage = instruction.decorates_with(spv::Decoration::LinkageAttributes);
    const int at = is_linkage ? 2 : 1;
    if ((is_linkage || instruction.op == spv::Op::OpName) && instruction.text(at) == symbol) {
      spirv::Operands& operands = instruction.operands;
      // A linkage's type follows its name.
      const auto rest =
          operands.erase(operands.begin() + at, operands.end() - (is_linkage ? 1 : 0));
      operands.insert(rest, own.begin(), own.end());
    }
    instruction.append_to(words);
  }
  bytes = spirv::bytes_of(words);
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
