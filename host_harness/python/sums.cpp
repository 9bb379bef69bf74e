// Exact sums over arrays of any layout, with the loops of sums.cl.
#include "native.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "lastbit/float_mode.h"
#include "lastbit/sum_state.h"

namespace lastbit::python {
namespace {

// Rows that are gathered take turns, a block at a time, so that neighbours share cache lines.
constexpr std::size_t kRowsTogether = 16;
constexpr std::size_t kGathered = 1024;

// sums.cl for one type. An lb_f64_sum has room for any accumulator.
struct SumLoops {
  explicit SumLoops(const std::string& type)
      : value_size(std::stoul(type.substr(type.size() - 2)) / 8),
        sum_size(type == "f64" ? sizeof(lb_f64_sum) : sizeof(lb_f32_sum)),
        add(reinterpret_cast<decltype(add)>(loop_named("add_" + type))),
        mean(reinterpret_cast<decltype(mean)>(loop_named("mean_" + type))) {}

  std::size_t value_size;
  std::size_t sum_size;
  void (*add)(lb_f64_sum*, const void* x, const void* y, std::uint64_t count);
  void (*mean)(const lb_f64_sum*, std::uint64_t count, void* out);
};

using Offsets = std::array<std::ptrdiff_t, 2>;  // In x and in y, in bytes.

struct Axis {
  std::size_t length;
  Offsets strides;
};

// Counts through the indices of some axes, the last fastest, and then starts again.
class Odometer {
 public:
  explicit Odometer(PyObject* list) {
    for (Py_ssize_t i = 0; i < PyList_Size(list); ++i) {
      Axis axis{};
      PyArg_ParseTuple(PyList_GetItem(list, i), "nnn", &axis.length, axis.strides.data(),
                       &axis.strides[1]);
      size_ *= axis.length;
      if (axis.length == 1) continue;
      const auto length = static_cast<std::ptrdiff_t>(axis.length);
      if (!axes_.empty() &&
          axes_.back().strides == Offsets{length * axis.strides[0], length * axis.strides[1]}) {
        axes_.back() = {axes_.back().length * axis.length, axis.strides};
      } else {
        axes_.push_back(axis);
      }
    }
    indices_.resize(axes_.size());
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] bool is_one_run(std::size_t operand, std::size_t stride) const {
    return axes_.size() == 1 && std::cmp_equal(axes_[0].strides.at(operand), stride);
  }

  Offsets next() {
    const Offsets given = offsets_;
    for (std::size_t i = axes_.size(); i-- > 0;) {
      const bool wraps = ++indices_[i] == axes_[i].length;
      const std::ptrdiff_t steps = wraps ? 1 - static_cast<std::ptrdiff_t>(axes_[i].length) : 1;
      for (std::size_t k = 0; k < 2; ++k) offsets_[k] += steps * axes_[i].strides[k];
      if (!wraps) break;
      indices_[i] = 0;
    }
    return given;
  }

 private:
  std::vector<Axis> axes_;
  std::vector<std::size_t> indices_;
  std::size_t size_ = 1;
  Offsets offsets_{};
};

// x or y.
class Operand {
 public:
  Operand(PyObject* description, std::size_t which, std::size_t value_size)
      : which_(which), value_size_(value_size) {
    if (description != Py_None) PyArg_ParseTuple(description, "kp", &address_, &is_swapped_);
  }

  // Whether the loops can read each row where it lies.
  [[nodiscard]] bool is_direct(const Odometer& terms, std::span<const Offsets> rows) const {
    const auto is_aligned = [&](const Offsets& row) {
      return (address_ + row[which_]) % value_size_ == 0;
    };
    return address_ == 0 || (is_swapped_ == 0 && terms.is_one_run(which_, value_size_) &&
                             std::ranges::all_of(rows, is_aligned));
  }

  [[nodiscard]] const char* start(const Offsets& row) const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): NumPy gives an address as an integer.
    return address_ == 0 ? nullptr : reinterpret_cast<const char*>(address_ + row[which_]);
  }

  const char* gather(const Offsets& row, std::span<const Offsets> terms) {
    if (address_ == 0) return nullptr;
    if (value_size_ == 2) copy<2>(start(row), terms);
    if (value_size_ == 4) copy<4>(start(row), terms);
    if (value_size_ == 8) copy<8>(start(row), terms);
    return block_.data();
  }

 private:
  template <std::size_t size>
  void copy(const char* row, std::span<const Offsets> terms) {
    char* out = block_.data();
    for (const Offsets& term : terms) {
      std::memcpy(out, row + term[which_], size);
      if (is_swapped_ != 0) std::reverse(out, out + size);
      out += size;
    }
  }

  std::size_t which_;
  std::size_t value_size_;
  unsigned long address_ = 0;
  int is_swapped_ = 0;
  alignas(64) std::array<char, kGathered * sizeof(double)> block_;
};

void add_rows(const SumLoops& loops, Operand& x, Operand& y, std::span<const Offsets> rows,
              Odometer& terms, lb_f64_sum* sums) {
  if (x.is_direct(terms, rows) && y.is_direct(terms, rows)) {
    for (std::size_t i = 0; i < rows.size(); ++i)
      loops.add(sums + i, x.start(rows[i]), y.start(rows[i]), terms.size());
    return;
  }
  std::array<Offsets, kGathered> offsets;
  for (std::size_t done = 0; done < terms.size(); done += kGathered) {
    const std::span block(offsets.data(), std::min(kGathered, terms.size() - done));
    std::ranges::generate(block, [&] { return terms.next(); });
    for (std::size_t i = 0; i < rows.size(); ++i) {
      loops.add(sums + i, x.gather(rows[i], block), y.gather(rows[i], block), block.size());
    }
  }
}

}  // namespace

PyObject* sum_rows(PyObject* /*module*/, PyObject* arguments) {
  const char* type = nullptr;
  std::array<PyObject*, 6> given{};
  auto& [x_given, y_given, rows_given, terms_given, out_given, divisor_given] = given;
  if (PyArg_ParseTuple(arguments, "sOOOOOO", &type, &x_given, &y_given, &rows_given, &terms_given,
                       &out_given, &divisor_given) == 0) {
    return nullptr;
  }
  const SumLoops loops(type);
  Operand x(x_given, 0, loops.value_size);
  Operand y(y_given, 1, loops.value_size);
  Odometer rows(rows_given);
  Odometer terms(terms_given);
  char* out = static_cast<char*>(PyLong_AsVoidPtr(out_given));
  const bool rounds = divisor_given != Py_None;
  const std::uint64_t divisor = rounds ? PyLong_AsUnsignedLongLong(divisor_given) : 0;
  if (PyErr_Occurred() != nullptr) return nullptr;

  const DefaultFloatMode mode;
  PyThreadState* thread = PyEval_SaveThread();
  std::array<Offsets, kRowsTogether> offsets;
  std::array<lb_f64_sum, kRowsTogether> sums;
  for (std::size_t done = 0; done < rows.size(); done += kRowsTogether) {
    const std::span together(offsets.data(), std::min(kRowsTogether, rows.size() - done));
    std::ranges::generate(together, [&] { return rows.next(); });
    const std::span own(sums.data(), together.size());
    for (lb_f64_sum& sum : own) std::memset(&sum, 0, loops.sum_size);
    add_rows(loops, x, y, together, terms, own.data());
    for (const lb_f64_sum& sum : own) {
      if (rounds) {
        loops.mean(&sum, divisor, out);
      } else {
        std::memcpy(out, &sum, loops.sum_size);
      }
      out += rounds ? loops.value_size : loops.sum_size;
    }
  }
  PyEval_RestoreThread(thread);
  return Py_BuildValue("");
}

PyObject* round_sum(PyObject* /*module*/, PyObject* arguments) {
  const char* type = nullptr;
  PyObject* sum = nullptr;
  unsigned long long divisor = 0;
  PyObject* out = nullptr;
  if (PyArg_ParseTuple(arguments, "sOKO", &type, &sum, &divisor, &out) == 0) return nullptr;
  SumLoops(type).mean(static_cast<lb_f64_sum*>(PyLong_AsVoidPtr(sum)), divisor,
                      PyLong_AsVoidPtr(out));
  return Py_BuildValue("");
}

}  // namespace lastbit::python
