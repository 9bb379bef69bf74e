# product/ is what users run and link; judge/ measures it; cli/ is the program, on top of both.

# What the project's own code, tests included, compiles with.
add_library(lastbit_internal INTERFACE)
target_include_directories(lastbit_internal INTERFACE product "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_include_directories(lastbit_internal SYSTEM INTERFACE "${LASTBIT_SPIRV_HEADERS}")
target_link_libraries(lastbit_internal INTERFACE fmt::fmt nlohmann_json::nlohmann_json
  Threads::Threads)
target_compile_options(lastbit_internal INTERFACE -ffp-contract=off -fno-math-errno
  -fno-trapping-math -Wall -Wextra -Wshadow $<$<BOOL:${LASTBIT_WERROR}>:-Werror>)

# A static library of the sources that match the patterns. Each folder is one translation unit:
# parsing the OpenCL bindings and the JSON library once for it halves the build and the lint.
function(add_parts target)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${target} STATIC ${sources})
  target_link_libraries(${target} PUBLIC lastbit_headers lastbit_internal)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
    POSITION_INDEPENDENT_CODE ON)
  list(FILTER sources EXCLUDE REGEX "/families/[^/]*$")  # Those reuse local names.
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
  endforeach()
endfunction()

add_parts(lastbit_product product/*/*.cpp)
target_link_libraries(lastbit_product PUBLIC "${LASTBIT_SPIRV_TOOLS}" ${CMAKE_DL_LIBS})

add_subdirectory(source)

add_parts(lastbit_judge judge/*/*.cpp cli/*/*.cpp)
target_include_directories(lastbit_judge PUBLIC judge "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(lastbit_judge PUBLIC lastbit_product lastbit_source PkgConfig::mpfr PkgConfig::gmp
  PkgConfig::sleef PkgConfig::libxxhash)

# liblastbit.so: what include/lastbit/ declares. The linker drops the rest of the product.
add_library(lastbit SHARED $<TARGET_OBJECTS:lastbit_product>)
add_library(lastbit::lastbit ALIAS lastbit)
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/product/exports.map")
target_link_libraries(lastbit PUBLIC lastbit_headers PRIVATE $<BUILD_INTERFACE:lastbit_product>)
target_link_options(lastbit PRIVATE "LINKER:--version-script=${exports},--gc-sections,--as-needed,--no-undefined")
set_target_properties(lastbit PROPERTIES SOVERSION 1 LINK_DEPENDS "${exports}"
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

set_source_files_properties(product/support/locations.cpp PROPERTIES COMPILE_DEFINITIONS
  "LASTBIT_LLVM_VERSION=${LASTBIT_LLVM_VERSION};LASTBIT_TOOL_FOLDER=\"${LASTBIT_TOOL_FOLDER}\";LASTBIT_LIB_FROM_BIN=\"${LASTBIT_LIB_FROM_BIN}\"")

set_source_files_properties(product/catalog/catalog.cpp PROPERTIES
  INCLUDE_DIRECTORIES "${LASTBIT_MODULE_DIR}/work")

# `lastbit verify` finds the digests beside the modules.
file(GLOB digests CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/digests/*.json")
foreach(file IN LISTS digests)
  configure_file("${PROJECT_SOURCE_DIR}/${file}" "${PROJECT_BINARY_DIR}/spirv/${file}" COPYONLY)
endforeach()

file(GLOB program_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(lastbit_program ${program_sources})
add_executable(lastbit::program ALIAS lastbit_program)
target_link_libraries(lastbit_program PRIVATE lastbit_judge CLI11::CLI11)
target_compile_definitions(lastbit_program PRIVATE LASTBIT_VERSION="${PROJECT_VERSION}")
# Optimising CLI11's templates would double the build time and gain nothing.
target_compile_options(lastbit_program PRIVATE -O0 "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}=.")
set_target_properties(lastbit_program PROPERTIES OUTPUT_NAME lastbit UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# A bundled C++ runtime would displace the one that an OpenCL runtime needs.
if(LASTBIT_BUNDLE)
  foreach(target lastbit lastbit_program)
    target_link_options(${target} PRIVATE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
  endforeach()
endif()

add_subdirectory(layer)
if(SKBUILD)
  add_subdirectory(python)
endif()
