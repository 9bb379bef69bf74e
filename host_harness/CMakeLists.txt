# liblastbit, the host library, and the lastbit program on top of it.
find_package(Threads REQUIRED)
find_package(OpenCL REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(numerics REQUIRED IMPORTED_TARGET GLOBAL mpfr>=4.2 gmp sleef libxxhash)
find_library(LASTBIT_SPIRV_TOOLS REQUIRED NAMES SPIRV-Tools-shared SPIRV-Tools)

# What the project's own code, tests included, compiles with.
add_library(lastbit_internal INTERFACE)
target_include_directories(lastbit_internal INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(lastbit_internal INTERFACE fmt::fmt nlohmann_json::nlohmann_json
  PkgConfig::numerics Threads::Threads)
target_compile_options(lastbit_internal INTERFACE -ffp-contract=off -fno-math-errno
  -fno-trapping-math -Wall -Wextra -Wshadow $<$<BOOL:${LASTBIT_WERROR}>:-Werror>)

# The public headers, for a program that needs nothing from the library.
add_library(lastbit_headers INTERFACE)
add_library(lastbit::headers ALIAS lastbit_headers)
add_dependencies(lastbit_headers lastbit_modules)
target_compile_features(lastbit_headers INTERFACE cxx_std_20)
target_include_directories(lastbit_headers INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/clc/include>")
target_link_libraries(lastbit_headers INTERFACE OpenCL::OpenCL)

file(GLOB library_sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB program_sources CONFIGURE_DEPENDS cli/*.cpp)
list(REMOVE_ITEM library_sources ${program_sources})

# Shared, because it finds the device modules from its own place on disk.
add_library(lastbit SHARED ${library_sources})
add_library(lastbit::lastbit ALIAS lastbit)
add_dependencies(lastbit lastbit_modules)
target_link_libraries(lastbit PUBLIC lastbit_headers
  PRIVATE $<BUILD_INTERFACE:lastbit_internal> "${LASTBIT_SPIRV_TOOLS}" ${CMAKE_DL_LIBS})
set_target_properties(lastbit PROPERTIES SOVERSION 0
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# Parsing the OpenCL bindings and the JSON library once per folder halves the build and the lint.
set_target_properties(lastbit PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
list(FILTER library_sources EXCLUDE REGEX "/families/[^/]*$")  # Those reuse local names.
foreach(source IN LISTS library_sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
endforeach()

cmake_path(GET LASTBIT_LLVM_SPIRV PARENT_PATH tool_folder)
set_source_files_properties(support/locations.cpp PROPERTIES COMPILE_DEFINITIONS
  "LASTBIT_LLVM_VERSION=${LASTBIT_LLVM_VERSION};LASTBIT_TOOL_FOLDER=\"${tool_folder}\"")

# `lastbit verify` finds the digests beside the modules.
file(GLOB digests CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/digests/*.json")
foreach(file IN LISTS digests)
  configure_file("${PROJECT_SOURCE_DIR}/${file}" "${PROJECT_BINARY_DIR}/spirv/${file}" COPYONLY)
endforeach()

add_executable(lastbit_program ${program_sources})
add_executable(lastbit::program ALIAS lastbit_program)
target_link_libraries(lastbit_program PRIVATE lastbit lastbit_internal CLI11::CLI11)
target_compile_definitions(lastbit_program PRIVATE LASTBIT_VERSION="${PROJECT_VERSION}")
# Optimising CLI11's templates would double the build time and gain nothing.
target_compile_options(lastbit_program PRIVATE -O0)
set_target_properties(lastbit_program PROPERTIES OUTPUT_NAME lastbit UNITY_BUILD ON
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
