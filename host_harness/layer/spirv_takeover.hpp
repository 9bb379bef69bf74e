// Gives a linked SPIR-V module the images and work-group collectives of clc/layer/.
#pragma once

#include "layer/library.hpp"
#include "spirv/linker.hpp"

namespace lastbit::layer {

// Returns what it replaced, and takes that out of what the report has left. Images are replaced all
// together or not at all.
Names take_over(spirv::Linked& linked, const Library& library);

}  // namespace lastbit::layer
