// Runtimes that miscompile a program's own code, unless a variable tells them not to.
// docs/evidence/runtimes.md shows each fault.
#pragma once

namespace lastbit::layer {

// Sets those variables. It must come after a runtime is loaded, and before its first context.
void work_around_faults();

}  // namespace lastbit::layer
