#include "layer/grey_images.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstring>
#include <map>
#include <optional>

#include "layer/report.hpp"
#include "support/locked.hpp"

namespace lastbit::layer {
namespace {

// Each order or type, and the one that it is stored as.
using Pair = std::pair<cl_uint, cl_uint>;
constexpr std::array kOrders{Pair{CL_INTENSITY, CL_A}, Pair{CL_LUMINANCE, CL_R}};
constexpr std::array kTypes{Pair{CL_FLOAT, CL_SIGNED_INT32}, Pair{CL_UNORM_INT16, CL_SIGNED_INT16},
                            Pair{CL_UNORM_INT8, CL_SIGNED_INT8}};

// The live ones, with the formats that the program sees.
struct GreyImages : std::map<const void*, cl_image_format> {};
std::atomic<bool> has_grey_images;  // Spares most programs the lock.

std::optional<cl_image_format> shown_format(const void* image) {
  if (!has_grey_images) return {};
  const Locked<GreyImages> images;
  return images->contains(image) ? std::optional(images->at(image)) : std::nullopt;
}

std::optional<cl_image_format> stored_format(const Layer& layer, cl_image_format shown) {
  const auto* order = std::ranges::find(kOrders, shown.image_channel_order, &Pair::first);
  const auto* type = std::ranges::find(kTypes, shown.image_channel_data_type, &Pair::first);
  if (!layer.settings.one_device || !layer.settings.strict || order == kOrders.end() ||
      type == kTypes.end()) {
    return {};
  }
  return cl_image_format{order->second, type->second};
}

// `create` takes a format, and the place for its status.
template <typename Create>
cl_mem create_in(const Layer& layer, const cl_image_format* format, cl_int* error, Create create) {
  if (cl_mem own = create(format, error); own != nullptr || format == nullptr) return own;
  const std::optional<cl_image_format> stored = stored_format(layer, *format);
  cl_mem image = stored ? create(&*stored, error) : nullptr;
  if (image == nullptr) return nullptr;
  Locked<GreyImages>()->insert_or_assign(image, *format);
  has_grey_images = true;
  layer.next.clSetMemObjectDestructorCallback(
      image, [](cl_mem gone, void*) { Locked<GreyImages>()->erase(gone); }, nullptr);
  return image;
}

cl_int stored_value(cl_channel_type type, float x) {
  if (type == CL_FLOAT) return std::bit_cast<cl_int>(x);
  const float scale = type == CL_UNORM_INT8 ? 255 : 65535;
  const auto code = std::lrint(std::fmin(std::fmax(x, 0.0F), 1.0F) * scale);
  return type == CL_UNORM_INT8 ? static_cast<std::int8_t>(code) : static_cast<std::int16_t>(code);
}

}  // namespace

bool refuses_grey_image(const Layer& layer, cl_kernel kernel, size_t size, const void* value) {
  if (!shown_format(handle_in(size, value)) || has_replaced(layer, kernel, kGreyImages))
    return false;
  tell(fmt::format(
      "stopped kernel {}: the device has no images of CL_INTENSITY or CL_LUMINANCE, and this "
      "program cannot read lastbit's; use CL_R, or give --real-device",
      ask_text(layer.next.clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME)));
  return true;
}

cl_mem create_image(const Layer& layer, cl_context context, cl_mem_flags flags,
                    const cl_image_format* format, const cl_image_desc* shape, void* host,
                    cl_int* error) {
  return create_in(layer, format, error, [&](const cl_image_format* as, cl_int* status) {
    return layer.next.clCreateImage(context, flags, as, shape, host, status);
  });
}

cl_mem create_image_with_properties(const Layer& layer, cl_context context,
                                    const cl_mem_properties* properties, cl_mem_flags flags,
                                    const cl_image_format* format, const cl_image_desc* shape,
                                    void* host, cl_int* error) {
  return create_in(layer, format, error, [&](const cl_image_format* as, cl_int* status) {
    return layer.next.clCreateImageWithProperties(context, properties, flags, as, shape, host,
                                                  status);
  });
}

cl_mem create_image_2d(const Layer& layer, cl_context context, cl_mem_flags flags,
                       const cl_image_format* format, size_t width, size_t height, size_t pitch,
                       void* host, cl_int* error) {
  return create_in(layer, format, error, [&](const cl_image_format* as, cl_int* status) {
    return layer.next.clCreateImage2D(context, flags, as, width, height, pitch, host, status);
  });
}

cl_mem create_image_3d(const Layer& layer, cl_context context, cl_mem_flags flags,
                       const cl_image_format* format, size_t width, size_t height, size_t depth,
                       size_t pitch, size_t slice_pitch, void* host, cl_int* error) {
  return create_in(layer, format, error, [&](const cl_image_format* as, cl_int* status) {
    return layer.next.clCreateImage3D(context, flags, as, width, height, depth, pitch, slice_pitch,
                                      host, status);
  });
}

cl_int get_image_info(const Layer& layer, cl_mem image, cl_image_info name, size_t room,
                      void* value, size_t* size) {
  const auto shown = name == CL_IMAGE_FORMAT ? shown_format(image) : std::nullopt;
  return shown ? answer(bytes_of(&*shown, 1), room, value, size)
               : layer.next.clGetImageInfo(image, name, room, value, size);
}

cl_int get_supported_image_formats(const Layer& layer, cl_context context, cl_mem_flags flags,
                                   cl_mem_object_type kind, cl_uint room, cl_image_format* formats,
                                   cl_uint* count) {
  const auto get = layer.next.clGetSupportedImageFormats;
  cl_uint own = 0;
  const cl_int status = get(context, flags, kind, room, formats, &own);
  if (status != CL_SUCCESS) return status;
  std::vector<cl_image_format> all(own);
  if (own != 0) get(context, flags, kind, own, all.data(), nullptr);
  const auto has = [&](cl_image_format wanted) {
    return std::ranges::any_of(
        all, [&](cl_image_format one) { return bytes_of(&one, 1) == bytes_of(&wanted, 1); });
  };
  for (const Pair& order : kOrders) {
    for (const Pair& type : kTypes) {
      const cl_image_format shown{order.first, type.first};
      const std::optional<cl_image_format> stored = stored_format(layer, shown);
      if (stored && has(*stored) && !has(shown)) all.push_back(shown);
    }
  }
  if (formats != nullptr) std::copy_n(all.begin(), std::min<size_t>(room, all.size()), formats);
  if (count != nullptr) *count = all.size();
  return status;
}

cl_int enqueue_fill_image(const Layer& layer, cl_command_queue queue, cl_mem image,
                          const void* colour, const size_t* origin, const size_t* region,
                          cl_uint count, const cl_event* before, cl_event* event) {
  std::array<cl_int, 4> stored{};
  if (const auto shown = shown_format(image); shown && colour != nullptr) {
    stored.fill(stored_value(shown->image_channel_data_type, *static_cast<const float*>(colour)));
    colour = stored.data();
  }
  return layer.next.clEnqueueFillImage(queue, image, colour, origin, region, count, before, event);
}

}  // namespace lastbit::layer
