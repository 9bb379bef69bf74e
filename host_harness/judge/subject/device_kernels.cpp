// The kernels that run a subject on its device.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "subject/device_subject.hpp"

namespace lastbit {
namespace {

// A fixed work-group size spares the runtime from compiling a kernel again for each count.
constexpr std::size_t kGroup = 256;

std::size_t padded(std::size_t count) { return (count + kGroup - 1) / kGroup * kGroup; }

// Launches `rows` times `count` work-items, each row filled up to whole work-groups.
template <typename... Arguments>
void launch(const cl::CommandQueue& queue, cl::Kernel& kernel, std::size_t count, std::size_t rows,
            const Arguments&... arguments) {
  const std::size_t largest =
      kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(queue.getInfo<CL_QUEUE_DEVICE>());
  cl_uint index = 0;
  (kernel.setArg(index++, arguments), ...);
  queue.enqueueNDRangeKernel(kernel, cl::NullRange, {padded(count), rows},
                             {std::min(kGroup, std::bit_floor(largest)), 1});
}

constexpr std::string_view kScalarKernel = R"(
kernel void {0}(global ulong* restrict out, global const ulong* x, global const ulong* y) {{
  const size_t i = get_global_id(0);
  out[i] = {0}_bits(x[i], {1});
}}
)";

// All widths share a kernel, as much of the time to compile one does not depend on its size. It
// runs in rows, because PoCL compiles a kernel again for a dimension of 2^16 or more.
constexpr std::string_view kVectorKernel = R"(
kernel void {0}_vectors(global ulong* restrict out, global const ulong* xs, global const ulong* ys,
                        uint width, uint vectors) {{
  const size_t i = get_global_id(1) * {1} + get_global_id(0);
  if (i >= vectors) return;
{2}}}
)";
constexpr std::string_view kVectorCase = R"(if (width == {0}) {{
  const ulong{0} x_bits = vload{0}(i, xs), y_bits = {1};
{2}  vstore{0}(result_bits, i, out);
}}
)";

// The device numbers the inputs itself, and only a few words a block come back.
constexpr std::string_view kNumberedKernel = R"(
kernel void {0}(global uint* results, uint first) {{
  const uint number = first + (uint)get_global_id(0);
  results[get_global_id(0)] = {0}_bits(number, number >> 16);
}}
)";

// Results per launch: enough to hide the launch, few enough to stay in a processor's cache.
constexpr std::size_t kSlice = 1 << 21;
constexpr std::size_t kResultsPerSum = 256;

// digest_of, in parts. A kernel of its own leaves the functions in plain scalar kernels, as users
// call them.
constexpr std::string_view kSumKernel = R"(
kernel void lastbit_sum(global ulong* sums, global const uint16* results, uint first,
                        uint magnitude_mask, uint quiet_nan) {
  const uint item = get_global_id(0);
  uint16 low = 0, high = 0;
  for (uint i = 16 * item; i < 16 * item + 16; ++i) {
    const uint16 number = first + 16 * i + (uint16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    uint16 h = (results[i] & magnitude_mask) >= quiet_nan ? (uint16)quiet_nan : results[i];
    h ^= number * 0x9e3779b9u;
    h = (h ^ (h >> 16)) * 0x85ebca6bu;
    h = (h ^ (h >> 13)) * 0xc2b2ae35u;
    h ^= h >> 16;
    low += h & 0xffffu;
    high += h >> 16;
  }
  const uint8 low8 = low.lo + low.hi, high8 = high.lo + high.hi;
  const uint4 low4 = low8.lo + low8.hi, high4 = high8.lo + high8.hi;
  sums[item] += (low4.x + low4.y + low4.z + low4.w) +
                ((ulong)(high4.x + high4.y + high4.z + high4.w) << 16);
}
)";

}  // namespace

std::string DeviceSubject::kernel_name(const Target& target) {
  return fmt::format("lastbit_{}_{}_{}", target.function->name, target.format.name, target.result);
}

void DeviceSubject::prepare(std::span<const Target> targets, const std::vector<int>& widths) {
  // On x86, Clang warns of each call with a vector wider than the processor's.
  std::string source = widths.empty() ? "" : "#pragma clang diagnostic ignored \"-Wpsabi\"\n";
  for (const Target& target : targets) {
    source += fmt::format(kScalarKernel, kernel_name(target), target.has_y() ? "y[i]" : "0");
    if (widths.empty() || !has_vectors(target)) continue;
    std::string cases;
    for (const int width : widths) {
      const std::string y = target.has_y() ? fmt::format("vload{}(i, ys)", width) : "0";
      cases += fmt::format(kVectorCase, width, y, call(target, width));
    }
    if (target.format == kF16) source += "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
    source += fmt::format(kVectorKernel, kernel_name(target), kGroup, cases);
  }
  program_ = build(targets, source);
}

Evaluator DeviceSubject::evaluator(const Target& target) const {
  return [this, name = kernel_name(target), queue = device_.new_queue(), room = std::size_t{0},
          buffers = std::array<cl::Buffer, 3>()](int width, auto x, auto y, auto results) mutable {
    // The last vector may reach past the inputs.
    if (const std::size_t bytes = padded(x.size() + kVectorWidths.back()) * sizeof(Bits);
        bytes > room) {
      room = bytes;
      for (cl::Buffer& buffer : buffers)
        buffer = cl::Buffer(device_.context, CL_MEM_READ_WRITE, room);
    }
    const auto& [out, xs, ys] = buffers;
    queue.enqueueWriteBuffer(xs, CL_FALSE, 0, x.size_bytes(), x.data());
    if (!y.empty()) queue.enqueueWriteBuffer(ys, CL_FALSE, 0, y.size_bytes(), y.data());
    cl::Kernel kernel(program_, (width == 1 ? name : name + "_vectors").c_str());
    if (width == 1) {
      launch(queue, kernel, x.size(), 1, out, xs, ys);
    } else {
      const cl_uint vectors = (x.size() + width - 1) / width;
      launch(queue, kernel, kGroup, padded(vectors) / kGroup, out, xs, ys, width, vectors);
    }
    queue.enqueueReadBuffer(out, CL_TRUE, 0, results.size_bytes(), results.data());
  };
}

Digester DeviceSubject::digester(std::span<const Target> targets) const {
  std::string source(kSumKernel);
  for (const Target& target : targets) source += fmt::format(kNumberedKernel, kernel_name(target));
  return [this, program = build(targets, source), queue = device_.new_queue(),
          results = cl::Buffer(device_.context, CL_MEM_READ_WRITE, kSlice * sizeof(cl_uint))](
             const Target& target, std::uint64_t first, std::uint64_t end, const ResultSink& sink) {
    const std::size_t slice = std::min<std::uint64_t>(kSlice, end - first);
    std::vector<cl_ulong> parts(slice / kResultsPerSum);
    const std::size_t bytes = std::span(parts).size_bytes();
    const cl::Buffer sums(device_.context, CL_MEM_COPY_HOST_PTR, bytes, parts.data());
    cl::Kernel compute(program, kernel_name(target).c_str());
    cl::Kernel sum(program, "lastbit_sum");
    const cl_uint magnitude_mask = target.format.sign_bit() - 1;
    const cl_uint quiet_nan = target.format.quiet_nan();
    for (; first < end; first += slice) {
      const cl_uint number = first;
      launch(queue, compute, slice, 1, results, number);
      launch(queue, sum, parts.size(), 1, sums, results, number, magnitude_mask, quiet_nan);
      if (!sink) continue;
      std::vector<cl_uint> words(slice);
      queue.enqueueReadBuffer(results, CL_TRUE, 0, std::span(words).size_bytes(), words.data());
      sink(first, std::vector<Bits>(words.begin(), words.end()));
    }
    queue.enqueueReadBuffer(sums, CL_TRUE, 0, bytes, parts.data());
    return std::reduce(parts.begin(), parts.end());
  };
}

}  // namespace lastbit
