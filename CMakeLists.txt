cmake_minimum_required(VERSION 3.25)
project(lastbit VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Correctly rounded maths and reproducible random numbers for OpenCL")

option(LASTBIT_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LASTBIT_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(LASTBIT_WERROR "Treat compiler warnings as errors" OFF)
option(LASTBIT_BUNDLE "Install the conda environment's libraries too, as scripts/package does" OFF)

# Another project gets the parts whose needs are met, unless it says otherwise.
set(wanted AUTO)
if(PROJECT_IS_TOP_LEVEL)
  set(wanted ON)
endif()
set(LASTBIT_MODULES ${wanted} CACHE STRING "Build the bitcode and SPIR-V: ON, OFF or AUTO")
set(LASTBIT_HOST ${wanted} CACHE STRING "Build the library, layer and program: ON, OFF or AUTO")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(GNUInstallDirs)
file(RELATIVE_PATH LASTBIT_LIB_FROM_BIN "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")

include(cmake/AddSpirv.cmake)
include(cmake/Needs.cmake)
include(cmake/Distributions.cmake)
add_subdirectory(spirv)
if(has_host)
  add_subdirectory(host_harness)
endif()

if(LASTBIT_INSTALL)
  include(cmake/Install.cmake)
endif()

if(LASTBIT_BUILD_TESTS AND has_host)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
