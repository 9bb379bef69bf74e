// Reads, writes, fills, copies and maps. Each has a region that it takes from, one that it changes,
// or both, and the trace reads them from the device, whatever their layout on the host.
#include <map>

#include "layer/trace/command.hpp"
#include "support/locked.hpp"

namespace lastbit::layer::trace {
namespace {

struct Transfer {
  const char* call;
  std::optional<Region> from = {};
  std::optional<Region> to = {};
};

cl_int record_transfer(const Layer& layer, const Transfer& transfer, const Order& order,
                       const std::function<cl_int(cl_event*)>& enqueue) {
  if (!transfer.from && !transfer.to) return enqueue(order.event);
  Command command(layer, order);
  Json regions = Json::array();
  const auto add = [&](const std::optional<Region>& region, const char* when) {
    if (region) regions.emplace_back(region->fields())[when] = command.contents(*region);
  };
  add(transfer.from, "before");
  if (const cl_int status = command.run(enqueue); status != CL_SUCCESS) return status;
  add(transfer.to, "after");
  const char* one_way = transfer.from ? "read" : "write";
  record(layer, regions.size() == 2 ? "copy" : one_way,
         {{"call", transfer.call}, {"arguments", regions}});
  return CL_SUCCESS;
}

// `arguments` are those between the queue and the wait list.
template <auto call, typename... Arguments>
cl_int traced(const Layer& layer, const Transfer& transfer, const Order& order,
              Arguments... arguments) {
  return record_transfer(layer, transfer, order, [&](cl_event* event) {
    return untraced<call>(layer, order.queue, arguments..., order.wait_count, order.waits, event);
  });
}

// By memory and address. The region is none if the host only reads it.
struct Mappings : std::multimap<std::pair<const void*, const void*>, std::optional<Region>> {};

// What is mapped for reading is read at once, and what is mapped for writing is written when it is
// unmapped. `enqueue` sets the address.
cl_int record_map(const Layer& layer, const char* call, const std::optional<Region>& region,
                  cl_map_flags flags, const Order& order, cl_mem memory, void* const& address,
                  const std::function<cl_int(cl_event*)>& enqueue) {
  const bool reads = flags == 0 || (flags & CL_MAP_READ) != 0;
  const cl_int status =
      record_transfer(layer, {call, reads ? region : std::nullopt}, order, enqueue);
  if (status == CL_SUCCESS) {
    Locked<Mappings>()->emplace(std::pair(memory, address),
                                flags == CL_MAP_READ ? std::nullopt : region);
  }
  return status;
}

template <auto call, typename... Arguments>
void* traced_map(const Layer& layer, const char* name, const std::optional<Region>& region,
                 const Order& order, cl_int* error, cl_mem memory, cl_bool blocks,
                 cl_map_flags flags, Arguments... arguments) {
  void* address = nullptr;
  const cl_int status =
      record_map(layer, name, region, flags, order, memory, address, [&](cl_event* event) {
        cl_int outcome = CL_SUCCESS;
        address = untraced<call>(layer, order.queue, memory, blocks, flags, arguments...,
                                 order.wait_count, order.waits, event, &outcome);
        return outcome;
      });
  if (error != nullptr) *error = status;
  return address;
}

std::optional<Region> unmapped(cl_mem memory, const void* address) {
  const auto mapping = Locked<Mappings>()->extract({memory, address});
  return mapping ? mapping.mapped() : std::nullopt;
}

}  // namespace

cl_int read_buffer(const Layer& layer, cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                   size_t offset, size_t bytes, void* host, cl_uint count, const cl_event* waits,
                   cl_event* event) {
  return traced<&Calls::clEnqueueReadBuffer>(
      layer, {"clEnqueueReadBuffer", range_of(buffer, offset, bytes)}, {queue, count, waits, event},
      buffer, blocks, offset, bytes, host);
}

cl_int write_buffer(const Layer& layer, cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                    size_t offset, size_t bytes, const void* host, cl_uint count,
                    const cl_event* waits, cl_event* event) {
  return traced<&Calls::clEnqueueWriteBuffer>(
      layer, {"clEnqueueWriteBuffer", {}, range_of(buffer, offset, bytes)},
      {queue, count, waits, event}, buffer, blocks, offset, bytes, host);
}

cl_int read_rectangle(const Layer& layer, cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                      const size_t* origin, const size_t* host_origin, const size_t* extent,
                      size_t row_pitch, size_t slice_pitch, size_t host_row_pitch,
                      size_t host_slice_pitch, void* host, cl_uint count, const cl_event* waits,
                      cl_event* event) {
  return traced<&Calls::clEnqueueReadBufferRect>(
      layer, {"clEnqueueReadBufferRect", box_of(buffer, origin, extent, row_pitch, slice_pitch)},
      {queue, count, waits, event}, buffer, blocks, origin, host_origin, extent, row_pitch,
      slice_pitch, host_row_pitch, host_slice_pitch, host);
}

cl_int write_rectangle(const Layer& layer, cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                       const size_t* origin, const size_t* host_origin, const size_t* extent,
                       size_t row_pitch, size_t slice_pitch, size_t host_row_pitch,
                       size_t host_slice_pitch, const void* host, cl_uint count,
                       const cl_event* waits, cl_event* event) {
  return traced<&Calls::clEnqueueWriteBufferRect>(
      layer,
      {"clEnqueueWriteBufferRect", {}, box_of(buffer, origin, extent, row_pitch, slice_pitch)},
      {queue, count, waits, event}, buffer, blocks, origin, host_origin, extent, row_pitch,
      slice_pitch, host_row_pitch, host_slice_pitch, host);
}

cl_int read_image(const Layer& layer, cl_command_queue queue, cl_mem image, cl_bool blocks,
                  const size_t* origin, const size_t* extent, size_t row_pitch, size_t slice_pitch,
                  void* host, cl_uint count, const cl_event* waits, cl_event* event) {
  return traced<&Calls::clEnqueueReadImage>(
      layer, {"clEnqueueReadImage", box_of(image, origin, extent)}, {queue, count, waits, event},
      image, blocks, origin, extent, row_pitch, slice_pitch, host);
}

cl_int write_image(const Layer& layer, cl_command_queue queue, cl_mem image, cl_bool blocks,
                   const size_t* origin, const size_t* extent, size_t row_pitch, size_t slice_pitch,
                   const void* host, cl_uint count, const cl_event* waits, cl_event* event) {
  return traced<&Calls::clEnqueueWriteImage>(
      layer, {"clEnqueueWriteImage", {}, box_of(image, origin, extent)},
      {queue, count, waits, event}, image, blocks, origin, extent, row_pitch, slice_pitch, host);
}

cl_int fill_buffer(const Layer& layer, cl_command_queue queue, cl_mem buffer, const void* pattern,
                   size_t pattern_bytes, size_t offset, size_t bytes, cl_uint count,
                   const cl_event* waits, cl_event* event) {
  return traced<&Calls::clEnqueueFillBuffer>(
      layer, {"clEnqueueFillBuffer", {}, range_of(buffer, offset, bytes)},
      {queue, count, waits, event}, buffer, pattern, pattern_bytes, offset, bytes);
}

cl_int fill_image(const Layer& layer, cl_command_queue queue, cl_mem image, const void* colour,
                  const size_t* origin, const size_t* extent, cl_uint count, const cl_event* waits,
                  cl_event* event) {
  return traced<&Calls::clEnqueueFillImage>(
      layer, {"clEnqueueFillImage", {}, box_of(image, origin, extent)},
      {queue, count, waits, event}, image, colour, origin, extent);
}

cl_int fill_svm(const Layer& layer, cl_command_queue queue, void* address, const void* pattern,
                size_t pattern_bytes, size_t bytes, cl_uint count, const cl_event* waits,
                cl_event* event) {
  return traced<&Calls::clEnqueueSVMMemFill>(
      layer, {"clEnqueueSVMMemFill", {}, svm_range(address, bytes)}, {queue, count, waits, event},
      address, pattern, pattern_bytes, bytes);
}

cl_int copy_buffer(const Layer& layer, cl_command_queue queue, cl_mem from, cl_mem to,
                   size_t from_offset, size_t to_offset, size_t bytes, cl_uint count,
                   const cl_event* waits, cl_event* event) {
  return traced<&Calls::clEnqueueCopyBuffer>(
      layer,
      {"clEnqueueCopyBuffer", range_of(from, from_offset, bytes), range_of(to, to_offset, bytes)},
      {queue, count, waits, event}, from, to, from_offset, to_offset, bytes);
}

cl_int copy_rectangle(const Layer& layer, cl_command_queue queue, cl_mem from, cl_mem to,
                      const size_t* from_origin, const size_t* to_origin, const size_t* extent,
                      size_t from_row, size_t from_slice, size_t to_row, size_t to_slice,
                      cl_uint count, const cl_event* waits, cl_event* event) {
  return traced<&Calls::clEnqueueCopyBufferRect>(
      layer,
      {"clEnqueueCopyBufferRect", box_of(from, from_origin, extent, from_row, from_slice),
       box_of(to, to_origin, extent, to_row, to_slice)},
      {queue, count, waits, event}, from, to, from_origin, to_origin, extent, from_row, from_slice,
      to_row, to_slice);
}

cl_int copy_image(const Layer& layer, cl_command_queue queue, cl_mem from, cl_mem to,
                  const size_t* from_origin, const size_t* to_origin, const size_t* extent,
                  cl_uint count, const cl_event* waits, cl_event* event) {
  return traced<&Calls::clEnqueueCopyImage>(
      layer,
      {"clEnqueueCopyImage", box_of(from, from_origin, extent), box_of(to, to_origin, extent)},
      {queue, count, waits, event}, from, to, from_origin, to_origin, extent);
}

cl_int copy_image_to_buffer(const Layer& layer, cl_command_queue queue, cl_mem image, cl_mem buffer,
                            const size_t* origin, const size_t* extent, size_t offset,
                            cl_uint count, const cl_event* waits, cl_event* event) {
  const std::optional<Region> box = box_of(image, origin, extent);
  return traced<&Calls::clEnqueueCopyImageToBuffer>(
      layer, {"clEnqueueCopyImageToBuffer", box, range_of(buffer, offset, box ? box->bytes() : 0)},
      {queue, count, waits, event}, image, buffer, origin, extent, offset);
}

cl_int copy_buffer_to_image(const Layer& layer, cl_command_queue queue, cl_mem buffer, cl_mem image,
                            size_t offset, const size_t* origin, const size_t* extent,
                            cl_uint count, const cl_event* waits, cl_event* event) {
  const std::optional<Region> box = box_of(image, origin, extent);
  return traced<&Calls::clEnqueueCopyBufferToImage>(
      layer, {"clEnqueueCopyBufferToImage", range_of(buffer, offset, box ? box->bytes() : 0), box},
      {queue, count, waits, event}, buffer, image, offset, origin, extent);
}

cl_int copy_svm(const Layer& layer, cl_command_queue queue, cl_bool blocks, void* to,
                const void* from, size_t bytes, cl_uint count, const cl_event* waits,
                cl_event* event) {
  return traced<&Calls::clEnqueueSVMMemcpy>(
      layer, {"clEnqueueSVMMemcpy", svm_range(from, bytes), svm_range(to, bytes)},
      {queue, count, waits, event}, blocks, to, from, bytes);
}

void* map_buffer(const Layer& layer, cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                 cl_map_flags flags, size_t offset, size_t bytes, cl_uint count,
                 const cl_event* waits, cl_event* event, cl_int* error) {
  return traced_map<&Calls::clEnqueueMapBuffer>(
      layer, "clEnqueueMapBuffer", range_of(buffer, offset, bytes), {queue, count, waits, event},
      error, buffer, blocks, flags, offset, bytes);
}

void* map_image(const Layer& layer, cl_command_queue queue, cl_mem image, cl_bool blocks,
                cl_map_flags flags, const size_t* origin, const size_t* extent, size_t* row_pitch,
                size_t* slice_pitch, cl_uint count, const cl_event* waits, cl_event* event,
                cl_int* error) {
  return traced_map<&Calls::clEnqueueMapImage>(
      layer, "clEnqueueMapImage", box_of(image, origin, extent), {queue, count, waits, event},
      error, image, blocks, flags, origin, extent, row_pitch, slice_pitch);
}

cl_int map_svm(const Layer& layer, cl_command_queue queue, cl_bool blocks, cl_map_flags flags,
               void* address, size_t bytes, cl_uint count, const cl_event* waits, cl_event* event) {
  return record_map(layer, "clEnqueueSVMMap", svm_range(address, bytes), flags,
                    {queue, count, waits, event}, nullptr, address, [&](cl_event* own) {
                      return untraced<&Calls::clEnqueueSVMMap>(layer, queue, blocks, flags, address,
                                                               bytes, count, waits, own);
                    });
}

cl_int unmap(const Layer& layer, cl_command_queue queue, cl_mem memory, void* address,
             cl_uint count, const cl_event* waits, cl_event* event) {
  return traced<&Calls::clEnqueueUnmapMemObject>(
      layer, {"clEnqueueUnmapMemObject", {}, unmapped(memory, address)},
      {queue, count, waits, event}, memory, address);
}

cl_int unmap_svm(const Layer& layer, cl_command_queue queue, void* address, cl_uint count,
                 const cl_event* waits, cl_event* event) {
  return traced<&Calls::clEnqueueSVMUnmap>(layer,
                                           {"clEnqueueSVMUnmap", {}, unmapped(nullptr, address)},
                                           {queue, count, waits, event}, address);
}

}  // namespace lastbit::layer::trace
