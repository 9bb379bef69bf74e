// Fresh memory holds whatever the runtime left there, which would make any two traces differ. So
// it starts as zeros.
#include "layer/trace/memory.hpp"

#include <cstdlib>
#include <map>
#include <memory>
#include <span>

#include "layer/trace/command.hpp"
#include "layer/trace/digest.hpp"
#include "support/locked.hpp"

namespace lastbit::layer::trace {
namespace {

struct Memories : std::map<const void*, Memory> {
  std::uint64_t made = 0;
};

constexpr cl_mem_flags kUnreadable = CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY;

void forget_memory(const void* handle) {
  Locked<Memories>()->erase(handle);
  end_hold_up(handle);
}

Region add_memory(const Layer& layer, Memory memory, cl_mem parent) {
  const std::optional<Region> outer = whole_of(parent);
  if (memory.kind != Memory::Kind::svm) {
    layer.next.clSetMemObjectDestructorCallback(
        static_cast<cl_mem>(memory.handle), [](cl_mem gone, void*) { forget_memory(gone); },
        nullptr);
  }
  const Locked<Memories> memories;
  memory.is_part = outer.has_value();
  memory.number = outer ? outer->memory.number : ++memories->made;
  if (outer) {
    const bool has_own_access = (memory.switched & kUnreadable) != 0;
    memory.switched |= outer->memory.switched & ~(has_own_access ? kUnreadable : 0);
  }
  memories->insert_or_assign(memory.handle, memory);
  return {memory, {}, memory.extent};
}

// `create` takes flags and the host's data. The memory that it makes can be read by the trace, and
// starts as zeros if it would have held anything. `bytes` is at least its size, or 0 for a part.
template <typename Create>
std::pair<cl_mem, cl_mem_flags> readable(cl_mem_flags flags, void* host, size_t bytes,
                                         Create create) {
  const bool is_fresh =
      bytes != 0 && host == nullptr && (flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)) == 0;
  // The system maps these zeros as they are read, so they take no room.
  const std::unique_ptr<void, decltype(&std::free)> zeros(
      is_fresh ? std::calloc(bytes, 1) : nullptr, std::free);
  const cl_mem_flags switched = (flags & kUnreadable) | (zeros ? CL_MEM_COPY_HOST_PTR : 0);
  cl_mem made = create(flags ^ switched, zeros ? zeros.get() : host);
  if (made != nullptr || switched == 0) return {made, switched};
  return {create(flags, host), 0};
}

// From the host's copy: to read the device's would fix the contents earlier than the program does.
void record_start(const Layer& layer, const char* call, const Region& region, const void* host) {
  if (host == nullptr) return;
  const auto [width, height, depth] = region.extent;
  const size_t row = width * region.memory.pixel_bytes;
  const size_t row_pitch = std::max(region.row_pitch, row);
  const size_t slice_pitch = std::max(region.slice_pitch, row_pitch * height);
  Digest digest(region.memory.type);
  for (size_t y = 0; y < height * depth; ++y) {
    digest.add(
        {static_cast<const char*>(host) + y / height * slice_pitch + y % height * row_pitch, row});
  }
  Json fields = region.fields();
  fields["after"] = digest.text();
  record(layer, "write", {{"call", call}, {"arguments", Json::array({fields})}});
}

template <typename Create>
cl_mem buffer_from(const Layer& layer, cl_mem_flags flags, size_t bytes, void* host,
                   Create create) {
  const auto [made, switched] = readable(flags, host, bytes, create);
  if (made == nullptr) return nullptr;
  const Memory memory{
      .kind = Memory::Kind::buffer, .handle = made, .extent = {bytes, 1, 1}, .switched = switched};
  record_start(layer, "clCreateBuffer", add_memory(layer, memory, nullptr), host);
  return made;
}

// Empty for those that are packed.
std::string channel_type(cl_channel_type type) {
  switch (type) {
    case CL_FLOAT:
      return "float";
    case CL_HALF_FLOAT:
      return "half";
    case CL_SNORM_INT8:
    case CL_SIGNED_INT8:
      return "char";
    case CL_UNORM_INT8:
    case CL_UNSIGNED_INT8:
      return "uchar";
    case CL_SNORM_INT16:
    case CL_SIGNED_INT16:
      return "short";
    case CL_UNORM_INT16:
    case CL_UNSIGNED_INT16:
      return "ushort";
    case CL_SIGNED_INT32:
      return "int";
    case CL_UNSIGNED_INT32:
      return "uint";
    default:
      return "";
  }
}

Triple extent_of(const cl_image_desc& image) {
  switch (image.image_type) {
    case CL_MEM_OBJECT_IMAGE1D_ARRAY:
      return {image.image_width, image.image_array_size, 1};
    case CL_MEM_OBJECT_IMAGE2D:
      return {image.image_width, image.image_height, 1};
    case CL_MEM_OBJECT_IMAGE2D_ARRAY:
      return {image.image_width, image.image_height, image.image_array_size};
    case CL_MEM_OBJECT_IMAGE3D:
      return {image.image_width, image.image_height, image.image_depth};
    default:
      return {image.image_width, 1, 1};
  }
}

template <typename Create>
cl_mem image_from(const Layer& layer, cl_mem_flags flags, const cl_image_format* format,
                  const cl_image_desc* image, void* host, Create create) {
  if (format == nullptr || image == nullptr) return create(flags, host);
  const Triple extent = extent_of(*image);
  const bool is_plain = image->buffer == nullptr && image->num_mip_levels == 0 &&
                        image->image_row_pitch == 0 && image->image_slice_pitch == 0;
  const size_t most = extent[0] * extent[1] * extent[2] * sizeof(cl_float4);
  const auto [made, switched] = readable(flags, host, is_plain ? most : 0, create);
  if (made == nullptr) return nullptr;
  const Memory memory{
      .kind = Memory::Kind::image,
      .handle = made,
      .extent = extent,
      .pixel_bytes = ask_one<size_t>(layer.next.clGetImageInfo, made, CL_IMAGE_ELEMENT_SIZE),
      .type = channel_type(format->image_channel_data_type),
      .switched = switched};
  Region region = add_memory(layer, memory, image->buffer);
  region.row_pitch = image->image_row_pitch;
  region.slice_pitch = image->image_slice_pitch;
  if (image->image_type == CL_MEM_OBJECT_IMAGE1D_ARRAY) {
    region.row_pitch = std::max(region.row_pitch, region.slice_pitch);
  }
  record_start(layer, "clCreateImage", region, host);
  return made;
}

cl_image_desc described(cl_mem_object_type type, Triple extent, size_t row_pitch,
                        size_t slice_pitch) {
  cl_image_desc image{};
  image.image_type = type;
  image.image_width = extent[0];
  image.image_height = extent[1];
  image.image_depth = extent[2];
  image.image_row_pitch = row_pitch;
  image.image_slice_pitch = slice_pitch;
  return image;
}

}  // namespace

Json Region::fields() const {
  Json fields{{"memory", memory.number}, {"bytes", bytes()}};
  if (memory.is_part || extent != memory.extent) fields["origin"] = origin;
  if (memory.kind == Memory::Kind::image) fields["channels"] = memory.type;
  return fields;
}

std::optional<Region> whole_of(const void* handle) {
  const Locked<Memories> memories;
  auto found = memories->upper_bound(handle);
  if (found == memories->begin()) return {};
  const Memory& memory = (--found)->second;
  const size_t reach = memory.kind == Memory::Kind::svm ? memory.extent[0] : 1;
  const auto address = [](const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
  };
  if (address(handle) - address(memory.handle) >= reach) return {};
  return Region{memory, {}, memory.extent};
}

std::optional<Region> box_of(cl_mem memory, const size_t* origin, const size_t* extent,
                             size_t row_pitch, size_t slice_pitch) {
  const std::optional<Region> whole = whole_of(memory);
  if (!whole || origin == nullptr || extent == nullptr) return {};
  const Region box{whole->memory,
                   {origin[0], origin[1], origin[2]},
                   {extent[0], extent[1], extent[2]},
                   row_pitch,
                   slice_pitch};
  return box.bytes() <= whole->bytes() ? std::optional(box) : std::nullopt;
}

std::optional<Region> range_of(cl_mem buffer, size_t offset, size_t bytes) {
  return box_of(buffer, Triple{offset, 0, 0}.data(), Triple{bytes, 1, 1}.data());
}

std::optional<Region> svm_range(const void* address, size_t bytes) {
  const std::optional<Region> whole = whole_of(address);
  if (!whole || whole->memory.kind != Memory::Kind::svm) return {};
  const size_t offset =
      static_cast<const char*>(address) - static_cast<char*>(whole->memory.handle);
  return Region{whole->memory, {offset, 0, 0}, {std::min(bytes, whole->bytes() - offset), 1, 1}};
}

void note_type(const Memory& memory, const std::string& type) {
  const Locked<Memories> memories;
  if (memories->contains(memory.handle)) memories->at(memory.handle).type = type;
}

cl_mem new_buffer(const Layer& layer, cl_context context, cl_mem_flags flags, size_t bytes,
                  void* host, cl_int* error) {
  return buffer_from(layer, flags, bytes, host, [&](cl_mem_flags given, void* data) {
    return untraced<&Calls::clCreateBuffer>(layer, context, given, bytes, data, error);
  });
}

cl_mem new_buffer_with_properties(const Layer& layer, cl_context context,
                                  const cl_mem_properties* properties, cl_mem_flags flags,
                                  size_t bytes, void* host, cl_int* error) {
  return buffer_from(layer, flags, bytes, host, [&](cl_mem_flags given, void* data) {
    return untraced<&Calls::clCreateBufferWithProperties>(layer, context, properties, given, bytes,
                                                          data, error);
  });
}

cl_mem new_sub_buffer(const Layer& layer, cl_mem buffer, cl_mem_flags flags,
                      cl_buffer_create_type type, const void* place, cl_int* error) {
  const auto [made, switched] = readable(flags, nullptr, 0, [&](cl_mem_flags given, void*) {
    return untraced<&Calls::clCreateSubBuffer>(layer, buffer, given, type, place, error);
  });
  if (made == nullptr) return nullptr;
  const auto bytes = ask_one<size_t>(layer.next.clGetMemObjectInfo, made, CL_MEM_SIZE);
  add_memory(
      layer,
      {.kind = Memory::Kind::buffer, .handle = made, .extent = {bytes, 1, 1}, .switched = switched},
      buffer);
  return made;
}

cl_mem new_image(const Layer& layer, cl_context context, cl_mem_flags flags,
                 const cl_image_format* format, const cl_image_desc* image, void* host,
                 cl_int* error) {
  return image_from(layer, flags, format, image, host, [&](cl_mem_flags given, void* data) {
    return untraced<&Calls::clCreateImage>(layer, context, given, format, image, data, error);
  });
}

cl_mem new_image_with_properties(const Layer& layer, cl_context context,
                                 const cl_mem_properties* properties, cl_mem_flags flags,
                                 const cl_image_format* format, const cl_image_desc* image,
                                 void* host, cl_int* error) {
  return image_from(layer, flags, format, image, host, [&](cl_mem_flags given, void* data) {
    return untraced<&Calls::clCreateImageWithProperties>(layer, context, properties, given, format,
                                                         image, data, error);
  });
}

cl_mem new_image_2d(const Layer& layer, cl_context context, cl_mem_flags flags,
                    const cl_image_format* format, size_t width, size_t height, size_t row_pitch,
                    void* host, cl_int* error) {
  const cl_image_desc image = described(CL_MEM_OBJECT_IMAGE2D, {width, height, 1}, row_pitch, 0);
  return image_from(layer, flags, format, &image, host, [&](cl_mem_flags given, void* data) {
    return untraced<&Calls::clCreateImage2D>(layer, context, given, format, width, height,
                                             row_pitch, data, error);
  });
}

cl_mem new_image_3d(const Layer& layer, cl_context context, cl_mem_flags flags,
                    const cl_image_format* format, size_t width, size_t height, size_t depth,
                    size_t row_pitch, size_t slice_pitch, void* host, cl_int* error) {
  const cl_image_desc image =
      described(CL_MEM_OBJECT_IMAGE3D, {width, height, depth}, row_pitch, slice_pitch);
  return image_from(layer, flags, format, &image, host, [&](cl_mem_flags given, void* data) {
    return untraced<&Calls::clCreateImage3D>(layer, context, given, format, width, height, depth,
                                             row_pitch, slice_pitch, data, error);
  });
}

cl_int memory_info(const Layer& layer, cl_mem memory, cl_mem_info name, size_t room, void* value,
                   size_t* size) {
  const cl_int status =
      untraced<&Calls::clGetMemObjectInfo>(layer, memory, name, room, value, size);
  if (status != CL_SUCCESS || name != CL_MEM_FLAGS || value == nullptr) return status;
  if (const std::optional<Region> whole = whole_of(memory)) {
    auto& flags = *static_cast<cl_mem_flags*>(value);
    const cl_mem_flags switched = whole->memory.switched;
    flags = (flags & ~switched) | (switched & kUnreadable);
  }
  return status;
}

void* new_svm(const Layer& layer, cl_context context, cl_svm_mem_flags flags, size_t bytes,
              cl_uint alignment) {
  void* made = untraced<&Calls::clSVMAlloc>(layer, context, flags, bytes, alignment);
  if (made == nullptr) return nullptr;
  add_memory(layer, {.kind = Memory::Kind::svm, .handle = made, .extent = {bytes, 1, 1}}, nullptr);
  // A kernel may wait there for a word from the host.
  if ((flags & CL_MEM_SVM_ATOMICS) != 0) begin_hold_up(made);
  const auto devices = ask<cl_device_id>(layer.next.clGetContextInfo, context, CL_CONTEXT_DEVICES);
  if (const Queue queue = own_queue(layer, context, devices.at(0))) {
    const char zero = 0;
    layer.next.clEnqueueSVMMemFill(queue.get(), made, &zero, 1, bytes, 0, nullptr, nullptr);
    layer.next.clFinish(queue.get());
  }
  return made;
}

void free_svm(const Layer& layer, cl_context context, void* address) {
  forget_memory(address);
  untraced<&Calls::clSVMFree>(layer, context, address);
}

cl_int enqueue_free_svm(const Layer& layer, cl_command_queue queue, cl_uint count, void** addresses,
                        void(CL_CALLBACK* release)(cl_command_queue, cl_uint, void**, void*),
                        void* data, cl_uint wait_count, const cl_event* waits, cl_event* event) {
  // A function of the program's may keep them for later, or call clSVMFree.
  if (release == nullptr && addresses != nullptr) {
    std::ranges::for_each(std::span(addresses, count), forget_memory);
  }
  return untraced<&Calls::clEnqueueSVMFree>(layer, queue, count, addresses, release, data,
                                            wait_count, waits, event);
}

}  // namespace lastbit::layer::trace
