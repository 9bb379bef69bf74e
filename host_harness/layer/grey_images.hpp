// Nearly every device has images of CL_INTENSITY and CL_LUMINANCE, and a program that finds none
// takes another path. So where they are lacking, the layer stores them as signed integers, which
// no program may read as floats. clc/layer/channels.h decodes those.
#pragma once

#include "layer/layer.hpp"

namespace lastbit::layer {

// Among the replaced, if a program can take such an image. One that asks for an image's format in a
// kernel cannot.
constexpr std::string_view kGreyImages = "CL_INTENSITY";

// Whether this argument is such an image, and the kernel cannot take it. It tells the user.
bool refuses_grey_image(const Layer& layer, cl_kernel kernel, size_t size, const void* value);

}  // namespace lastbit::layer
