# OpenCL C to bitcode to validated SPIR-V. lastbit_modules builds the device files for spir64, and
# lastbit_targets the bitcode for the other targets.
include(FindTools.cmake)

file(CONFIGURE OUTPUT "${out}/work/tools.cmake" @ONLY CONTENT [[
set(LASTBIT_CLANG "@LASTBIT_CLANG@")
set(LASTBIT_OPT "@LASTBIT_OPT@")
set(LASTBIT_POINTER_FLAGS "@LASTBIT_POINTER_FLAGS@")
]])

# Builds `output` from `source`, and work/`output` on the way. The other arguments are its inputs.
function(add_bitcode output source flags)
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY "${out}/${folder}" "${out}/work/${folder}")
  add_custom_command(OUTPUT "${out}/${output}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" -DTOOLS=work/tools.cmake "-DSOURCE=${source}" "-DFLAGS=${flags};-I${clc};-I${LASTBIT_INCLUDE_DIR}"
            "-DPLAIN=work/${output}" "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_SOURCE_DIR}/compile.cmake"
    DEPENDS "${source}" compile.cmake "${out}/work/tools.cmake" ${ARGN})
endfunction()

# Builds one target's libraries in `folder`, and appends them to the list `files`. The standard
# names are those of OpenCL C `version`; 2.0 adds pointers to the generic address space.
function(add_libraries files folder version)
  foreach(names names strict-names)
    add_bitcode("work/${folder}${names}.bc" "${out}/work/${names}.cl"
      "${ARGN};-cl-std=CL${version};-Xclang;-cl-ext=+cl_khr_fp16" ${headers})
  endforeach()
  foreach(profile "" -nofp64)
    set(flags ${ARGN} -cl-std=CL1.2 -DLB_EXPORT_SYMBOLS)
    if(profile)
      list(APPEND flags -DLB_NOFP64 -Xclang -cl-ext=-cl_khr_fp64,-__opencl_c_fp64)
    endif()
    set(library "${folder}lastbit${profile}.bc")
    add_bitcode("${library}" "${out}/work/library.cl" "${flags}" ${device_sources})
    list(APPEND ${files} "${out}/${library}")
  endforeach()
  # nofp64 takes its double functions from the default profile.
  foreach(profile "" -nofp64)
    set(parts "${out}/${folder}lastbit.bc")
    if(profile)
      set(override "--override=${folder}lastbit-nofp64.bc")
    endif()
    foreach(strict "" -strict)
      string(REPLACE "-strict" "strict-" names "${strict}names")
      list(APPEND parts "${out}/work/${folder}${names}.bc")
      set(builtins "${out}/${folder}lastbit-builtins${strict}${profile}.bc")
      add_custom_command(OUTPUT "${builtins}" VERBATIM
        DEPENDS ${parts} "${out}/${folder}lastbit${profile}.bc"
        COMMAND "${LASTBIT_LLVM_LINK}" ${parts} ${override} -o "${builtins}")
      list(APPEND ${files} "${builtins}")
    endforeach()
  endforeach()
  set(${files} "${${files}}" PARENT_SCOPE)
endfunction()

set(modules "")
add_libraries(modules "" 2.0 -target spir64)

add_custom_command(OUTPUT "${out}/work/lastbit-mixed.bc" VERBATIM
  COMMAND "${LASTBIT_LLVM_LINK}" work/lastbit.bc --override=work/lastbit-nofp64.bc
          -o work/lastbit-mixed.bc
  DEPENDS "${out}/lastbit.bc" "${out}/lastbit-nofp64.bc")

# A module appears only once it is valid. The version is fixed because spirv-link refuses modules
# of different versions.
foreach(name lastbit lastbit-nofp64 lastbit-mixed)
  set(bitcode "${out}/${name}.bc")
  if(name MATCHES mixed)
    set(bitcode "${out}/work/${name}.bc")
  endif()
  add_custom_command(OUTPUT "${out}/${name}.spv" VERBATIM
    COMMAND "${LASTBIT_LLVM_SPIRV}" --spirv-max-version=1.0 "work/${name}.bc" -o "work/${name}.spv"
    COMMAND "${LASTBIT_SPIRV_VAL}" "work/${name}.spv"
    COMMAND "${CMAKE_COMMAND}" -E rename "work/${name}.spv" "${name}.spv"
    DEPENDS "${bitcode}")
  list(APPEND modules "${out}/${name}.spv")
endforeach()

add_custom_target(lastbit_modules ALL DEPENDS ${modules})
add_dependencies(lastbit_modules lastbit_bindings)

set(target_libraries "")
add_libraries(target_libraries spir/ 2.0 -target spir)
execute_process(COMMAND "${LASTBIT_CLANG}" -print-targets OUTPUT_VARIABLE back_ends)
if(back_ends MATCHES "nvptx64")
  # Private pointers are generic ones here, with the same names.
  add_libraries(target_libraries nvptx64/ 1.2 -target nvptx64-nvidia-nvcl)
endif()
if(back_ends MATCHES "amdgcn" AND LASTBIT_LLVM_VERSION LESS 17)
  message(NOTICE "No bitcode for amdgcn: its double sqrt is inexact before LLVM 17")
elseif(back_ends MATCHES "amdgcn")
  add_libraries(target_libraries amdgcn/ 2.0 -target amdgcn-amd-amdhsa -nogpulib
    -Xclang -mcode-object-version=none)
endif()
add_custom_target(lastbit_targets ALL DEPENDS ${target_libraries})
add_dependencies(lastbit_targets lastbit_bindings)
