#include "every_call.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "hard_inputs.hpp"

namespace lastbit::testing {
namespace {

using Form = EveryCall::Form;

// Each form has four arrays in the buffer, each with room for double3.
enum Array : std::uint8_t { kX, kY, kFirstResult, kSecondResult, kArrays };
constexpr std::size_t kArrayBytes = kHardInputs / 3 * 4 * sizeof(double);

bool second_is_int(const Form& form) {
  return form.function->shape == Shape::WITH_INT || form.function->shape == Shape::WITH_SIGN;
}

std::string element_type(const Form& form, Array array) {
  if ((array == kY || array == kSecondResult) && second_is_int(form)) return "int";
  return std::array{"half", "float", "double"}.at(form.format.width / 32);
}

std::string width_suffix(const Form& form) {
  return form.width == 1 ? "" : std::to_string(form.width);
}

// The element of the buffer that holds input i or its result. A 3-vector takes the room of four.
std::size_t place(const Form& form, std::size_t i) {
  return form.width == 3 ? i / 3 * 4 + i % 3 : i;
}

std::string operand(const Form& form, Array array) {
  return fmt::format("((global {}{}*)(arrays + {}))[i]", element_type(form, array),
                     width_suffix(form), array * kArrayBytes);
}

std::string statement(const Form& form, const std::string& prefix) {
  const std::string call = fmt::format("{} = {}{}({}", operand(form, kFirstResult), prefix,
                                       form.function->name, operand(form, kX));
  if (form.function->arity() == 2) return fmt::format("{}, {});", call, operand(form, kY));
  if (form.function->results() == 1) return call + ");";

  const std::string type = element_type(form, kSecondResult) + width_suffix(form);
  const std::string result = operand(form, kSecondResult);
  std::string pointee = form.space == "local" ? fmt::format("*(local {}*)scratch", type) : "own";
  if (form.space == "global") pointee = result;
  return fmt::format("{0} own; {1} {0}* second = &{2}; {3}, second); {4} = *second;", type,
                     form.space, pointee, call, result);
}

std::vector<Form> forms_of(const Function& function, const EveryCall::Options& options) {
  std::vector<Format> formats{kF32};
  if (has_extension(test_device().handle, "cl_khr_fp16")) formats.push_back(kF16);
  if (options.profile == Profile::default_ ||
      (options.profile == Profile::nofma && has_double(test_device().handle)))
    formats.push_back(kF64);
  // A pointer with no address space is generic, in the versions of OpenCL C that have those.
  std::vector<std::string> spaces{""};
  if (function.results() == 2) spaces = {"", "private", "local", "global"};

  const auto functions = all_functions();
  const bool is_first =
      &function == &*std::ranges::find(functions, function.shape, &Function::shape);
  if (!is_first && options.one_of_each_shape) return {};
  const std::vector<int>& widths = options.widths;
  const std::size_t index = &function - functions.data();
  std::size_t turn = options.turn + index;
  std::vector<Form> forms;
  if (!is_first && widths.size() > 1)
    formats = {formats[(options.turn + index / widths.size()) % formats.size()]};
  for (const Format& format : formats) {
    const std::size_t count =
        is_first && format == kF32 ? std::max(widths.size(), spaces.size()) : 1;
    for (std::size_t i = 0; i < count; ++i, ++turn) {
      forms.push_back(
          {&function, format, widths[turn % widths.size()], spaces[turn % spaces.size()]});
    }
  }
  return forms;
}

// The host's copy of the buffer.
class Arrays {
 public:
  static constexpr std::size_t kFormBytes = kArrays * kArrayBytes;

  explicit Arrays(const std::vector<Form>& forms)
      : forms_(forms), bytes_(forms.size() * kFormBytes) {}

  void set(std::size_t form, Array array, std::size_t i, Bits value) {
    const std::span<char> bytes = element(form, array, i);
    std::memcpy(bytes.data(), &value, bytes.size());
  }

  Bits get(std::size_t form, Array array, std::size_t i) {
    const std::span<char> bytes = element(form, array, i);
    Bits value = 0;
    std::memcpy(&value, bytes.data(), bytes.size());
    const bool is_sign = array == kSecondResult && second_is_int(forms_[form]);
    return is_sign ? forms_[form].format.encode(to_int(value)) : value;
  }

  void run(const cl::Program& program) {
    const Device& device = test_device();
    const cl::Buffer buffer(device.context, CL_MEM_COPY_HOST_PTR, bytes_.size(), bytes_.data());
    cl::CommandQueue queue = device.new_queue();
    const cl::EnqueueArgs range(queue, {kHardInputs, forms_.size()}, {1, 1});
    cl::KernelFunctor<cl::Buffer, cl::LocalSpaceArg>(program, "every_call")(
        range, buffer, cl::Local(sizeof(cl_float16)));
    queue.enqueueReadBuffer(buffer, CL_TRUE, 0, bytes_.size(), bytes_.data());
  }

 private:
  std::span<char> element(std::size_t form, Array array, std::size_t i) {
    const bool is_int = (array == kY || array == kSecondResult) && second_is_int(forms_[form]);
    const std::size_t size = is_int ? sizeof(cl_int) : forms_[form].format.width / 8;
    return {&bytes_[form * kFormBytes + array * kArrayBytes + place(forms_[form], i) * size], size};
  }

  const std::vector<Form>& forms_;
  std::vector<char> bytes_;
};

bool is_promised(const Form& form, const HardInputs& inputs, std::size_t i, Promise promise) {
  const Format& format = form.format;
  const auto covers = [&](Bits value) {
    if (format.is_subnormal(value)) return promise.subnormals || format == kF16;
    return promise.specials ||
           (format.magnitude(value) != 0 && format.magnitude(value) < format.infinity());
  };
  bool is_covered = covers(inputs.x[i]);
  if (form.function->shape == Shape::BINARY) is_covered = is_covered && covers(inputs.y[i]);
  for (const std::vector<Bits>& expected : inputs.expected) {
    // A result that rounds up to the least normal number was subnormal before.
    const Bits magnitude = format.magnitude(expected[i]);
    is_covered = is_covered && covers(magnitude == format.min_normal() ? 1 : magnitude);
  }
  return is_covered;
}

std::string first_fault(const Form& form, std::size_t index, Arrays& arrays, Promise promise) {
  const Format& format = form.format;
  const HardInputs& inputs = hard_inputs(*form.function, format);
  for (std::size_t result = 0; result < inputs.expected.size(); ++result) {
    for (std::size_t i = 0; i < kHardInputs; ++i) {
      const Bits got = arrays.get(index, result == 0 ? kFirstResult : kSecondResult, i);
      const Bits expected = inputs.expected[result][i];
      if (format.canonical(got) == expected || !is_promised(form, inputs, i, promise)) continue;
      return fmt::format("{} {}{} {}: result {} of ({}, {:#x}) is {}, not {}", form.function->name,
                         element_type(form, kX), width_suffix(form), form.space, result,
                         format.to_hex_float(inputs.x[i]), inputs.y[i], format.to_hex_float(got),
                         format.to_hex_float(expected));
    }
  }
  return {};
}

}  // namespace

EveryCall::EveryCall(const Options& options) {
  for (const Function& function : all_functions()) {
    if (options.prefix.empty() && !function.is_standard) continue;
    const std::vector<Form> forms = forms_of(function, options);
    forms_.insert(forms_.end(), forms.begin(), forms.end());
  }

  source_ = fmt::format(R"(
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
// The hint keeps Intel's runtime from spending minutes on vectorising this across work-items.
kernel __attribute__((vec_type_hint(float4))) void every_call(global uchar* buffer, local float16* scratch) {{
  size_t i = get_global_id(0);
  global uchar* arrays = buffer + get_global_id(1) * {};
  switch ((int)get_global_id(1)) {{
)",
                        Arrays::kFormBytes);
  for (std::size_t index = 0; index < forms_.size(); ++index) {
    source_ +=
        fmt::format("    case {}: if (i < {}) {{ {} }} break;\n", index,
                    kHardInputs / forms_[index].width, statement(forms_[index], options.prefix));
  }
  source_ += "  }\n}\n";
}

std::vector<std::string> EveryCall::faults(const cl::Program& program, Promise promise) const {
  promise.subnormals = promise.subnormals && has_subnormals(test_device().handle);
  Arrays arrays(forms_);
  for (std::size_t index = 0; index < forms_.size(); ++index) {
    const HardInputs& inputs = hard_inputs(*forms_[index].function, forms_[index].format);
    for (std::size_t i = 0; i < kHardInputs; ++i) {
      arrays.set(index, kX, i, inputs.x[i]);
      arrays.set(index, kY, i, inputs.y[i]);
    }
  }
  arrays.run(program);

  std::vector<std::string> found;
  for (std::size_t index = 0; index < forms_.size(); ++index) {
    std::string fault = first_fault(forms_[index], index, arrays, promise);
    if (!fault.empty()) found.push_back(std::move(fault));
  }
  return found;
}

}  // namespace lastbit::testing
