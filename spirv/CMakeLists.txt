# The device files: those that are generated from clc/, and in Modules.cmake the compiled ones.
set(clc "${PROJECT_SOURCE_DIR}/clc")
set(out "${CMAKE_CURRENT_BINARY_DIR}")
set(LASTBIT_MODULE_DIR "${out}" CACHE INTERNAL "Folder of the device files")
set(LASTBIT_INCLUDE_DIR "${PROJECT_BINARY_DIR}/include" CACHE INTERNAL "Folder of the headers")

# The bindings, from the manifest. include/ gets all the public device headers.
file(GLOB generator CONFIGURE_DEPENDS generate/*.py)
file(GLOB_RECURSE device_sources CONFIGURE_DEPENDS "${clc}/*.h" "${clc}/*.inc" "${clc}/*.cl")
file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${clc}/include/lastbit" "${clc}/include/lastbit/*")
list(APPEND headers builtins.h functions.h overloads.h symbols.h math.hpp standard_names.hpp)
list(TRANSFORM headers PREPEND "${LASTBIT_INCLUDE_DIR}/lastbit/")
set(generated library.cl layer.cl names.cl strict-names.cl catalog.inc functions.py builtin_loops.cl bodies.h
  symbols-default.h symbols-mixed.h symbols-nofp64.h symbols-double.h)
list(TRANSFORM generated PREPEND "${out}/work/")
add_custom_command(OUTPUT "${out}/work/generated" VERBATIM
  BYPRODUCTS ${generated} ${headers} "${out}/lastbit.cl" "${out}/lastbit-header.cl"
             "${out}/lastbit-layer.cl" "${out}/lastbit-pocl.cl"
  COMMAND "${CMAKE_COMMAND}" -E env "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}"
          "${Python3_EXECUTABLE}" -B -m generate "${out}" "${CMAKE_CXX_COMPILER}"
  COMMAND "${CMAKE_COMMAND}" -E touch "${out}/work/generated"
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
  DEPENDS "${clc}/functions.toml" ${generator} ${device_sources})
add_custom_target(lastbit_bindings ALL DEPENDS "${out}/work/generated")

# <lastbit/math.hpp>, which needs neither OpenCL nor a library.
add_library(lastbit_math INTERFACE)
add_library(lastbit::math ALIAS lastbit_math)
add_dependencies(lastbit_math lastbit_bindings)
set_target_properties(lastbit_math PROPERTIES EXPORT_NAME math)
target_compile_features(lastbit_math INTERFACE cxx_std_17)
target_include_directories(lastbit_math INTERFACE "$<BUILD_INTERFACE:${LASTBIT_INCLUDE_DIR}>")
# The header needs no option, but the user's own a * b + c must round alike everywhere too.
target_compile_options(lastbit_math INTERFACE
  "$<IF:$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>,--fmad=false;-Xcompiler=-ffp-contract=off,$<$<COMPILE_LANGUAGE:C,CXX,CUDA,HIP>:-ffp-contract=off>>")

# All the public headers, for a program that needs nothing from the library.
add_library(lastbit_headers INTERFACE)
add_library(lastbit::headers ALIAS lastbit_headers)
add_dependencies(lastbit_headers lastbit_bindings)
set_target_properties(lastbit_headers PROPERTIES EXPORT_NAME headers)
target_compile_features(lastbit_headers INTERFACE cxx_std_20)
target_include_directories(lastbit_headers INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/host_harness/include>")
target_link_libraries(lastbit_headers INTERFACE lastbit_math
  "$<INSTALL_INTERFACE:$<TARGET_NAME_IF_EXISTS:OpenCL::OpenCL>>")
if(TARGET OpenCL::OpenCL)
  target_link_libraries(lastbit_headers INTERFACE "$<BUILD_INTERFACE:OpenCL::OpenCL>")
endif()

if(has_modules)
  include(Modules.cmake)
  add_dependencies(lastbit_headers lastbit_modules)
endif()
set(LASTBIT_DEVICE_FILES lastbit.cl lastbit-header.cl lastbit-layer.cl lastbit-pocl.cl ${modules}
  ${target_libraries} PARENT_SCOPE)
