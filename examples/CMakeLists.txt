# Builds alone against an installed lastbit, or as part of a project that already has it.
cmake_minimum_required(VERSION 3.25)
project(lastbit_examples LANGUAGES CXX)

if(NOT TARGET lastbit::headers)
  find_package(lastbit REQUIRED)
endif()

lastbit_add_spirv(orbit_kernel SOURCES reproducible/orbit.cl)
get_target_property(orbit_module orbit_kernel LASTBIT_OUTPUT)

foreach(example reproducible monte_carlo)
  add_executable(${example} ${example}/main.cpp)
  target_link_libraries(${example} PRIVATE lastbit::headers)
  target_compile_definitions(${example} PRIVATE
    KERNEL_DIR="${CMAKE_CURRENT_SOURCE_DIR}/${example}" LASTBIT_MODULE_DIR="${LASTBIT_MODULE_DIR}")
endforeach()
target_compile_definitions(reproducible PRIVATE ORBIT_MODULE="${orbit_module}")
add_dependencies(reproducible orbit_kernel)
