#include "layer/samplers.hpp"

#include <atomic>
#include <map>
#include <optional>

#include "layer/grey_images.hpp"
#include "layer/report.hpp"
#include "support/locked.hpp"

namespace lastbit::layer {
namespace {

using source::Token;
using source::Tokens;

// The live samplers, with their flags as OpenCL C has them.
struct Samplers : std::map<const void*, cl_int> {};
std::atomic<bool> has_samplers;  // Spares most programs the lock.

constexpr cl_int kNearest = 0x10;
constexpr cl_int kLinear = 0x20;

cl_sampler noted(const Layer& layer, cl_sampler sampler) {
  if (sampler == nullptr) return nullptr;
  const auto property = [&](cl_sampler_info name) {
    return static_cast<cl_int>(ask<cl_uint>(layer.next.clGetSamplerInfo, sampler, name).at(0));
  };
  const cl_int flags = (property(CL_SAMPLER_NORMALIZED_COORDS) != CL_FALSE ? 1 : 0) |
                       2 * (property(CL_SAMPLER_ADDRESSING_MODE) - CL_ADDRESS_NONE) |
                       (property(CL_SAMPLER_FILTER_MODE) == CL_FILTER_LINEAR ? kLinear : kNearest);
  Locked<Samplers>()->insert_or_assign(sampler, flags);
  has_samplers = true;
  return sampler;
}

// None if it is no sampler.
std::optional<cl_int> flags_of(const void* sampler) {
  if (!has_samplers) return {};
  const Locked<Samplers> samplers;
  return samplers->contains(sampler) ? std::optional(samplers->at(sampler)) : std::nullopt;
}

// Those of one macro, or of all the code between the directives.
using Run = std::vector<const Token*>;

void add_edits(const Run& run, Names& declared, std::vector<Edit>& edits) {
  const auto at = [&](std::size_t i) {
    return i < run.size() ? std::string_view(run[i]->text) : "";
  };
  const auto is_constant = [&](std::size_t i) { return is_any(at(i), {"constant", "__constant"}); };
  for (std::size_t i = 0; i < run.size(); ++i) {
    if (at(i) != kSampler) continue;
    const std::size_t name = i + (at(i + 1) == "const" ? 2 : 1);
    std::size_t sign = name + 1;
    while (at(sign) == "##") sign += 2;
    declared.emplace(at(name));
    // The copy of another sampler need not be a constant.
    if (at(sign) != "=" || declared.contains(at(sign + 1)) || is_constant(i - 1) ||
        is_constant(i - 2)) {
      continue;
    }
    std::size_t last = sign;
    while (!is_any(at(last + 1), {";", ""})) ++last;
    edits.push_back({Tokens(run[i], 1), "lbi_begin_sampler_t"});
    if (name > i + 1) edits.push_back({Tokens(run[i + 1], 1)});
    if (last + 1 < run.size()) {
      edits.push_back({Tokens(run[last + 1], 1), " lbi_end_sampler_t;"});
    } else {
      edits.push_back({Tokens(run[last], 1), run[last]->text + " lbi_end_sampler_t"});
    }
    i = last;
  }
}

}  // namespace

std::vector<Edit> sampler_declarations(const std::vector<source::Line>& lines) {
  std::vector<Edit> edits;
  Names declared;
  Run code;
  for (const source::Line& line : lines) {
    Run macro;
    for (const Token& token : line.tokens) (line.is_directive() ? macro : code).push_back(&token);
    if (line.directive() == "define") add_edits(macro, declared, edits);
  }
  add_edits(code, declared, edits);
  std::ranges::sort(edits, {}, [](const Edit& edit) { return edit.tokens.front().begin; });
  return edits;
}

cl_sampler create_sampler(const Layer& layer, cl_context context, cl_bool normalised,
                          cl_addressing_mode addressing, cl_filter_mode filter, cl_int* error) {
  return noted(layer, layer.next.clCreateSampler(context, normalised, addressing, filter, error));
}

cl_sampler create_sampler_with_properties(const Layer& layer, cl_context context,
                                          const cl_sampler_properties* properties, cl_int* error) {
  return noted(layer, layer.next.clCreateSamplerWithProperties(context, properties, error));
}

cl_int release_sampler(const Layer& layer, cl_sampler sampler) {
  if (ask<cl_uint>(layer.next.clGetSamplerInfo, sampler, CL_SAMPLER_REFERENCE_COUNT) ==
      std::vector<cl_uint>{1}) {
    Locked<Samplers>()->erase(sampler);
  }
  return layer.next.clReleaseSampler(sampler);
}

cl_int set_kernel_arg(const Layer& layer, cl_kernel kernel, cl_uint index, size_t size,
                      const void* value) {
  if (refuses_grey_image(layer, kernel, size, value)) return CL_INVALID_ARG_VALUE;
  const std::optional<cl_int> flags = flags_of(handle_in(size, value));
  // This fails for a ulong that only happens to equal a sampler.
  if (flags && has_replaced(layer, kernel, kSampler) &&
      layer.next.clSetKernelArg(kernel, index, sizeof *flags, &*flags) == CL_SUCCESS) {
    return CL_SUCCESS;
  }
  const cl_int status = layer.next.clSetKernelArg(kernel, index, size, value);
  if (status == CL_SUCCESS && (flags.value_or(0) & kLinear) != 0) {
    Findings findings;
    findings.leave("CL_FILTER_LINEAR", kFilteringCause,
                   {ask_text(layer.next.clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME)});
    tell_left(findings);
  }
  return status;
}

cl_int get_kernel_arg_info(const Layer& layer, cl_kernel kernel, cl_uint index,
                           cl_kernel_arg_info name, size_t room, void* value, size_t* size) {
  const auto get = layer.next.clGetKernelArgInfo;
  if (name == CL_KERNEL_ARG_TYPE_NAME && ask_text(get, kernel, index, name) == "lbi_sampler") {
    return answer_text(std::string(kSampler), room, value, size);
  }
  return get(kernel, index, name, room, value, size);
}

}  // namespace lastbit::layer
