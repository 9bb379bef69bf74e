#include "runtime/program.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>
#include <vector>

#include "link/offline.hpp"
#include "spirv/library.hpp"
#include "spirv/validate.hpp"
#include "support/fail.hpp"
#include "support/locations.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace lastbit {
namespace {

void check_build(cl_int status, const Device& device, const cl::Program& program) {
  if (status == CL_SUCCESS) return;
  const std::string log =
      program() == nullptr ? "" : program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device.handle);
  fail(
      "the build failed on {} (OpenCL error {}). Check the module, its symbols and the build "
      "options. Build log:\n{}",
      device_name(device.handle), status, trim(log).empty() ? "(empty)" : trim(log));
}

cl::Program build(const Device& device, const cl::Program& program, const std::string& options) {
  cl_device_id id = device.handle();
  check_build(clBuildProgram(program(), 1, &id, options.c_str(), nullptr, nullptr), device,
              program);
  return program;
}

cl::Program compile(const Device& device, const cl::Program& program, const std::string& options) {
  cl_device_id id = device.handle();
  check_build(
      clCompileProgram(program(), 1, &id, options.c_str(), 0, nullptr, nullptr, nullptr, nullptr),
      device, program);
  return program;
}

// The file's bytes, if they are valid and the device can load them.
std::string read_spirv(const Device& device, const Path& module) {
  std::string spirv = read_file(module);
  validate_spirv(spirv, module);
  if (loading_for(device.handle) == Loading::source) {
    if (has_extension(device.handle, "cl_khr_spir")) {
      fail("{0} takes SPIR, and to make that from '{1}' needs clang-{2} and llvm-spirv-{2}.",
           device_name(device.handle), module.string(), llvm_version_of(device.handle));
    }
    fail("{} takes neither SPIR-V nor SPIR, so it cannot load '{}'. Give it OpenCL C source.",
         device_name(device.handle), module.string());
  }
  return spirv;
}

cl::Program from_il(const Device& device, const std::string& spirv) {
  cl_int status = CL_SUCCESS;
  cl::Program module(clCreateProgramWithIL(device.context(), spirv.data(), spirv.size(), &status));
  check_build(status, device, module);
  return module;
}

std::string object_of(const cl::Program& kernels) {
  std::string object;
  for (const auto& binary : kernels.getInfo<CL_PROGRAM_BINARIES>()) {
    object.append(binary.begin(), binary.end());
  }
  return object;
}

// Mesa compiles kernels to SPIR-V of whichever version they need, and links only modules of one.
std::string in_version_of(const cl::Program& kernels, std::string spirv) {
  constexpr std::size_t kMinor = 5;  // After the magic number, and a byte of 0.
  const std::string object = object_of(kernels);
  const std::size_t start = object.find(spirv.substr(0, kMinor));
  if (start != std::string::npos && start + kMinor < object.size() &&
      object.compare(start + kMinor + 1, 2, spirv, kMinor + 1, 2) == 0) {
    spirv[kMinor] = std::max(spirv[kMinor], object[start + kMinor]);
  }
  return spirv;
}

cl::Program link_as_il(const Device& device, const std::string& spirv, const cl::Program& kernels) {
  cl_int status = CL_SUCCESS;
  const cl::Program module = compile(device, from_il(device, in_version_of(kernels, spirv)), "");
  const std::vector<cl_program> parts{kernels(), module()};
  cl_device_id id = device.handle();
  cl::Program linked(
      clLinkProgram(device.context(), 1, &id, "", 2, parts.data(), nullptr, nullptr, &status));
  check_build(status, device, linked);
  return linked;
}

// The part of the library that compiled kernels name. A runtime reads all that it is given, for
// each build. One whose objects show no name gets the whole.
std::string part_for(const cl::Program& kernels, const Path& path, bool inlined) {
  std::string whole = read_file(path);
  const std::string object = object_of(kernels);
  try {
    const spirv::Library library(whole);
    std::vector<spirv::Id> used;
    for (const auto& [symbol, id] : library.module().exports()) {
      if (memmem(object.data(), object.size(), symbol.data(), symbol.size()) != nullptr)
        used.push_back(id);
    }
    return used.empty() ? whole : library.part(used, inlined);
  } catch (const Error& error) {
    fail("cannot read '{}': {}. Rebuild or reinstall lastbit.", path.string(), error.what());
  }
}

void translate_back(const Device& device, const Path& module, const Path& bitcode) {
  run_tool({llvm_tool("llvm-spirv", llvm_version_of(device.handle)), "-r",
            std::filesystem::absolute(module), "-o", bitcode},
           fmt::format("cannot translate '{}' back to bitcode", module.string()));
}

cl::Program build_spir(const Device& device, const Path& path, const std::string& options) {
  const std::string bitcode = read_file(path);
  const cl::Program::Binaries binaries{{bitcode.begin(), bitcode.end()}};
  return build(device, cl::Program(device.context, {device.handle}, binaries),
               "-x spir -spir-std=1.2 " + options);
}

// A SPIR binary is a whole program, so the kernels are compiled and linked on the host.
cl::Program link_as_spir(const Device& device, const Path& module, const std::string& source,
                         const std::string& options) {
  const TemporaryFolder folder;
  translate_back(device, module, folder / "module.bc");
  std::vector<std::string> flags{"-Xclang", "-disable-llvm-passes",
                                 "-Xclang", "-mlink-builtin-bitcode",
                                 "-Xclang", folder / "module.bc"};
  // SPIR has no generic address space, and the other two need one.
  std::string lacks =
      "-cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue";
  if (!has_extension(device.handle, "cl_khr_fp16")) lacks += ",-cl_khr_fp16";
  flags.insert(flags.end(), {"-Xclang", lacks});
  std::istringstream words(options);
  for (std::string word; words >> word;) flags.push_back(word);
  compile_to_bitcode(source, flags, folder / "all.bc", llvm_version_of(device.handle));
  return build_spir(device, folder / "all.bc", "");
}

}  // namespace

void validate_spirv(std::string_view bytes, const Path& origin) {
  const std::string problem = spirv::complaint_about(bytes);
  if (problem.empty()) return;
  fail("'{}' is not valid SPIR-V ({}). {}", origin.string(), problem, spirv::advice_for(bytes));
}

Profile best_profile(const cl::Device& device) {
  return profile_for(has_double(device),
                     (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0,
                     !lacks_fma(device_name(device)));
}

Path library_file(const cl::Device& device, Profile profile) {
  if (loading_for(device) == Loading::source) return module_file("lastbit.cl");
  return module_file(fmt::format("{}.spv", facts_of(profile).module));
}

cl::Program build_source(const Device& device, const std::string& source,
                         const std::string& options) {
  return build(device, cl::Program(device.context, source), options);
}

cl::Program build_spirv(const Device& device, const Path& module, const std::string& options) {
  const std::string spirv = read_spirv(device, module);
  if (loading_for(device.handle) == Loading::il) {
    return build(device, from_il(device, spirv), options);
  }
  const TemporaryFolder folder;
  translate_back(device, module, folder / "module.bc");
  return build_spir(device, folder / "module.bc", options);
}

cl::Program build_with_spirv(const Device& device, const Path& module, const std::string& source,
                             const std::string& options) {
  const std::string spirv = read_spirv(device, module);
  if (loading_for(device.handle) != Loading::il)
    return link_as_spir(device, module, source, options);
  return link_as_il(device, spirv, compile(device, cl::Program(device.context, source), options));
}

cl::Program build_with_library(const Device& device, Profile profile, const std::string& source,
                               const std::string& options, bool may_inline) {
  if (profile != Profile::nofp64 && profile != Profile::nofma && !has_double(device.handle)) {
    fail("{} has no double, which the {} module needs. Use --profile nofp64.",
         device_name(device.handle), facts_of(profile).name);
  }
  const Path library = library_file(device.handle, profile);
  const bool is_source = loading_for(device.handle) == Loading::source;
  const std::string whole = fmt::format("#define {}\n", facts_of(profile).macro) +
                            read_file(is_source ? library : module_file("lastbit-header.cl")) +
                            "\n#line 1\n" + source;
  if (is_source) return build_source(device, whole, options);
  if (loading_for(device.handle) != Loading::il)
    return build_with_spirv(device, library, whole, options);
  const cl::Program kernels = compile(device, cl::Program(device.context, whole), options);
  const bool inlined = may_inline && source.find("barrier") == std::string::npos &&
                       source.find("_group_") == std::string::npos;
  const std::string part = part_for(kernels, library, inlined);
  validate_spirv(part, library);
  return link_as_il(device, part, kernels);
}

}  // namespace lastbit
