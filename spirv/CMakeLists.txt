# OpenCL C to bitcode to validated SPIR-V. lastbit_modules builds the device files for spir64, and
# lastbit_targets the bitcode for the other targets.
include(FindTools.cmake)

set(clc "${PROJECT_SOURCE_DIR}/clc")
set(out "${CMAKE_CURRENT_BINARY_DIR}")
set(LASTBIT_MODULE_DIR "${out}" CACHE INTERNAL "Folder of the device files")

file(CONFIGURE OUTPUT "${out}/work/tools.cmake" @ONLY CONTENT [[
set(LASTBIT_CLANG "@LASTBIT_CLANG@")
set(LASTBIT_OPT "@LASTBIT_OPT@")
set(LASTBIT_POINTER_FLAGS "@LASTBIT_POINTER_FLAGS@")
]])

# The library is one translation unit, so that functions share inlined kernels.
function(include_lines result)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  list(TRANSFORM files REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" lines ${files})
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()
include_lines(core "${clc}/core/*.h")
include_lines(with_double "${clc}/math/*.cl")
include_lines(without_double "${clc}/math/nofp64/*.cl")
include_lines(random "${clc}/random/*.cl")
configure_file(library.cl.in "${out}/work/library.cl" @ONLY)

# A macro cannot define macros, so these are written out from the list.
set(function_list "${clc}/include/lastbit/functions.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${function_list}")
file(READ "${function_list}" renames)
string(REGEX MATCHALL "X\\([a-z0-9_]+,[A-Z_0-9, ]+STANDARD" renames "${renames}")
list(TRANSFORM renames REPLACE "X\\(([^,]+),.*" "#undef \\1\n#define \\1 lbi_standard_\\1\n")
list(JOIN renames "" renames)
configure_file(standard_names.cl.in "${out}/work/standard_names.cl" @ONLY)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${clc}/include/*.h")
list(APPEND headers "${CMAKE_CURRENT_SOURCE_DIR}/forwarding.h")
file(GLOB_RECURSE device_sources CONFIGURE_DEPENDS "${clc}/*.h" "${clc}/*.cl")

# Builds `output` from `source`, and work/`output` on the way. The other arguments are its inputs.
function(add_bitcode output source flags)
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY "${out}/${folder}" "${out}/work/${folder}")
  add_custom_command(OUTPUT "${out}/${output}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" -DTOOLS=work/tools.cmake "-DSOURCE=${source}" "-DFLAGS=${flags}"
            "-DPLAIN=work/${output}" "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_SOURCE_DIR}/compile.cmake"
    DEPENDS "${source}" compile.cmake "${out}/work/tools.cmake" ${ARGN})
endfunction()

# Builds one target's libraries in `folder`, and appends them to the list `files`. The standard
# names are those of OpenCL C `version`; 2.0 adds pointers to the generic address space.
function(add_libraries files folder version)
  set(names "work/${folder}names.bc")
  add_bitcode("${names}" "${CMAKE_CURRENT_SOURCE_DIR}/builtins.cl"
    "${ARGN};-cl-std=CL${version};-Xclang;-cl-ext=+cl_khr_fp16" ${headers})
  foreach(profile "" -nofp64)
    set(flags ${ARGN} -cl-std=CL1.2 -DLB_EXPORT_SYMBOLS)
    if(profile)
      list(APPEND flags -DLB_NOFP64 -Xclang -cl-ext=-cl_khr_fp64,-__opencl_c_fp64)
    endif()
    set(library "${folder}lastbit${profile}.bc")
    set(builtins "${folder}lastbit-builtins${profile}.bc")
    add_bitcode("${library}" "${out}/work/library.cl" "${flags}" ${device_sources})
    add_custom_command(OUTPUT "${out}/${builtins}" VERBATIM
      COMMAND "${LASTBIT_LLVM_LINK}" "${library}" "${names}" -o "${builtins}"
      DEPENDS "${out}/${library}" "${out}/${names}")
    list(APPEND ${files} "${out}/${library}" "${out}/${builtins}")
  endforeach()
  set(${files} "${${files}}" PARENT_SCOPE)
endfunction()

set(modules "")
add_libraries(modules "" 2.0 -target spir64)

# A module appears only once it is valid. The version is fixed because spirv-link refuses modules
# of different versions.
foreach(name lastbit lastbit-nofp64)
  add_custom_command(OUTPUT "${out}/${name}.spv" VERBATIM
    COMMAND "${LASTBIT_LLVM_SPIRV}" --spirv-max-version=1.0 "work/${name}.bc" -o "work/${name}.spv"
    COMMAND "${LASTBIT_SPIRV_VAL}" "work/${name}.spv"
    COMMAND "${CMAKE_COMMAND}" -E rename "work/${name}.spv" "${name}.spv"
    DEPENDS "${out}/${name}.bc")
  list(APPEND modules "${out}/${name}.spv")
endforeach()

# lastbit-header.cl is the header alone, for source that is linked with a module.
add_custom_command(OUTPUT "${out}/lastbit.cl" "${out}/lastbit-header.cl" VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DOUT=${out}" -P "${CMAKE_CURRENT_SOURCE_DIR}/amalgamate.cmake"
  DEPENDS amalgamate.cmake strict_begin.cl strict_end.cl "${out}/work/library.cl"
          "${out}/work/standard_names.cl" ${headers} ${device_sources})
list(APPEND modules "${out}/lastbit.cl" "${out}/lastbit-header.cl")
add_custom_target(lastbit_modules ALL DEPENDS ${modules})

set(target_libraries "")
add_libraries(target_libraries spir/ 2.0 -target spir)
execute_process(COMMAND "${LASTBIT_CLANG}" -print-targets OUTPUT_VARIABLE back_ends)
if(back_ends MATCHES "nvptx64")
  # Private pointers are generic ones here, with the same names.
  add_libraries(target_libraries nvptx64/ 1.2 -target nvptx64-nvidia-nvcl)
endif()
if(back_ends MATCHES "amdgcn")
  add_libraries(target_libraries amdgcn/ 2.0 -target amdgcn-amd-amdhsa -nogpulib
    -Xclang -mcode-object-version=none)
endif()
add_custom_target(lastbit_targets ALL DEPENDS ${target_libraries})

set(LASTBIT_DEVICE_FILES ${modules} ${target_libraries} PARENT_SCOPE)
