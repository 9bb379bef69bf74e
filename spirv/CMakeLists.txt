# OpenCL C to bitcode to validated SPIR-V. The target lastbit_modules builds every device file.
include(FindTools.cmake)

set(clc "${PROJECT_SOURCE_DIR}/clc")
set(out "${CMAKE_CURRENT_BINARY_DIR}")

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
file(GLOB_RECURSE device_sources CONFIGURE_DEPENDS "${clc}/*.h" "${clc}/*.cl")
list(APPEND device_sources "${out}/work/library.cl")

set(clang_flags -x cl -cl-std=CL1.2 -O2 -Xclang -disable-llvm-passes -ffp-contract=off
  -Wall -Wextra -Werror -DLB_EXPORT_SYMBOLS -c -emit-llvm)
if(LASTBIT_LLVM_VERSION LESS 16)
  list(APPEND clang_flags -Xclang -no-opaque-pointers)
endif()

# Straight-line code, but without instcombine: it forms llvm.is.fpclass, which llvm-spirv 19
# mistranslates for subnormals. The runtime optimises the rest after linking.
set(tidy_up "sroa,early-cse,sccp,simplifycfg")
set(passes "always-inline,globaldce"
  "function(${tidy_up},loop(loop-rotate,loop-unroll-full),${tidy_up},${tidy_up},adce),globaldce")
list(JOIN passes "," passes)

# add_bitcode(NAME SOURCE FLAG...) builds NAME.bc.
function(add_bitcode name source)
  add_custom_command(OUTPUT "${out}/${name}.bc" VERBATIM
    COMMAND "${LASTBIT_CLANG}" ${clang_flags} ${ARGN} "${source}" -o "work/${name}.bc"
    COMMAND "${LASTBIT_OPT}" "-passes=${passes}" "work/${name}.bc" -o "${name}.bc"
    DEPENDS "${source}" ${device_sources})
endfunction()

# add_spirv(NAME) builds NAME.spv from NAME.bc. The file appears only once it is valid. The version
# is fixed because spirv-link refuses modules of different versions.
function(add_spirv name)
  add_custom_command(OUTPUT "${out}/${name}.spv" VERBATIM
    COMMAND "${LASTBIT_LLVM_SPIRV}" --spirv-max-version=1.0 "${name}.bc" -o "work/${name}.spv"
    COMMAND "${LASTBIT_SPIRV_VAL}" "work/${name}.spv"
    COMMAND "${CMAKE_COMMAND}" -E rename "work/${name}.spv" "${name}.spv"
    DEPENDS "${out}/${name}.bc")
endfunction()

add_bitcode(lastbit "${out}/work/library.cl" -target spir64)
add_bitcode(lastbit-nofp64 "${out}/work/library.cl" -target spir64 -DLB_NOFP64
  -Xclang -cl-ext=-cl_khr_fp64,-__opencl_c_fp64)
add_spirv(lastbit)
add_spirv(lastbit-nofp64)

add_custom_command(OUTPUT "${out}/lastbit.cl" VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${out}/work/library.cl" "-DOUTPUT=${out}/lastbit.cl"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/amalgamate.cmake"
  DEPENDS amalgamate.cmake ${device_sources})

# The header alone, for kernels that are compiled from source and linked with a module.
add_custom_command(OUTPUT "${out}/lastbit-header.cl" VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DHEADER=${clc}/include/lastbit/lastbit.h"
          "-DOUTPUT=${out}/lastbit-header.cl" -P "${CMAKE_CURRENT_SOURCE_DIR}/amalgamate.cmake"
  DEPENDS amalgamate.cmake ${device_sources})

add_custom_target(lastbit_modules ALL DEPENDS "${out}/lastbit.spv" "${out}/lastbit-nofp64.spv"
  "${out}/lastbit.cl" "${out}/lastbit-header.cl")
