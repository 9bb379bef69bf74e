// The one device that programs see, whichever they run on, so that they order their work alike.
// docs/using/one-device.md gives the reason for each answer.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "layer/layer.hpp"

namespace lastbit::layer {

using Sizes = std::array<size_t, 3>;

constexpr size_t kComputeUnits = 128;
constexpr size_t kWorkGroupSize = 256;
constexpr Sizes kWorkItemSizes{kWorkGroupSize, kWorkGroupSize, 64};
constexpr size_t kSubGroupSize = 32;

// Among the replaced, if a program's sub-groups have that size.
constexpr std::string_view kSizedSubGroups = "sub-group size";

// What goes in front of a source, and the macro that turns it on.
constexpr std::string_view kOneDeviceSwitch = "LBI_ONE_DEVICE";
constexpr std::string_view kOneDeviceMacros = R"(#ifdef LBI_ONE_DEVICE
#undef FP_FAST_FMAF
#undef FP_FAST_FMA
#undef FP_FAST_FMA_HALF
#define FP_FAST_FMAF 1
#define FP_FAST_FMA 1
#define FP_FAST_FMA_HALF 1
#endif
)";

// For a launch that has none. Nothing if the launch is faulty or empty.
std::optional<Sizes> local_size_for(const Layer& layer, cl_kernel kernel, cl_device_id device,
                                    std::span<const size_t> global);

}  // namespace lastbit::layer
