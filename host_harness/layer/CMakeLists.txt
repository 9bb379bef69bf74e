# liblastbit_layer.so lives in other people's processes, so it needs nothing but the C library: it
# has its own copy of the few product files that it uses, with fmt, xxHash, Clang's lexer and
# libstdc++ inside.
set(product "${CMAKE_CURRENT_SOURCE_DIR}/../product")
file(GLOB layer_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB linker_sources CONFIGURE_DEPENDS "${product}/spirv/*.cpp")
list(APPEND linker_sources "${product}/support/files.cpp" "${product}/support/locations.cpp"
  "${product}/numeric/format.cpp")
set_source_files_properties(${layer_sources} PROPERTIES UNITY_GROUP layer)
file(GLOB trace_sources CONFIGURE_DEPENDS trace/*.cpp)
set_source_files_properties(${trace_sources} PROPERTIES UNITY_GROUP trace)
# Its loops run over every byte that is traced.
set_source_files_properties(trace/digest.cpp PROPERTIES COMPILE_OPTIONS -O3)
set_source_files_properties(${linker_sources} PROPERTIES UNITY_GROUP borrowed)
get_source_file_property(locations "${product}/support/locations.cpp" DIRECTORY .. COMPILE_DEFINITIONS)

if(LASTBIT_SPIRV_TOOLS MATCHES "\\.a$")
  set(static_tools "${LASTBIT_SPIRV_TOOLS}")
else()
  set(tools_copy libSPIRV-Tools-shared.so)
  configure_file("${LASTBIT_SPIRV_TOOLS}" "${LASTBIT_MODULE_DIR}/${tools_copy}" COPYONLY)
  set_source_files_properties(spirv_tools.cpp PROPERTIES
    COMPILE_DEFINITIONS "LASTBIT_SPIRV_TOOLS_COPY=\"${tools_copy}\"")
endif()

function(add_layer target)
  add_library(${target} MODULE ${ARGN} ${layer_sources} ${trace_sources} ${linker_sources})
  add_dependencies(${target} lastbit_modules)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE .. ../include "${product}"
    "${PROJECT_SOURCE_DIR}/clc/include")
  target_include_directories(${target} SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS} ${libxxhash_INCLUDE_DIRS}
    "${LASTBIT_SPIRV_HEADERS}")
  target_compile_definitions(${target} PRIVATE CL_TARGET_OPENCL_VERSION=300 XXH_INLINE_ALL ${locations})
  target_compile_options(${target} PRIVATE -O1 -ffunction-sections -fdata-sections
    $<TARGET_PROPERTY:lastbit_internal,INTERFACE_COMPILE_OPTIONS>)
  target_link_libraries(${target} PRIVATE lastbit_source fmt::fmt-header-only nlohmann_json::nlohmann_json
    ${static_tools} Threads::Threads ${CMAKE_DL_LIBS})
  set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  # nodelete: one loader may close the layer while objects that it made are alive.
  target_link_options(${target} PRIVATE
    "LINKER:--version-script=${exports},--gc-sections,--as-needed,-z,nodelete")
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
    LINK_DEPENDS "${exports}" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endfunction()

add_layer(lastbit_layer)
target_link_options(lastbit_layer PRIVATE -static-libstdc++ -static-libgcc
  LINKER:--no-undefined,--strip-debug)
add_dependencies(lastbit_program lastbit_layer)
if(LASTBIT_INSTALL)
  install(TARGETS lastbit_layer DESTINATION "${CMAKE_INSTALL_LIBDIR}")
  if(tools_copy)
    install(FILES "${LASTBIT_MODULE_DIR}/${tools_copy}" DESTINATION "${CMAKE_INSTALL_LIBDIR}/lastbit")
  endif()
endif()

# For scripts/test-programs.
foreach(sanitizers address,undefined thread)
  string(REGEX MATCH "^[a-z]+" name "${sanitizers}")
  add_layer(lastbit_layer_${name} EXCLUDE_FROM_ALL)
  target_compile_options(lastbit_layer_${name} PRIVATE -O0 -g1 -fsanitize=${sanitizers}
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  target_link_options(lastbit_layer_${name} PRIVATE -fsanitize=${sanitizers})
  set_target_properties(lastbit_layer_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endforeach()
