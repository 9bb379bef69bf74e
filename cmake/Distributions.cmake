# Expands the table of distributions, and puts the fill kernels' text into the library. Their
# arguments are private to the host code, so the two must not come from different builds.
file(GLOB inputs CONFIGURE_DEPENDS cmake/distributions.py clc/distributions.toml
  clc/*/kernels/*.cl* host_harness/python/fill.cl.in)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
  "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_LIST_DIR}/distributions.py" "${PROJECT_BINARY_DIR}")
