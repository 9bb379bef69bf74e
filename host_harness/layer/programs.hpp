// What the layer remembers of each live program. There is one table for the process, because two
// loaders hand out the same runtime's objects. Every function is safe in any thread.
#pragma once

#include <CL/cl.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "layer/findings.hpp"

namespace lastbit::layer {

enum class Origin : std::uint8_t { source, spirv, sealed_binary, vendor_binary, link };

struct Program {
  Origin origin;
  std::string given = {};         // The source or SPIR-V, as the program gave it.
  std::string whole_source = {};  // With what follows a null in a piece, which no runtime builds.
  Findings findings = {};         // Those known before it is built.
};

struct Build {
  std::string options;  // As the program gave them.
  Findings findings;
  std::string refusal = {};  // Why the layer failed it, if it did.
};

// The runtime's program that is really built. It is the program's own, until a build needs another
// text or follows a failure, after which Intel's CPU runtime builds nothing. The layer then makes a
// stand-in, which the program never sees.
struct Actual {
  cl_program handle;
  std::string text_hash = {};  // Empty if it cannot be built again.
};

namespace programs {

// A record lasts while the program or one of its kernels is held. `add` holds it once.
enum class Holder : std::uint8_t { program, kernel };
void add(cl_program handle, Program program, std::string text_hash = {});
void hold(cl_program handle, Holder holder);
// Returns the stand-in, if that is now to be released.
[[nodiscard]] cl_program drop(cl_program handle, Holder holder);
bool has_kernels(cl_program handle);

std::shared_ptr<const Program> find(cl_program handle);
// Whether it has a record, or stands in for a program that has.
bool is_known(cl_program actual);

// For a program without a record, these two give that program.
Actual actual(cl_program handle);
cl_program owner(cl_program actual);
// Returns the stand-in that this one replaces, if there is one, to be released.
[[nodiscard]] cl_program set_stand_in(cl_program handle, Actual stand_in);
// Notes that the actual program is not to be built again.
void spend(cl_program handle);

void set_build(cl_program handle, cl_device_id device, const Build& build);
std::optional<Build> build(cl_program handle, cl_device_id device);

// Those of the device's build, or else the program's own.
Findings findings(cl_program handle, cl_device_id device);
// Whether any of those has replaced this.
bool has_replaced(cl_program handle, std::string_view name);

}  // namespace programs
}  // namespace lastbit::layer
