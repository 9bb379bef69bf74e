// A sampler that filters makes any kernel inexact that is given it.
#include <atomic>
#include <cstring>
#include <set>

#include "layer/layer.hpp"
#include "layer/report.hpp"
#include "support/locked.hpp"

namespace lastbit::layer {
namespace {

struct Filtering : std::set<const void*> {};
std::atomic<bool> has_filtering;  // Spares most programs the lock.

cl_sampler noted(const Layer& layer, cl_sampler sampler) {
  if (sampler != nullptr &&
      ask<cl_filter_mode>(layer.next.clGetSamplerInfo, sampler, CL_SAMPLER_FILTER_MODE) ==
          std::vector<cl_filter_mode>{CL_FILTER_LINEAR}) {
    Locked<Filtering>()->insert(sampler);
    has_filtering = true;
  }
  return sampler;
}

bool filters(size_t size, const void* value) {
  const void* sampler = nullptr;
  if (!has_filtering || size != sizeof sampler || value == nullptr) return false;
  std::memcpy(static_cast<void*>(&sampler), value, size);
  return Locked<Filtering>()->contains(sampler);
}

}  // namespace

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
    Locked<Filtering>()->erase(sampler);
  }
  return layer.next.clReleaseSampler(sampler);
}

cl_int set_kernel_arg(const Layer& layer, cl_kernel kernel, cl_uint index, size_t size,
                      const void* value) {
  const cl_int status = layer.next.clSetKernelArg(kernel, index, size, value);
  if (status == CL_SUCCESS && filters(size, value)) {
    Findings findings;
    findings.leave("CL_FILTER_LINEAR", kFilteringCause,
                   {ask_text(layer.next.clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME)});
    tell_left(findings);
  }
  return status;
}

}  // namespace lastbit::layer
