// What a subject on a device is, and how it is built. device_kernels.cpp runs it.
#include "subject/device_subject.hpp"

#include <utility>

#include "subject/user_code.hpp"
#include "support/fail.hpp"
#include "support/hash.hpp"
#include "support/pattern.hpp"

namespace lastbit {
namespace {

using Kind = Implementation::Kind;

std::string label_of(const Implementation& code) {
  if (code.kind == Kind::builtin) return "builtin";
  if (code.kind == Kind::library) return std::string(facts_of(code.profile).module);
  return (code.has_namesake ? code.module : code.module.filename()).string() + ":" + code.symbol;
}

// As in "float, int*". `space` qualifies a pointer.
std::string parameters_of(const Function& function, std::string_view type, std::string_view space) {
  constexpr std::array kParameters{"{0}", "{0}, {0}", "{0}, int", "{0}, {0}{1}*", "{0}, int{1}*"};
  return fmt::format(fmt::runtime(kParameters.at(static_cast<std::size_t>(function.shape))), type,
                     space);
}

}  // namespace

DeviceSubject::DeviceSubject(Device device, Implementation code)
    : device_(std::move(device)), code_(std::move(code)) {
  identity_ = {.label = label_of(code_),
               .route = "the runtime's own, from OpenCL C source",
               .build_options = code_.build_options,
               .device = device_name(device_.handle),
               .platform = platform_name(device_.handle),
               .driver = driver_version(device_.handle),
               .module_path = code_.module};
  if (code_.kind == Kind::builtin) return;
  file_ = code_.kind == Kind::library ? library_file(device_.handle, code_.profile) : code_.module;
  const Loading loading = is_source(file_) ? Loading::source : loading_for(device_.handle);
  identity_.route = fmt::format("{}: {}", file_.filename().string(), describe(loading));
  // The symbol is pasted into kernel source, so it must be nothing but a name.
  if (code_.kind == Kind::module && !Pattern("^[A-Za-z_][A-Za-z0-9_]*$").is_in(code_.symbol)) {
    fail("--symbol '{}' is not a C identifier", code_.symbol);
  }
}

std::string DeviceSubject::fingerprint() const {
  if (file_.empty()) return {};
  return hash_of(is_source(file_) ? with_included_files(file_, code_.build_options)
                                  : read_file(file_));
}

std::string DeviceSubject::why_it_lacks(const Target& target) const {
  if (target.format == kF64 && !has_double(device_.handle)) return "the device has no double";
  if (target.format == kF64 && code_.kind == Kind::library && code_.profile == Profile::nofp64) {
    return "the nofp64 module does not have it";
  }
  if (code_.kind != Kind::builtin) return {};
  if (!target.function->has_builtin() || target.format == kBf16)
    return "OpenCL has no such builtin";
  if (target.format == kF16 && !has_extension(device_.handle, "cl_khr_fp16")) {
    return "the device has no half (cl_khr_fp16)";
  }
  return {};
}

bool DeviceSubject::may_flush(const Target& target) const {
  if (target.format == kF16) {
    return code_.kind == Kind::builtin &&
           (device_.handle.getInfo<CL_DEVICE_HALF_FP_CONFIG>() & CL_FP_DENORM) == 0;
  }
  return target.format != kF64 &&
         (!has_subnormals(device_.handle) ||
          code_.build_options.find("-cl-denorms-are-zero") != std::string::npos);
}

bool DeviceSubject::has_vectors(const Target& target) const {
  return code_.kind != Kind::module && target.format != kBf16 &&
         (target.format != kF16 || has_extension(device_.handle, "cl_khr_fp16"));
}

// Checkpoints and shards hold the hash, so this caller must stay as it is.
std::optional<std::string> DeviceSubject::compiled_fingerprint(const Target& target) const {
  if (code_.kind != Kind::module || !is_source(code_.module)) return {};
  const std::string caller =
      fmt::format("{0} lastbit_caller({0} x, {0} y, int n) {{ return {1}; }}\n",
                  type_of(target.format), target.function->call(code_.symbol));
  return UserSource(code_.module, code_.symbol, code_.build_options)
      .compiled_fingerprint(device_, caller);
}

std::string_view DeviceSubject::type_of(const Format& format) const {
  if (format.width == 16) return code_.kind == Kind::builtin ? "half" : "ushort";
  return format == kF32 ? "float" : "double";
}

std::string DeviceSubject::call(const Target& target, int width) const {
  const Function& function = *target.function;
  const Format& format = target.format;
  const std::string lanes = width == 1 ? "" : fmt::to_string(width);
  const auto to = [&](std::string_view type) {
    return width == 1 ? fmt::format("({})", type) : fmt::format("convert_{}{}", type, width);
  };
  std::string callee = fmt::format("lb_{}", function.name);
  if (width == 1) callee += fmt::format("_{}", format.name);
  if (code_.kind == Kind::module) callee = is_source(code_.module) ? code_.symbol : kOwnSymbol;
  const std::string_view type = width != 1 && format == kF16 ? "half" : type_of(format);
  const char* word = std::array{"ushort", "uint", "ulong"}.at(format.width / 32);

  std::string result =
      fmt::format("{}(as_{}{}({}))", to("ulong"), word, lanes, target.result == 0 ? "first" : "y");
  // A sign is judged as the value -1, 0 or 1, and anything else as NaN.
  if (target.gives_int()) {
    result = fmt::format(
        "{0}(n) == 0 ? (ulong{1})0 : {0}(n) == 1 ? (ulong{1}){2}u : {0}(n) == -1 ? (ulong{1}){3}u "
        ": "
        "(ulong{1}){4}u",
        to("long"), lanes, format.encode(1), format.encode(-1), format.quiet_nan());
  }
  return fmt::format(
      "  {type}{w} x = as_{type}{w}({to_word}(x_bits)), y = as_{type}{w}({to_word}(y_bits));\n"
      "  int{w} n = as_int{w}({to_uint}(y_bits));\n"
      "  const {type}{w} first = as_{type}{w}({call});\n"
      "  const ulong{w} result_bits = {result};\n",
      fmt::arg("type", type), fmt::arg("w", lanes), fmt::arg("to_word", to(word)),
      fmt::arg("to_uint", to("uint")), fmt::arg("result", result),
      fmt::arg("call",
               code_.kind == Kind::builtin ? function.builtin_call() : function.call(callee)));
}

cl::Program DeviceSubject::build(std::span<const Target> targets,
                                 const std::string& kernels) const {
  const auto& [kind, profile, module, symbol, options, has_namesake] = code_;
  std::string source;
  for (const Target& target : targets) {
    const std::string_view type = type_of(target.format);
    if (type == "half") source += "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
    if (type == "double") source += "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n";
    // After a .cl module, this refuses a function of other types, and hides a builtin of the name.
    // From OpenCL C 2.0 on, a plain pointer would be generic.
    if (kind == Kind::module) {
      source += fmt::format("{} {}({});\n", type, is_source(module) ? symbol : kOwnSymbol,
                            parameters_of(*target.function, type, " __private"));
    }
    source += fmt::format(
        "static __attribute__((always_inline)) ulong {}_bits(ulong x_bits, ulong y_bits) {{\n"
        "{}  return result_bits;\n}}\n",
        kernel_name(target), call(target, 1));
  }
  source += kernels;
  if (kind == Kind::library) return build_with_library(device_, profile, source, options);
  if (kind == Kind::builtin) return build_source(device_, source, options);
  if (is_source(module)) {
    // The comment is for a runtime whose cache knows the source but not what it includes.
    return UserSource(module, symbol, options)
        .build(device_, fmt::format("{}// {}\n", source, fingerprint()));
  }
  const Target& target = targets.front();
  const std::string_view type = type_of(target.format);
  const UserSpirv spirv(module, symbol);
  const std::string needed = fmt::format("{}({})", type, parameters_of(*target.function, type, ""));
  if (spirv.signature != needed) {
    fail("'{}' is {}, but {} in {} needs {}", symbol, spirv.signature, target.function->name,
         target.format.name, needed);
  }
  const TemporaryFolder folder;
  const Path renamed = folder / (module.stem() += ".own.spv");
  write_file(renamed, spirv.bytes);
  return build_with_spirv(device_, renamed, source, options);
}

}  // namespace lastbit
