// OpenCL C cannot look into a sampler, so under the layer it is an integer: its CLK_ flags.
#pragma once

#include <vector>

#include "layer/pragmas.hpp"

namespace lastbit::layer {

// An integer at file scope would have to be __constant, and one in a function may not be. An
// enumerator may stand anywhere. So these edits put the words lbi_begin_sampler_t and
// lbi_end_sampler_t, which lastbit-layer.cl defines, around each sampler that has a value.
std::vector<Edit> sampler_declarations(const std::vector<source::Line>& lines);

}  // namespace lastbit::layer
