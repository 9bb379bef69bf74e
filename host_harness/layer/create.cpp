// The ways in which a program comes to be.
#include <fmt/ranges.h>

#include <algorithm>

#include "layer/layer.hpp"
#include "layer/programs.hpp"
#include "layer/report.hpp"
#include "layer/source_plan.hpp"
#include "layer/spirv_takeover.hpp"
#include "support/fail.hpp"

namespace lastbit::layer {
namespace {

Findings findings_of(const spirv::LinkReport& report, bool strict) {
  Findings findings;
  for (const auto& [name, types] : report.replaced) findings.replaced.insert(name);
  for (const auto& [cause, calls] : report.left_to_vendor) {
    for (const auto& [name, types] : calls) {
      const std::string call =
          types.empty() ? name : fmt::format("{} ({})", name, fmt::join(types, ", "));
      if (cause == spirv::kOrderCause) {
        findings.leave(call, cause + "; add in a fixed order instead");
      } else if (cause == spirv::kImageCause) {
        findings.leave(call, cause + "; read and write integers instead");
      } else if (strict) {
        findings.stop(call, cause + "; call another function");
      } else {
        findings.leave(call, kNotStrictCause);
      }
    }
  }
  return findings;
}

// Without a cause to stop, or if the user allows the vendor's maths, calls `create`.
template <typename Create>
cl_program create_if_admitted(const Layer& layer, Program program, cl_int refusal, cl_int* error,
                              Create create) {
  if (!refusal_for(layer.settings, program.findings).empty()) return no_program(refusal, error);
  cl_program handle = create();
  // Some runtimes make kernels of a binary that was never built.
  if (handle != nullptr && program.origin != Origin::spirv) tell_left(program.findings);
  programs::add(handle, std::move(program));
  return handle;
}

template <typename Create>
cl_program create_from_spirv(const Layer& layer, Create create, cl_context context, const void* il,
                             size_t length, cl_int* error) {
  if (il == nullptr || length == 0) return create(context, il, length, error);

  Program program{.origin = Origin::spirv, .given = {static_cast<const char*>(il), length}};
  const Abilities device = abilities_of(
      layer, ask<cl_device_id>(layer.next.clGetContextInfo, context, CL_CONTEXT_DEVICES));
  std::string module = program.given;
  try {
    spirv::Linked linked =
        spirv::link(module, layer.library.module(spirv::profile_to_link(device.profile, module)),
                    {.strict = layer.settings.strict,
                     .survives_barriers = !device.has_intel_cpu,
                     .masks_branches = device.has_intel_cpu});
    const Names taken = layer.settings.strict ? take_over(linked, layer.library) : Names();
    module = std::move(linked.module);
    program.findings = findings_of(linked.report, layer.settings.strict);
    program.findings.merge({taken, {}});
    if (linked.report.has_floats) audit_device(device, program.findings);
  } catch (const Error& refusal) {
    const std::string_view cause = refusal.what();
    program.findings.stop(kWholeProgram,
                          fmt::format("lastbit cannot link its SPIR-V ({}); give it as source",
                                      cause.substr(0, cause.find('\n'))));
  }
  return create_if_admitted(layer, std::move(program), CL_INVALID_VALUE, error,
                            [&] { return create(context, module.data(), module.size(), error); });
}

}  // namespace

bool is_unseen(const Layer& layer, cl_program program) {
  return program != nullptr && !programs::find(program) &&
         !ask<cl_context>(layer.next.clGetProgramInfo, program, CL_PROGRAM_CONTEXT).empty();
}

Findings unseen(const Names& kernels) {
  Findings findings;
  findings.stop(kWholeProgram,
                "it was made past the layer, or before that started; use `lastbit run`, and make "
                "it through an OpenCL loader",
                kernels);
  return findings;
}

cl_program create_from_text(const Layer& layer, cl_context context, const std::string& text,
                            cl_int* error) {
  const char* start = text.c_str();
  const size_t length = text.size();
  return layer.next.clCreateProgramWithSource(context, 1, &start, &length, error);
}

cl_program create_program_with_source(const Layer& layer, cl_context context, cl_uint count,
                                      const char** strings, const size_t* lengths, cl_int* error) {
  if (count == 0 || strings == nullptr ||
      std::find(strings, strings + count, nullptr) != strings + count) {
    return layer.next.clCreateProgramWithSource(context, count, strings, lengths, error);
  }
  Program program{.origin = Origin::source};
  for (cl_uint i = 0; i < count; ++i) {
    const bool has_length = lengths != nullptr && lengths[i] != 0;
    const std::string_view piece =
        has_length ? std::string_view(strings[i], lengths[i]) : strings[i];
    program.given += piece.substr(0, piece.find('\0'));
    std::ranges::remove_copy(piece, std::back_inserter(program.whole_source), '\0');
  }
  const std::string text = SourcePlan::usual_text(layer, program.given);
  cl_program handle = create_from_text(layer, context, text, error);
  programs::add(handle, std::move(program), hash_of(text));
  return handle;
}

cl_program create_program_with_il(const Layer& layer, cl_context context, const void* il,
                                  size_t length, cl_int* error) {
  return create_from_spirv(layer, layer.next.clCreateProgramWithIL, context, il, length, error);
}

cl_program create_program_with_il_khr(const Layer& layer, cl_context context, const void* il,
                                      size_t length, cl_int* error) {
  void* create = extension_function(layer, context, kCreateWithIlKhr);
  if (create == nullptr) return no_program(CL_INVALID_CONTEXT, error);
  return create_from_spirv(layer, reinterpret_cast<decltype(&clCreateProgramWithIL)>(create),
                           context, il, length, error);
}

cl_program create_program_with_binary(const Layer& layer, cl_context context, cl_uint count,
                                      const cl_device_id* devices, const size_t* lengths,
                                      const unsigned char** binaries, cl_int* statuses,
                                      cl_int* error) {
  const auto create = layer.next.clCreateProgramWithBinary;
  if (count == 0 || lengths == nullptr || binaries == nullptr ||
      std::find(binaries, binaries + count, nullptr) != binaries + count) {
    return create(context, count, devices, lengths, binaries, statuses, error);
  }
  if (std::find(lengths, lengths + count, 0) != lengths + count) {
    for (cl_uint i = 0; statuses != nullptr && i < count; ++i) {
      statuses[i] = lengths[i] == 0 ? CL_INVALID_VALUE : CL_SUCCESS;
    }
    return no_program(CL_INVALID_VALUE, error);
  }
  Program program{.origin = Origin::vendor_binary};
  std::vector<size_t> bare_lengths(lengths, lengths + count);
  std::vector<const unsigned char*> bare(binaries, binaries + count);
  for (cl_uint i = 0; i < count; ++i) {
    const auto unsealed = unseal({reinterpret_cast<const char*>(binaries[i]), lengths[i]});
    if (unsealed ? unsealed->fingerprint != layer.fingerprint : layer.settings.refuse_binaries) {
      tell(unsealed ? "refused a binary that another lastbit, or other settings, had made; build "
                      "its source, as a program with a cache does by itself"
                    : "refused a vendor's binary, which has the vendor's maths; build its source, "
                      "as a program with a cache does by itself, or give --allow-vendor");
      if (statuses != nullptr) std::fill_n(statuses, count, CL_INVALID_BINARY);
      return no_program(CL_INVALID_BINARY, error);
    }
    if (unsealed) {
      program.origin = Origin::sealed_binary;
      program.findings.merge(unsealed->findings);
      bare[i] = reinterpret_cast<const unsigned char*>(unsealed->binary.data());
      bare_lengths[i] = unsealed->binary.size();
    } else {
      program.findings.leave(kWholeProgram,
                             "it came as a vendor's binary; if a cache held it, empty the cache or "
                             "give --refuse-binaries");
    }
  }
  return create_if_admitted(layer, std::move(program), CL_INVALID_BINARY, error, [&] {
    return create(context, count, devices, bare_lengths.data(), bare.data(), statuses, error);
  });
}

cl_program create_program_with_built_in_kernels(const Layer& layer, cl_context context,
                                                cl_uint count, const cl_device_id* devices,
                                                const char* names, cl_int* error) {
  Program program{.origin = Origin::vendor_binary};
  if (names != nullptr) {
    program.findings.stop(kWholeProgram, "it is built into the device; write it in OpenCL C",
                          {names});
  }
  return create_if_admitted(layer, std::move(program), CL_INVALID_VALUE, error, [&] {
    return layer.next.clCreateProgramWithBuiltInKernels(context, count, devices, names, error);
  });
}

}  // namespace lastbit::layer
