// Images under the layer, against the formulas of the OpenCL C specification.
#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <random>

#include "layer/on_runtime.hpp"
#include "oracle/real.hpp"
#include "support/lines.hpp"

namespace lastbit::testing {
namespace {

struct Sampling {
  cl_addressing_mode addressing;
  bool is_normalised;
  bool is_linear;
};

// Those that the specification defines.
std::vector<Sampling> samplings() {
  std::vector<Sampling> ways;
  for (const bool is_linear : {false, true}) {
    for (const cl_addressing_mode mode : {CL_ADDRESS_CLAMP_TO_EDGE, CL_ADDRESS_CLAMP,
                                          CL_ADDRESS_REPEAT, CL_ADDRESS_MIRRORED_REPEAT}) {
      ways.push_back({mode, true, is_linear});
      if (mode <= CL_ADDRESS_CLAMP) ways.push_back({mode, false, is_linear});
    }
  }
  return ways;
}

// The pixels along one axis, each with its weight. The index -1 is the border.
std::vector<std::pair<int, float>> taps(float s, int size, Sampling how) {
  if (how.addressing == CL_ADDRESS_REPEAT) s -= std::floor(s);
  if (how.addressing == CL_ADDRESS_MIRRORED_REPEAT) s = std::fabs(s - 2 * std::rint(s / 2));
  const float u = how.is_normalised ? s * static_cast<float>(size) : s;
  const auto address = [&](float whole) {
    const int i = static_cast<int>(whole);
    if (how.addressing == CL_ADDRESS_REPEAT) return (i + size) % size;
    if (how.addressing == CL_ADDRESS_CLAMP && (i < 0 || i >= size)) return -1;
    return std::clamp(i, 0, size - 1);
  };
  if (!how.is_linear) return {{address(std::floor(u)), 1}};
  const float whole = std::floor(u - 0.5F);
  const float a = u - 0.5F - whole;
  return {{address(whole), 1 - a}, {address(whole + 1), a}};
}

struct Shape {
  std::string name;
  cl_mem_object_type type;
  std::array<int, 3> sizes;
  int axes;
  bool has_layers;
  std::string lanes;
};

// Of an image with the one channel CL_R.
std::array<float, 4> sampled(const Shape& shape, const Floats& pixels, std::span<const float> at,
                             Sampling how) {
  std::array<std::vector<std::pair<int, float>>, 3> along;
  for (int axis = 0; axis < 3; ++axis) {
    const int layer =
        std::clamp(static_cast<int>(std::rint(at[axis])), 0, shape.sizes.at(axis) - 1);
    along.at(axis) = {{layer, 1}};
    if (axis < shape.axes) along.at(axis) = taps(at[axis], shape.sizes.at(axis), how);
  }
  std::array<float, 4> sum{};
  for (const auto& [k, c] : along[2]) {
    for (const auto& [j, b] : along[1]) {
      for (const auto& [i, a] : along[0]) {
        const bool is_border = std::min({i, j, k}) < 0;
        sum[0] +=
            a * b * c * (is_border ? 0 : pixels[(k * shape.sizes[1] + j) * shape.sizes[0] + i]);
        sum[3] += a * b * c;
      }
    }
  }
  return sum;
}

void expect_sampled(const Shape& shape, const Floats& pixels, const Floats& points, Sampling how,
                    const Floats& got) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    ASSERT_EQ(got[i], sampled(shape, pixels, std::span(points).subspan(i - i % 4), how).at(i % 4))
        << shape.name << ' ' << how.addressing << how.is_normalised << how.is_linear << ' ' << i;
  }
}

class Images : public OnRuntime {
 protected:
  void TearDown() override {
    for (cl_mem image : images_) clReleaseMemObject(image);
    OnRuntime::TearDown();
  }

  // Null if the device lacks the format.
  cl_mem image_of(const Shape& shape, cl_image_format format, void* pixels, cl_mem_flags access) {
    cl_image_desc description{};
    description.image_type = shape.type;
    description.image_width = shape.sizes[0];
    description.image_height = shape.axes > 1 ? shape.sizes[1] : 0;
    description.image_depth = shape.axes > 2 ? shape.sizes[2] : 0;
    description.image_array_size = shape.has_layers ? shape.sizes.at(shape.axes) : 0;
    cl_mem image = layer->clCreateImage(context, access | CL_MEM_COPY_HOST_PTR, &format,
                                        &description, pixels, nullptr);
    return image == nullptr ? nullptr : images_.emplace_back(image);
  }

  template <typename Code>
  void expect_every_code(cl_program program, cl_channel_type type) {
    constexpr float kScale = std::numeric_limits<Code>::max();
    constexpr std::size_t kCount = 1 << 16;
    std::vector<Code> codes(kCount);
    std::iota(codes.begin(), codes.end(), 0);
    const Shape shape{"", CL_MEM_OBJECT_IMAGE2D, {128, 128, 1}, 2, false, ""};
    cl_mem image = image_of(shape, {CL_RGBA, type}, codes.data(), CL_MEM_READ_WRITE);
    const Floats read = call(program, "reads", Floats(kCount), {128, 128}, {}, image);
    Floats near_ties(kCount);
    for (std::size_t i = 0; i < kCount; ++i) {
      ASSERT_EQ(read[i], std::max(-1.0F, static_cast<float>(codes[i]) / kScale))
          << type << ' ' << i;
      near_ties[i] = (static_cast<float>(codes[i]) + 0.5F) / kScale;
      if (i / 256 % 3 != 0)
        near_ties[i] = std::nextafter(near_ties[i], i / 256 % 3 == 1 ? 2.0F : -2.0F);
    }
    std::ranges::copy(Floats{NAN, INFINITY, -INFINITY, -1.5F, 7, -0.0F}, near_ties.begin());
    call(program, "writes", near_ties, {128, 128}, {}, image);
    read_back(image, codes.data());
    for (std::size_t i = 0; i < kCount; ++i) {
      const float code = std::clamp(std::rint(near_ties[i] * kScale),
                                    std::is_signed_v<Code> ? -kScale : 0, kScale);
      ASSERT_EQ(codes[i], std::isnan(code) ? 0 : code) << type << ' ' << near_ties[i];
    }
  }

  static void read_back(cl_mem image, void* pixels) {
    test_device().new_queue().enqueueReadImage(cl::Image2D(image, true), CL_TRUE, {0, 0, 0},
                                               {128, 128, 1}, 0, 0, pixels);
  }

  static constexpr const char* kCopies = R"(
    #define AT (int2)(get_global_id(0), get_global_id(1))
    #define PLACE v[get_global_id(1) * 128 + get_global_id(0)]
    kernel void reads(global float4* v, read_only image2d_t image) { PLACE = read_imagef(image, AT); }
    kernel void writes(global float4* v, write_only image2d_t image) { write_imagef(image, AT, PLACE); })";

  // llvmpipe's flushing of subnormals is told of in every program.
  [[nodiscard]] std::string messages_on_images() const {
    std::string all;
    for (const std::string& line : lines_of(messages.text())) {
      if (!contains(line, "float subnormals")) all += line;
    }
    return all;
  }

 private:
  std::vector<cl_mem> images_;
};

TEST_F(Images, AreSampledByTheSpecificationsFormulas) {
  const std::array<Shape, 5> shapes{
      {{"image1d_t", CL_MEM_OBJECT_IMAGE1D, {7, 1, 1}, 1, false, "x"},
       {"image1d_array_t", CL_MEM_OBJECT_IMAGE1D_ARRAY, {7, 3, 1}, 1, true, "xy"},
       {"image2d_t", CL_MEM_OBJECT_IMAGE2D, {7, 5, 1}, 2, false, "xy"},
       {"image2d_array_t", CL_MEM_OBJECT_IMAGE2D_ARRAY, {7, 5, 3}, 2, true, "xyzw"},
       {"image3d_t", CL_MEM_OBJECT_IMAGE3D, {7, 5, 3}, 3, false, "xyzw"}}};
  std::string source;
  for (const Shape& shape : shapes) {
    source += fmt::format(
        "kernel void of_{0}(global float4* v, read_only {0} image, sampler_t sampler) {{\n"
        "  v[get_global_id(0)] = read_imagef(image, sampler, v[get_global_id(0)].{1}); }}\n",
        shape.name, shape.lanes);
  }
  std::mt19937 random(1);
  const auto draw = [&](std::size_t count, float low, float high) {
    Floats values(count);
    for (float& value : values) value = std::uniform_real_distribution(low, high)(random);
    return values;
  };
  for (cl_program program : by_each_route(source)) {
    for (const Shape& shape : shapes) {
      Floats pixels = draw(105, -9, 9);
      cl_mem image = image_of(shape, {CL_R, CL_FLOAT}, pixels.data(), CL_MEM_READ_ONLY);
      for (const Sampling how : samplings()) {
        cl_sampler sampler =
            layer->clCreateSampler(context, how.is_normalised ? CL_TRUE : CL_FALSE, how.addressing,
                                   how.is_linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST, nullptr);
        Floats points = draw(2048, -1.5F, how.is_normalised ? 2.5F : 8);
        for (float& x : std::span(points).first(512)) x = std::rint(x * 2) / 2;
        const Floats got =
            call(program, ("of_" + shape.name).c_str(), points, {512}, {}, image, sampler);
        layer->clReleaseSampler(sampler);
        expect_sampled(shape, pixels, points, how, got);
      }
    }
  }
  EXPECT_EQ(messages_on_images(), "");
}

TEST_F(Images, ConvertEveryCodeOfANormalisedFormat) {
  for (cl_program program : by_each_route(kCopies)) {
    expect_every_code<std::uint8_t>(program, CL_UNORM_INT8);
    expect_every_code<std::int8_t>(program, CL_SNORM_INT8);
    expect_every_code<std::uint16_t>(program, CL_UNORM_INT16);
    expect_every_code<std::int16_t>(program, CL_SNORM_INT16);

    std::vector<std::uint16_t> halves(1 << 16);
    Floats values(halves.size());
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = std::exp2(static_cast<float>(i) / 1500 - 27);
    cl_mem image = image_of({"", CL_MEM_OBJECT_IMAGE2D, {128, 128, 1}, 2, false, ""},
                            {CL_RGBA, CL_HALF_FLOAT}, halves.data(), CL_MEM_READ_WRITE);
    call(program, "writes", values, {128, 128}, {}, image);
    read_back(image, halves.data());
    for (std::size_t i = 0; i < values.size(); ++i)
      ASSERT_EQ(halves[i], kF16.encode(values[i])) << values[i];
  }
}

// PoCL has neither order.
TEST_F(Images, OfGreyAreThereOnEveryDevice) {
  const Shape shape{"", CL_MEM_OBJECT_IMAGE2D, {128, 128, 1}, 2, false, ""};
  Floats written(1 << 16);
  for (std::size_t i = 0; i < written.size(); ++i)
    written[i] = static_cast<float>(i) / 60000 - 0.01F;
  for (cl_program program : by_each_route(kCopies)) {
    for (const cl_channel_order order : {CL_INTENSITY, CL_LUMINANCE}) {
      for (const auto& [type, scale] : {std::pair<cl_channel_type, float>{CL_FLOAT, 0},
                                        {CL_UNORM_INT8, 255},
                                        {CL_UNORM_INT16, 65535}}) {
        cl_mem image = image_of(shape, {order, type}, written.data(), CL_MEM_READ_WRITE);
        call(program, "writes", written, {128, 128}, {}, image);
        const std::array<std::size_t, 3> origin{};
        const std::array<std::size_t, 3> pixel{1, 1, 1};
        const Floats filling(4, 0.8F);
        const cl::CommandQueue queue = test_device().new_queue();
        layer->clEnqueueFillImage(queue(), image, filling.data(), origin.data(), pixel.data(), 0,
                                  nullptr, nullptr);
        queue.finish();
        const Floats read = call(program, "reads", written, {128, 128}, {}, image);
        for (std::size_t i = 0; i < read.size(); ++i) {
          const float x = i < 4 ? filling[0] : written[i - i % 4];
          const float grey = scale == 0 ? x : std::rint(std::clamp(x, 0.0F, 1.0F) * scale) / scale;
          ASSERT_EQ(read[i], order == CL_LUMINANCE && i % 4 == 3 ? 1 : grey)
              << order << ' ' << type << ' ' << i;
        }
        cl_image_format shown{};
        layer->clGetImageInfo(image, CL_IMAGE_FORMAT, sizeof shown, &shown, nullptr);
        EXPECT_EQ(shown.image_channel_order, order);
        EXPECT_EQ(shown.image_channel_data_type, type);
      }
    }
  }
  std::vector<cl_image_format> formats(1000);
  layer->clGetSupportedImageFormats(context, CL_MEM_READ_ONLY, shape.type, formats.size(),
                                    formats.data(), nullptr);
  EXPECT_GE(std::ranges::count(formats, CL_INTENSITY, &cl_image_format::image_channel_order), 3);
}

TEST_F(Images, OfGreyNeverShowAKernelAFalseFormat) {
  float pixel = 1;
  const std::array image{image_of({"", CL_MEM_OBJECT_IMAGE2D, {1, 1, 1}, 2, false, ""},
                                  {CL_INTENSITY, CL_FLOAT}, &pixel, CL_MEM_READ_ONLY)};
  cl_program program =
      build(create("kernel void k(global int* v, read_only image2d_t image) { *v = "
                   "get_image_channel_order(image); }"));
  cl_kernel kernel = layer->clCreateKernel(program, "k", nullptr);
  if (layer->clSetKernelArg(kernel, 1, sizeof image, &image) == CL_SUCCESS) {
    EXPECT_EQ(call(program, "k", std::vector{0}, {1}, {}, image[0])[0], CL_INTENSITY);
  } else {
    EXPECT_TRUE(
        contains(messages.text(), "stopped kernel k: the device has no images of CL_INTENSITY"));
  }
  layer->clReleaseKernel(kernel);
}

// No runtime here stores the packed formats, and none writes sRGB, so this calls the conversion
// itself, with a device's error of one unit in the last place.
TEST_F(Images, ConvertEveryCodeOfThePackedFormatsAndOfSrgb) {
  cl_program program =
      build(create(R"(kernel void k(global float* v, int order, int type, int channel) {
      sampler_t unused = 0;
      v[get_global_id(0)] = lbi_as_read(v[get_global_id(0)], order, type)[channel]; })"));
  const auto expect_found = [&](const Floats& right, cl_int order, cl_int type, cl_int channel) {
    Floats near = right;
    for (float& x : near) x = std::nextafter(x, 0.5F);
    EXPECT_EQ(call(program, "k", near, {near.size()}, {}, order, type, channel), right) << type;
  };
  for (const auto& [type, channel, scale] : {std::tuple{CL_UNORM_SHORT_555, 1, 31},
                                             {CL_UNORM_SHORT_565, 0, 31},
                                             {CL_UNORM_SHORT_565, 1, 63},
                                             {CL_UNORM_INT_101010, 2, 1023},
                                             {CL_UNORM_INT_101010_2, 3, 3}}) {
    Floats right;
    for (int code = 0; code <= scale; ++code)
      right.push_back(static_cast<float>(code) / static_cast<float>(scale));
    expect_found(right, CL_RGBA, type, channel);
  }

  Floats linear;
  for (int code = 0; code < 256; ++code) {
    Real c(200);
    const bool is_straight = code * 100000 <= 4045 * 255;
    mpfr_set_si(c.get(), is_straight ? 100 * code : 1000 * code + 55 * 255, MPFR_RNDN);
    mpfr_div_si(c.get(), c.get(), is_straight ? 1292 * 255 : 1055 * 255, MPFR_RNDN);
    mpfr_pow_ui(c.get(), c.get(), is_straight ? 5 : 12, MPFR_RNDN);
    mpfr_rootn_ui(c.get(), c.get(), 5, MPFR_RNDN);
    linear.push_back(mpfr_get_flt(c.get(), MPFR_RNDN));
  }
  expect_found(linear, CL_sRGBA, CL_UNORM_INT8, 0);
}

TEST_F(Images, TakeASamplerHoweverItIsDeclared) {
  write_file(folder / "sampler.h", "const sampler_t in_header = FLAGS;\n");
  const std::string source = R"(
    #define FLAGS CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR
    #define DECLARE(name) const sampler_t name##_made = FLAGS
    #include "sampler.h"
    __constant sampler_t first = FLAGS;
    const sampler_t second =
    #ifdef FLAGS
        CLK_ADDRESS_CLAMP |
    #endif
        CLK_FILTER_LINEAR, third = FLAGS;
    sampler_t const fourth = FLAGS;
    DECLARE(macro);
    #define READ(with) *v++ = read_imagef(image, with, (float2)(0.3f, 1.1f)).x
    void helper(global float* v, read_only image2d_t image, sampler_t given) {
      DECLARE(inner);
      READ(given); READ(inner_made);
    }
    kernel void k(global float* v, read_only image2d_t image, read_only image2d_t numbers) {
      const sampler_t own = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
      READ(in_header); READ(first); READ(second); READ(third); READ(fourth); READ(macro_made); READ(FLAGS);
      helper(v, image, second);
      v[2] = read_imageui(numbers, own, (int2)(5, -1)).x + read_imageui(numbers, own, (float2)(0.5f, 1.5f)).x;
    })";
  const Shape shape{"", CL_MEM_OBJECT_IMAGE2D, {2, 2, 1}, 2, false, ""};
  Floats pixels{0.1F, 0.2F, 0.7F, 1.9F};
  std::array<std::uint8_t, 4> numbers{1, 200, 40, 8};
  Floats right(9,
               sampled(shape, pixels, Floats{0.3F, 1.1F, 0}, {CL_ADDRESS_CLAMP, false, true})[0]);
  right.push_back(240);
  const std::string include = "#include \"" + (folder / "sampler.h").string() + '"';
  std::string whole = source;
  whole.replace(whole.find("#include"), std::string_view("#include \"sampler.h\"").size(), include);
  std::vector programs = by_each_route(whole);
  programs.push_back(build(create(whole), "-Werror -Dsum=1 -Daxis=2"));
  const std::array unit{compile(whole, "-cl-std=CL3.0")};
  programs.push_back(keep(
      layer->clLinkProgram(context, 0, nullptr, "", 1, unit.data(), nullptr, nullptr, nullptr)));
  for (cl_program program : programs) {
    EXPECT_EQ(call(program, "k", Floats(10), {1}, {},
                   image_of(shape, {CL_R, CL_FLOAT}, pixels.data(), CL_MEM_READ_ONLY),
                   image_of(shape, {CL_R, CL_UNSIGNED_INT8}, numbers.data(), CL_MEM_READ_ONLY)),
              right);
  }
  EXPECT_EQ(messages_on_images(), "");
}

TEST_F(Images, KeepASamplerArgumentThroughABinaryAndItsTypesName) {
  const std::string source =
      R"(kernel void k(global float* v, read_only image2d_t image, sampler_t how) {
      *v = read_imagef(image, how, (float2)(1, 0.5f)).x; })";
  cl_program program = build(create(source), "-cl-kernel-arg-info");
  cl_kernel kernel = layer->clCreateKernel(program, "k", nullptr);
  EXPECT_EQ(text_of(layer->clGetKernelArgInfo, kernel, 2, CL_KERNEL_ARG_TYPE_NAME), "sampler_t");
  layer->clReleaseKernel(kernel);

  Floats pixels{1, 2};
  cl_mem image = image_of({"", CL_MEM_OBJECT_IMAGE2D, {2, 1, 1}, 2, false, ""}, {CL_R, CL_FLOAT},
                          pixels.data(), CL_MEM_READ_ONLY);
  cl_sampler sampler = layer->clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE,
                                              CL_FILTER_LINEAR, nullptr);
  cl_program again = build(keep(from_binary(*layer, context, device, binary_of(program), nullptr)));
  EXPECT_EQ(call(again, "k", Floats(1), {1}, {}, image, sampler), Floats{1.5F});
  EXPECT_EQ(messages_on_images(), "");

  // This builds only with the vendor's samplers, so it gets those, and the user is told.
  cl_program own =
      build(create("#define OWN __attribute__((overloadable)) void\n"
                   "OWN f(sampler_t s) {} OWN f(int n) {}" +
                   source));
  EXPECT_EQ(call(own, "k", Floats(1), {1}, {}, image, sampler), Floats{1.5F});
  EXPECT_TRUE(contains(cause_of("read_imagef"), "does not build with lastbit's"));
  EXPECT_TRUE(contains(messages.text(), "in kernel k: CL_FILTER_LINEAR"));
  layer->clReleaseSampler(sampler);
}

}  // namespace
}  // namespace lastbit::testing
