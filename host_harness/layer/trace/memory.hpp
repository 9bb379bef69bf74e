// The program's buffers, images and shared virtual memory (SVM).
#pragma once

#include <cstdint>
#include <optional>

#include "layer/trace/events.hpp"

namespace lastbit::layer::trace {

using Triple = std::array<size_t, 3>;

struct Memory {
  enum class Kind : std::uint8_t { buffer, image, svm };

  Kind kind;
  void* handle;
  Triple extent;  // In pixels, or else in bytes.
  size_t pixel_bytes = 1;
  std::string type = {};     // That of an image's channels, or the last that a kernel gave it.
  std::uint64_t number = 0;  // A sub-buffer, or an image made of a buffer, has the buffer's.
  bool is_part = false;      // It is one of those.
  cl_mem_flags switched =
      0;  // The flags that the runtime has and the program has not, or the reverse.
};

struct Region {
  Memory memory;
  Triple origin;
  Triple extent;
  size_t row_pitch = 0;
  size_t slice_pitch = 0;

  [[nodiscard]] size_t bytes() const {
    return extent[0] * extent[1] * extent[2] * memory.pixel_bytes;
  }
  // What the trace says of it, but for its contents.
  [[nodiscard]] Json fields() const;
};

// Each is none for memory that the layer did not see made. An address may be anywhere in SVM.
std::optional<Region> whole_of(const void* handle);
std::optional<Region> range_of(cl_mem buffer, size_t offset, size_t bytes);
std::optional<Region> box_of(cl_mem memory, const size_t* origin, const size_t* extent,
                             size_t row_pitch = 0, size_t slice_pitch = 0);
std::optional<Region> svm_range(const void* address, size_t bytes);

void note_type(const Memory& memory, const std::string& type);

}  // namespace lastbit::layer::trace
